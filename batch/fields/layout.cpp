#include "batch/fields/layout.hpp"

#include <algorithm>
#include <array>

#include "batch/fields/names.hpp"
#include "batch/fields/other_answer.hpp"
#include "batch/fields/path.hpp"
#include "batch/fields/pattern.hpp"
#include "batch/fields/questions.hpp"
#include "batch/messages.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

using Place = FileLayout::Place;

/// The names that tell a file of `verify`, of `solve` or of lm-evaluation-harness.
constexpr std::string_view kSignatures = "verdict|minimal|solvable|doc_id|resps";

FieldPlace place_of(const Record& record, std::size_t column, std::string_view inside = {}) {
  std::string path(record.names[column]);
  if (!inside.empty()) path.append(".").append(inside);
  return {column, std::string(inside), std::move(path)};
}

std::vector<std::size_t> numbered_columns(const Record& record, std::string_view stem) {
  const auto number = [&](std::size_t column) { return number_after(stem, record.names[column]); };
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < record.names.size(); ++column) {
    if (number(column)) columns.push_back(column);
  }
  std::ranges::sort(columns, {}, number);
  return columns;
}

/// The names at one level of a row, of which one may have a role.
class Candidates {
 public:
  explicit Candidates(Role role) : role_(role) {}

  void consider(std::string_view name, std::string_view prefix) {
    const std::optional<Standing> standing = standing_of(role_, name);
    if (!standing || *standing > standing_) return;
    if (*standing < standing_) paths_.clear();
    standing_ = *standing;
    paths_.push_back(std::string(prefix).append(name));
  }

  [[nodiscard]] bool empty() const { return paths_.empty(); }
  [[nodiscard]] Standing standing() const { return standing_; }

  /// Throws InputError if there are two, and the choice decides a verdict.
  [[nodiscard]] Place choose(const Record& record) const {
    constexpr std::array kQuestions{FieldError::two_for_cards, FieldError::two_for_target,
                                    FieldError::two_for_answer, FieldError::two_for_puzzle};
    if (paths_.size() > 1 && role_ <= Role::puzzle_text) {
      if (paths_[0] == paths_[1]) throw InputError(FieldError::named_twice, paths_[0]);
      throw InputError(kQuestions[static_cast<std::size_t>(role_)], paths_[0], paths_[1]);
    }
    return paths_.empty() ? std::nullopt : find_path(record, paths_[0]);
  }

 private:
  Role role_;
  Standing standing_ = Standing::last;
  std::vector<std::string> paths_;
};

class LayoutSettler {
 public:
  LayoutSettler(const Record& record, const ReadOptions& options)
      : record_(record), options_(options), is_table_(record.naming != Record::Naming::own) {}

  FileLayout settle(std::size_t own_fields) && {
    layout_.names.assign(record_.names.begin(), record_.names.end());
    layout_.sheet = record_.sheet;
    layout_.is_result = has("verdict") && has("minimal");
    layout_.others = find_other_fields(record_, options_);
    find_cards();
    if (!pattern_has_target()) find_target();
    if (options_.with_answers) find_answer(own_fields);
    if (layout_.answer) find_what_rows_say();
    if (!layout_.is_result) find_rivals();
    layout_.lack = what_is_missing(layout_, record_, options_);
    return std::move(layout_);
  }

 private:
  [[nodiscard]] bool has(std::string_view name) const {
    return std::ranges::count(record_.names, name) > 0;
  }
  [[nodiscard]] bool pattern_has_target() const {
    return options_.puzzle_pattern.find(kTargetHole) != std::string::npos;
  }

  [[nodiscard]] Place find_chosen(std::string_view path) const {
    if (std::ranges::count(record_.names, path) > 1)
      throw InputError(FieldError::named_twice, path);
    Place place = find_path(record_, path);
    Scratch scratch;
    // A header has empty cells, and a path goes into those of the rows.
    const bool is_empty = place && record_.values[place->column].is_blank();
    return place && (is_empty || place->in(record_, scratch).exists()) ? place : std::nullopt;
  }

  /// `parent` is the path of an object, or is empty for the row itself.
  Candidates candidates_in(std::string_view parent, Role role) {
    Candidates found(role);
    const std::string prefix = parent.empty() ? "" : std::string(parent) + '.';
    for (const std::string_view name : record_.names) {
      if (name.starts_with(prefix)) found.consider(name.substr(prefix.size()), prefix);
    }
    const Place place = parent.empty() ? std::nullopt : find_path(record_, parent);
    if (!place) return found;
    FieldValue object = place->in(record_, scratch_).opened(scratch_);
    if (object.is_gathered()) object = object.member("0", scratch_);
    object.for_each(
        [&](std::string_view name, const FieldValue&) { found.consider(name, prefix); });
    return found;
  }

