#include "classroom/marking/class_layout.hpp"

#include <algorithm>
#include <cassert>
#include <map>
#include <set>

#include "batch/fields/names.hpp"
#include "batch/messages.hpp"
#include "classroom/marking/headings.hpp"
#include "classroom/marking/messages.hpp"
#include "classroom/marking/typed_text.hpp"
#include "classroom/marking/worksheet_shelf.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// So many of a column's cells tell whether it holds codes.
constexpr std::size_t kCellsTriedAsCodes = 8;

/// A column while its role is worked out.
struct Candidate : ClassColumn {
  std::size_t place;
  Heading heading;
  std::string hand;  ///< the `question_key` of its exercise
  bool is_chosen = false;
  bool is_filled = false;
  bool has_arithmetic = false;

  /// A question that nobody answered is still a question.
  [[nodiscard]] bool may_hold_answers() const { return has_arithmetic || !is_filled; }
  [[nodiscard]] bool is_answer() const { return role == ColumnRole::answer; }
  [[nodiscard]] bool is_aside() const { return !is_chosen && heading.aside != Heading::Aside::no; }
};

/// Each step reads on from the steps before it. None of them changes what the teacher chose.
class LayoutFinder {
 public:
  LayoutFinder(const ClassFile& file, const MarkingOptions& marking, const ReadOptions& read)
      : file_(file), marking_(marking), read_(read) {}

  ClassLayout find() && {
    study_columns();
    take_choices();
    pair_questions_with_responses();
    for (Candidate& column : columns_) {
      if (!column.is_chosen) column.role = role_of(column);
    }
    for (const ColumnRole role : {ColumnRole::cards, ColumnRole::target}) prefer_chosen(role);
    choose_names();
    find_exercises();
    weigh_rivals();
    check_hands();
    return {.columns = {columns_.begin(), columns_.end()}, .problem = problem()};
  }

 private:
  // ---- What the headings, the cells and the teacher say

  void study_columns() {
    const std::vector<std::string_view> names(file_.headings().begin(), file_.headings().end());
    std::vector<Heading> headings = read_headings(names, read_);
    has_row_answers_ = std::ranges::count(headings, ColumnRole::answer, &Heading::role) > 0;
    for (Heading& heading : headings) {
      Candidate column{.place = columns_.size(), .heading = std::move(heading)};
      column.number = column.heading.number();
      column.is_bookkeeping = column.heading.role == ColumnRole::skip;
      // Beside what may be a key, the least sign of a calculation is reason to ask.
      const Arithmetic least =
          has_row_answers_ || column.number ? Arithmetic::perhaps : Arithmetic::surely;
      for (const ClassRow& row : file_.rows()) {
        const std::string cell = row.typed(column.place);
        column.is_filled |= !cell.empty();
        column.has_arithmetic = arithmetic_in(cell) >= least;
        if (column.has_arithmetic) break;
      }
      columns_.push_back(std::move(column));
    }
  }

  void take_choices() {
    choose_by_heading(marking_.name_field, "name");
    choose_by_heading(read_.cards_field, "cards");
    choose_by_heading(read_.puzzle_field, "question");
    choose_by_heading(read_.target_field, "target");
    choose_by_heading(read_.answer_field, "answer");
    for (const auto& [column, role] : marking_.columns) {
      const std::optional<std::size_t> place = to_integer<std::size_t>(column);
      if (place && *place - 1 >= columns_.size()) {
        throw InputError(MarkingError::no_such_column, column, columns_.size());
      }
      place ? choose(columns_[*place - 1], role) : choose_by_heading(column, role);
    }
  }

  void choose_by_heading(std::string_view heading, std::string_view role) {
    if (heading.empty()) return;
    bool found = false;
    for (Candidate& column : columns_) {
      const std::string& name = name_of(column);
      if (folded(name) != folded(heading) && !(role == "cards" && number_after(heading, name))) {
        continue;
      }
      choose(column, role);
      found = true;
    }
    if (!found)
      throw InputError(FieldError::no_such_field, quoted_names(file_.headings()), heading);
  }