  /// In the object that holds `neighbour`, or else in the nearest one around that.
  Candidates candidates_beside(const Place& neighbour, Role role) {
    std::string_view parent = neighbour ? neighbour->path : std::string_view();
    for (;;) {
      const std::size_t dot = parent.rfind('.');
      parent = parent.substr(0, dot == std::string_view::npos ? 0 : dot);
      Candidates found = candidates_in(parent, role);
      if (!found.empty() || parent.empty()) return found;
    }
  }

  // ---- The cards

  void find_cards() {
    const std::string& chosen = options_.cards_path();
    if (!chosen.empty()) layout_.cards = find_chosen(chosen);
    if (!options_.puzzle_pattern.empty()) {
      if (chosen.empty()) layout_.cards = candidates_in({}, Role::puzzle_text).choose(record_);
      return;
    }
    if (chosen.empty()) {
      find_usual_cards();
    } else if (!layout_.cards) {
      layout_.card_columns = numbered_columns(record_, chosen);
    }
    if (layout_.cards) open_puzzle_object();
  }

  void find_usual_cards() {
    const Candidates named = candidates_in({}, Role::cards);
    std::vector<std::size_t> columns = numbered_columns(record_, "card");
    if (named.standing() == Standing::usual) {
      layout_.cards = named.choose(record_);
      if (!is_table_ || columns.empty()) return;
      throw InputError(FieldError::cards_and_columns, layout_.cards.value().path,
                       record_.names[columns[0]]);
    }
    if (columns.empty() && !named.empty()) return take_other_name(named);
    // pandas numbers the columns that have no names, after that of its index.
    const bool by_pandas =
        record_.names.size() > 1 && record_.names[0].empty() && record_.names[1] == "0";
    if (by_pandas && columns.empty() && !options_.cards) {
      columns = numbered_columns(record_, "");
      if (columns.size() == 1) layout_.cards = place_of(record_, 1);
    }
    if (!layout_.cards) layout_.card_columns = std::move(columns);
  }

  /// `num` may number the row, and a data set's `question` may be any prompt.
  void take_other_name(const Candidates& named) {
    const bool in_words = named.standing() == Standing::last;
    if (in_words && (options_.cards || options_.read_words == nullptr)) return;
    Place place = named.choose(record_);
    const FieldValue value = place.value().in(record_, scratch_);
    const std::string_view text = value.text(scratch_.add());
    if (in_words && !is_table_) {
      try {
        Puzzle puzzle{.target = options_.target};
        options_.read_words(text, options_, puzzle);
      } catch (const InputError&) {
        return;
      }
    }
    if (!in_words && !options_.game.of_digits && to_integer<std::int64_t>(text)) return;
    layout_.cards = std::move(place);
    layout_.cards_in_words = in_words;
  }

  /// `{"numbers": [2, 5, 7], "target": 17}` in place of the cards.
  void open_puzzle_object() {
    const FieldPlace outer = layout_.cards.value();
    if (outer.in(record_, scratch_).opened(scratch_).type() != FieldValue::Type::object) return;
    const Candidates named = candidates_in(outer.path, Role::cards);
    if (named.standing() == Standing::last)
      throw InputError(FieldError::no_cards_inside, outer.path);
    layout_.cards = named.choose(record_);
  }

  // ---- The target

  void find_target() {
    if (!options_.target_field.empty()) {
      layout_.target = find_chosen(options_.target_field);
      return;
    }
    const Candidates named = candidates_beside(layout_.cards, Role::target);
    Place place = named.choose(record_);
    if (place && named.standing() == Standing::spare) {
      // `targets` may hold the reference, and `goal` a sentence.
      const FieldValue value = place->in(record_, scratch_);
      if (!is_empty_cell(value) && !is_written_as_number(value)) {
        const bool is_reference = holds_calculation(value.text(scratch_.add()), {});
        if (is_reference || options_.target_origin != TargetOrigin::nobody) return;
        throw InputError(question_about_target(place->path, value));
      }
    }
    layout_.target = std::move(place);
  }

  // ---- The answer

  void find_answer(std::size_t own_fields) {
    if (!options_.answer_field.empty()) {
      layout_.answer = find_chosen(options_.answer_field);
    } else if (layout_.is_result) {
      layout_.answer = find_path(record_, "answer");
    } else if (const Candidates named = candidates_in({}, Role::answer);
               named.standing() != Standing::last || (is_table_ && !named.empty())) {
      layout_.answer = named.choose(record_);
    } else if (has("solvable")) {
      layout_.answer = find_path(record_, "solutions");
    }
    if (options_.answer_field.empty() && layout_.answer && layout_.answer->column >= own_fields) {
      throw InputError(FieldError::answer_is_joined, layout_.answer->path);
    }
  }

  void find_what_rows_say() {
    const std::string& answer = layout_.answer.value().path;
    layout_.stop_reason = candidates_beside(layout_.answer, Role::stop_reason).choose(record_);
    layout_.reasoning = candidates_beside(layout_.answer, Role::reasoning).choose(record_);
    if (layout_.reasoning && layout_.reasoning->path == answer) layout_.reasoning.reset();
    layout_.prompt = candidates_in({}, Role::prompt).choose(record_);
    if (!layout_.prompt && !options_.puzzle_pattern.empty()) layout_.prompt = layout_.cards;
    if (answer == "solutions") layout_.solvable = find_path(record_, "solvable");

    if (!has("doc_id") || !has("resps")) return;
    layout_.prompt = find_path(record_, "arguments.gen_args_0.arg_0");
    if (options_.filters_are_groups) return;
    layout_.sample_id = find_path(record_, "doc_id");
    layout_.filter = find_path(record_, "filter");
    if (!layout_.filter) return;
    layout_.counted_filter = layout_.filter->in(record_, scratch_).text(scratch_.add());
  }

  // ---- What could be meant instead

  void find_rivals() {
    // A service's whole response is no data set's solution.
    const bool may_be_reference =
        layout_.answer && options_.answer_field.empty() &&
        standing_of(Role::answer, layout_.answer->path) != Standing::preferred &&
        layout_.answer->in(record_, scratch_).type() != FieldValue::Type::object;
    layout_.answer_is_likely_output = may_be_reference && !may_name_reference(layout_.answer->path);
    const bool target_is_open = options_.target_field.empty() && !pattern_has_target();
    const bool assumes_target = !layout_.target && options_.target_origin == TargetOrigin::nobody;
    const bool from_solver = has("solvable");
    for (std::size_t column = 0; column < record_.names.size(); ++column) {
      const std::string_view name = record_.names[column];
      const auto is = [&](const Place& place) { return place && place->column == column; };
      if (is(layout_.answer) || is(layout_.target)) continue;
      const bool is_working = from_solver && (name == "steps" || name == "closest");
      if (may_be_reference && !is(layout_.cards) && !is_working && !explains_arithmetic(name) &&
          std::ranges::count(layout_.card_columns, column) == 0 &&
          (!layout_.answer_is_likely_output || names_model_output(name))) {
        layout_.rival_answers.push_back({column, names_model_output(name), names_working(name)});
      }
      const bool is_all_cards =
          is(layout_.cards) && layout_.cards->inside.empty() && options_.puzzle_pattern.empty();
      if (!target_is_open || is_all_cards) continue;
      if (assumes_target) {
        layout_.rival_targets.push_back({column, names_result(name)});
      } else if (layout_.target && standing_of(Role::target, name) == Standing::spare) {
        layout_.rival_targets.push_back({column, true});
      }
    }
  }

  const Record& record_;
  const ReadOptions& options_;
  bool is_table_;
  FileLayout layout_;
  Scratch scratch_;
};

}  // namespace

bool FileLayout::uses(std::size_t column) const {
  const auto is_there = [&](const Place& place) { return place && place->column == column; };
  return is_listed(kSignatures, names[column]) || std::ranges::any_of(others, is_there) ||
         std::ranges::any_of(
             std::array{cards, target, answer, prompt, reasoning, stop_reason, filter}, is_there) ||
         std::ranges::count(card_columns, column) > 0 ||
         std::ranges::count(rival_answers, column, &Rival::column) > 0 ||
         std::ranges::count(rival_targets, column, &Rival::column) > 0;
}

FileLayout settle_layout(const Record& record, const ReadOptions& options, std::size_t own_fields) {
  return LayoutSettler(record, options).settle(own_fields);
}

std::optional<FieldPlace> find_path(const Record& record, std::string_view path) {
  std::optional<FieldPlace> best;
  int best_fit = 0;
  // A damaged row has fewer values than names.
  for (std::size_t column = 0; column < std::min(record.names.size(), record.values.size());
       ++column) {
    const std::string_view name = record.names[column];
    const std::optional<std::string_view> rest = path_after(name, path);
    if (!rest) continue;
    Scratch scratch;
    const int fit = 1 + (rest->empty() ? 4 : 0) +
                    (record.values[column].member(*rest, scratch).exists() ? 2 : 0) +
                    (path.starts_with(name) ? 1 : 0);
    if (fit <= best_fit) continue;
    best = place_of(record, column, *rest);
    best_fit = fit;
  }
  return best;
}

std::vector<Place> find_other_fields(const Record& record, const ReadOptions& options) {
  std::vector<Place> places{find_path(record, "id")};
  for (const std::string& path : options.other_fields) places.push_back(find_path(record, path));
  return places;
}

Record header_record(const std::vector<std::string_view>& names) {
  return {Record::Naming::header, names, std::vector(names.size(), FieldValue::of_text(""))};
}

}  // namespace make24