  void choose(Candidate& column, std::string_view role) {
    column.is_chosen = true;
    column.doubt.reset();
    for (std::size_t named = 0; named < kColumnRoleNames.size(); ++named) {
      column.role = static_cast<ColumnRole>(named);
      if (kColumnRoleNames.at(named) == role) return;
    }
    column.role = ColumnRole::answer;
    const Heading& given = column.heading = read_heading(role, read_);
    if (given.number()) column.number = given.number();
    if (!given.text.has_hand() && !(given.number() && given.text.wording.empty())) {
      column.doubt = {ColumnDoubt::Kind::hand, {MarkingError::no_such_role, role}};
    }
  }

  /// Moodle has the words of `Question 1` in each row, and the answer under `Response 1`. Where all
  /// pupils had the same words, those are read as the heading of the answers.
  void pair_questions_with_responses() {
    std::map<unsigned, Candidate*> responses;
    for (Candidate& column : columns_) {
      if (column.number && !column.is_aside() &&
          has_phrase(lower_case(name_of(column)), {"response", "answer", "答案", "作答", "答题"})) {
        responses.try_emplace(*column.number, &column);
      }
    }
    for (Candidate& column : columns_) {
      const auto response = column.number ? responses.find(*column.number) : responses.end();
      if (response == responses.end() || response->second == &column) continue;
      Candidate& answers = *response->second;
      const std::vector<std::string> words = different_cells(column, 2);
      const bool is_moodles = name_of(column).starts_with("Question ") &&
                              name_of(answers).starts_with("Response ") && !words.empty() &&
                              has_words(words[0]);
      const bool asks = column.heading.text.wording.empty() && (is_moodles || names_hands(column));
      if (column.is_chosen ? column.role != ColumnRole::question : !asks) continue;
      column.heading.role = ColumnRole::question;
      if (words.size() != 1 || !answers.heading.text.wording.empty()) continue;
      answers.heading = read_heading(words[0], read_);
      answers.heading.text.says_question = true;
    }
  }

  [[nodiscard]] bool names_hands(const Candidate& column) const {
    return std::ranges::any_of(file_.rows(), [&](const ClassRow& row) {
      const std::string cell = row.text(column.place);
      return arithmetic_in(cell) != Arithmetic::surely &&
             read_question(cell, read_.target).has_hand();
    });
  }

  // ---- Each column by itself

  ColumnRole role_of(Candidate& column) {
    const Heading& heading = column.heading;
    const QuestionText& text = heading.text;
    if (!text.has_hand() && !column.is_bookkeeping && holds_codes(column)) return ColumnRole::code;
    if (heading.role && !belies_heading(column)) return *heading.role;

    if (text.has_hand()) {
      // `How hard was it? 1 2 3 4 5`
      const bool may_be_scale = !text.says_question && text.target.empty() &&
                                !column.may_hold_answers() && has_words(text.wording);
      if (may_be_scale && !column.is_aside()) ask(column, MarkingError::may_be_no_question);
      return ColumnRole::answer;
    }
    if (column.is_aside()) {
      const bool may_be_answer = heading.aside == Heading::Aside::perhaps &&
                                 (text.says_question || text.unclear) && column.may_hold_answers();
      return may_be_answer ? ColumnRole::answer : ColumnRole::skip;
    }
    if (text.unclear && (text.says_question || column.may_hold_answers()))
      return ColumnRole::answer;
    if (column.number && is_plain_question(column)) {
      return text.says_question || column.may_hold_answers() ? ColumnRole::answer
                                                             : ColumnRole::skip;
    }
    const bool is_unanswered = text.says_question && !column.is_filled && !shares_number(column);
    if (!column.has_arithmetic && !is_unanswered) return ColumnRole::skip;
    ask(column, column.has_arithmetic ? MarkingError::unexplained_column
                                      : MarkingError::may_be_no_question);
    return ColumnRole::answer;
  }

  /// Calculations under `Attempt`, under `Q2. Name a way`, or under `Student` beside the names.
  [[nodiscard]] bool belies_heading(const Candidate& column) const {
    const std::optional<ColumnRole> role = column.heading.role;
    if (!column.has_arithmetic) return false;
    if (role == ColumnRole::question) {
      return !column.number && !has_row_answers_ && !names_hands(column);
    }
    return role == ColumnRole::attempt || (role == ColumnRole::name && has(ColumnRole::name)) ||
           (column.heading.text.says_question && role != ColumnRole::code);
  }

  /// `Q2`, `Q2. Your answer`, or any words that all the numbered columns have.
  [[nodiscard]] bool is_plain_question(const Candidate& column) const {
    const auto words_of = [](const Candidate& each) {
      std::string words = each.heading.text.wording;
      std::erase_if(words, is_digit);
      return std::string(trim(words));
    };
    const std::string words = words_of(column);
    if (is_phrase(words, {"", "make", "answer", "your answer", "solution", "答案", "算式"})) {
      return true;
    }
    std::size_t alike = 0;
    for (const Candidate& other : columns_) {
      if (!other.number || other.heading.role || other.is_aside()) continue;
      if (words_of(other) != words) return false;
      ++alike;
    }
    return alike > 1;
  }

  [[nodiscard]] bool shares_number(const Candidate& column) const {
    return column.number && std::ranges::count(columns_, column.number, &Candidate::number) > 1;
  }

  [[nodiscard]] bool holds_codes(const Candidate& column) const {
    const std::vector<std::string> cells = different_cells(column, kCellsTriedAsCodes);
    const auto codes = std::ranges::count_if(cells, has_worksheet_code);
    return codes > 0 && 2 * codes >= std::ssize(cells);
  }

  // ---- The columns together

  void prefer_chosen(ColumnRole role, ColumnRole others = ColumnRole::skip) {
    const auto is_chosen = [&](const Candidate& each) {
      return each.is_chosen && each.role == role;
    };
    if (std::ranges::none_of(columns_, is_chosen)) return;
    for (Candidate& column : columns_) {
      if (column.role == role && !column.is_chosen) column.role = others;
    }
  }

  /// A service may have a column of names beside the form's own. The first that is filled counts,
  /// and any other still tells two pupils apart.
  void choose_names() {
    prefer_chosen(ColumnRole::name, ColumnRole::id);
    const Candidate* first = nullptr;
    for (Candidate& column : columns_) {
      if (column.role != ColumnRole::name || column.is_chosen) continue;
      if (first == nullptr && column.is_filled) first = &column;
      const bool completes =
          first != nullptr && first->heading.is_name_part && column.heading.is_name_part;
      if (first != &column && !completes) column.role = ColumnRole::id;
    }
    if (has(ColumnRole::name) || has(ColumnRole::id)) return;
    find_unheaded_names();
  }

  /// In a form, the only column of words is the names, unless it fails to tell the rows apart.
  void find_unheaded_names() {
    std::vector<Candidate*> possible;
    for (Candidate& column : columns_) {
      if (column.role != ColumnRole::skip || column.is_chosen || column.is_bookkeeping) continue;
      const std::vector<std::string> cells = different_cells(column, 1);
      if (!cells.empty() && !is_digit(cells[0][0])) possible.push_back(&column);
    }
    if (possible.empty()) return;
    Candidate& first = *possible[0];
    const bool is_form = std::ranges::any_of(columns_, [](const Candidate& each) {
      return each.is_answer() && (each.number || each.heading.text.has_hand());
    });
    std::set<std::string> seen;
    const auto is_new = [&](const ClassRow& row) {
      const std::string cell = row.text(first.place);
      return cell.empty() || seen.insert(folded(cell)).second;
    };
    if (is_form && possible.size() == 1 && std::ranges::all_of(file_.rows(), is_new)) {
      first.role = ColumnRole::name;
    } else {
      ask(first, MarkingError::may_be_names, ColumnDoubt::Kind::names);
    }
  }

  void find_exercises() {
    // The service's numbers and the teacher's own would make one muddled series.
    const bool has_own_numbers = std::ranges::any_of(
        columns_, [](const Candidate& each) { return each.is_answer() && each.number; });
    for (Candidate& column : columns_) {
      const QuestionText& text = column.heading.text;
      if (!column.is_answer() || column.doubt || !text.has_hand()) continue;
      try {
        column.exercise = exercise_of(text, read_);
        if (column.exercise->target_is_default && has(ColumnRole::target)) {
          ask(column, MarkingError::unclear_hand, ColumnDoubt::Kind::hand);
        }
        column.hand = question_key(*column.exercise);
        if (!has_own_numbers) column.number = text.number;
      } catch (const InputError& error) {
        column.doubt = {
            ColumnDoubt::Kind::hand,
            {MarkingError::bad_hand, column.place + 1, name_of(column), error.message()}};
      }
    }
  }

  /// Of two columns of answers to one question, one may be a key or a follow-up.
  void weigh_rivals() {
    for (Candidate& column : columns_) {
      if (!column.is_answer() || column.is_chosen) continue;
      const Candidate* earlier = nullptr;
      for (const Candidate& other : columns_) {
        if (&other == &column || !other.is_answer() || other.is_aside()) continue;
        if (!are_rivals(column, other)) continue;
        if (gives_way(column, other)) column.role = ColumnRole::skip;
        if (other.place < column.place && earlier == nullptr) earlier = &other;
      }
      if (!column.is_answer()) {
        column.doubt.reset();
      } else if (earlier != nullptr) {
        column.doubt = {
            ColumnDoubt::Kind::answers,
            {MarkingError::may_be_key, column.place + 1, name_of(column), name_of(*earlier)}};
      } else if (column.is_aside()) {
        ask(column, MarkingError::may_be_no_question);
      }
    }
  }

  [[nodiscard]] bool are_rivals(const Candidate& one, const Candidate& other) const {
    bool alike = one.number == other.number;
    if (one.exercise && other.exercise) {
      alike = one.hand == other.hand;
    } else if (one.heading.text.has_hand() || other.heading.text.has_hand()) {
      alike = alike && one.number;
    } else if (!one.number && !other.number) {
      alike = has_hand_in_rows(one);
    }
    return alike && std::ranges::any_of(file_.rows(), [&](const ClassRow& row) {
             return row.has(one.place) && row.has(other.place);
           });
  }

  static bool gives_way(const Candidate& column, const Candidate& rival) {
    if (column.is_aside()) return true;
    if (column.exercise) return false;
    return rival.is_chosen || (rival.heading.is_pupils_answer && !column.heading.is_pupils_answer &&
                               column.heading.role);
  }

  void check_hands() {
    for (Candidate& column : columns_) {
      if (!column.is_answer() || column.exercise) continue;
      if (column.doubt && column.doubt->kind == ColumnDoubt::Kind::hand) continue;
      const bool on_worksheet = column.number && has_worksheet() && !column.heading.text.unclear;
      if (column.heading.text.has_hand() || on_worksheet || has_hand_in_rows(column)) continue;
      if (column.doubt && column.doubt->why.kind() == MarkingError::may_be_key) continue;
      const MarkingError why =
          column.heading.text.unclear ? MarkingError::unclear_hand : MarkingError::no_hand;
      ask(column, why, ColumnDoubt::Kind::hand);
    }
  }

  [[nodiscard]] bool has_hand_in_rows(const Candidate& answers) const {
    if (!answers.number && (has(ColumnRole::cards) || read_.cards)) return true;
    return std::ranges::any_of(columns_, [&](const Candidate& column) {
      if (column.role != ColumnRole::question || column.number != answers.number) return false;
      return !answers.number || names_hands(column);
    });
  }

  // ---- The table as a whole

  [[nodiscard]] std::optional<Message> problem() const {
    if (columns_.empty()) return FileError::no_header;
    const std::vector<std::string> names = quoted_names(file_.headings());
    if (!has(ColumnRole::answer)) return Message(MarkingError::no_answers, names);
    if (is_grid_of_marks()) return MarkingError::grid_of_marks;
    const auto lacks_only_worksheet = [](const Candidate& column) {
      return !column.is_answer() ||
             (column.number && column.doubt && column.doubt->why.kind() == MarkingError::no_hand);
    };
    if (std::ranges::all_of(columns_, lacks_only_worksheet)) {
      return Message(MarkingError::no_hands, names);
    }
    const auto tells_rows_apart = [](const Candidate& column) {
      return column.role == ColumnRole::name || column.role == ColumnRole::id || column.doubt ||
             (column.is_answer() && (column.exercise || column.number));
    };
    if (std::ranges::any_of(columns_, tells_rows_apart)) return std::nullopt;
    return Message(MarkingError::no_names, names);
  }

  /// The grid that we write looks like a form, in which every answer would be wrong.
  [[nodiscard]] bool is_grid_of_marks() const {
    if (!is_phrase(file_.headings().back(), {"total", "总分"})) return false;
    bool has_mark = false;
    for (const Candidate& column : columns_) {
      if (!column.is_answer()) continue;
      for (const ClassRow& row : file_.rows()) {
        const std::string cell = row.text(column.place);
        const bool is_mark = cell == "0" || cell == "1";
        if (!is_mark && !cell.empty() && !cell.starts_with('?')) return false;
        has_mark |= is_mark;
      }
    }
    return has_mark;
  }

  // ---- Helpers

  void ask(Candidate& column, MarkingError why,
           ColumnDoubt::Kind kind = ColumnDoubt::Kind::answers) const {
    column.doubt = {kind, {why, column.place + 1, name_of(column)}};
  }

  [[nodiscard]] const std::string& name_of(const Candidate& column) const {
    return file_.headings()[column.place];
  }
  [[nodiscard]] bool has(ColumnRole role) const {
    return std::ranges::count(columns_, role, &Candidate::role) > 0;
  }
  [[nodiscard]] bool has_worksheet() const {
    return !marking_.worksheet.empty() || has(ColumnRole::code);
  }

  /// The first that are not empty.
  [[nodiscard]] std::vector<std::string> different_cells(const Candidate& column,
                                                         std::size_t most) const {
    std::vector<std::string> cells;
    for (const ClassRow& row : file_.rows()) {
      std::string cell = row.text(column.place);
      if (!cell.empty() && std::ranges::count(cells, cell) == 0) cells.push_back(std::move(cell));
      if (cells.size() == most) break;
    }
    return cells;
  }

  const ClassFile& file_;
  const MarkingOptions& marking_;
  const ReadOptions& read_;
  std::vector<Candidate> columns_;
  bool has_row_answers_ = false;  ///< a column is headed as where each row is one answer
};

}  // namespace

std::vector<std::size_t> ClassLayout::with_role(ColumnRole role) const {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < columns.size(); ++place) {
    if (columns[place].role == role) places.push_back(place);
  }
  return places;
}

bool ClassLayout::is_settled() const {
  return !problem && std::ranges::none_of(columns, [](const auto& each) { return !!each.doubt; });
}

bool ClassLayout::is_form() const {
  return std::ranges::any_of(columns, [](const ClassColumn& column) {
    return column.role == ColumnRole::answer && (column.exercise || column.number);
  });
}

Message ClassLayout::question() const {
  assert(!is_settled());
  if (problem) return *problem;
  constexpr std::array kRemedies{MarkingError::give_hand, MarkingError::say_if_answers,
                                 MarkingError::say_if_names};
  std::optional<Message> first;
  std::vector<std::string> others;
  for (std::size_t place = 0; place < columns.size(); ++place) {
    const std::optional<ColumnDoubt>& doubt = columns[place].doubt;
    if (!doubt) continue;
    if (first) others.push_back(std::to_string(place + 1));
    if (!first)
      first.emplace(kRemedies.at(static_cast<std::size_t>(doubt->kind)), doubt->why, place + 1);
  }
  return others.empty() ? *first : Message(MarkingError::more_doubts, *first, others);
}

ClassLayout find_class_layout(const ClassFile& file, const MarkingOptions& marking,
                              const ReadOptions& read) {
  return LayoutFinder(file, marking, read).find();
}

}  // namespace make24
