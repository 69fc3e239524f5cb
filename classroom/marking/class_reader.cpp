#include "classroom/marking/class_reader.hpp"

#include <algorithm>
#include <cassert>
#include <set>

#include "batch/fields/cards.hpp"
#include "batch/fields/names.hpp"
#include "batch/fields/samples.hpp"
#include "batch/fields/sheet_cells.hpp"
#include "batch/fields/spelling.hpp"
#include "batch/messages.hpp"
#include "batch/run_notes.hpp"
#include "classroom/marking/answer_filer.hpp"
#include "classroom/marking/messages.hpp"
#include "classroom/marking/question_text.hpp"
#include "classroom/marking/roster.hpp"
#include "classroom/marking/worksheet_shelf.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

class ClassReader {
 public:
  ClassReader(const ClassFile& file, const ClassLayout& layout, const MarkingOptions& marking,
              const ReadOptions& read, const Hook& hook)
      : file_(file),
        layout_(layout),
        marking_(marking),
        read_(read),
        filer_(book_, marking.repeats),
        shelf_(book_.exercises, hook) {
    for (std::size_t role = 0; role < by_role_.size(); ++role) {
      by_role_[role] = layout.with_role(static_cast<ColumnRole>(role));
    }
  }

  Gradebook read() && {
    book_.is_form = layout_.is_form();
    if (!marking_.worksheet.empty()) shelf_.add(marking_.worksheet);
    add_questions();
    for (const ClassRow& row : file_.rows()) add_row(row);
    book_.pupils = roster_.names();
    book_.codes = shelf_.codes();
    note_columns();
    note_rows();
    filer_.finish();
    return std::move(book_);
  }

 private:
  struct AnswerColumn {
    std::size_t place;
    std::optional<unsigned> number;
    const Exercise* exercise;               ///< or null
    std::optional<std::uint32_t> question;  ///< unless each row has its own
    std::vector<std::size_t> wordings;      ///< the columns in which a row gives its question
  };

  void add_questions() {
    for (const std::size_t place : columns(ColumnRole::answer)) {
      const ClassColumn& column = layout_.columns[place];
      AnswerColumn& added = answer_columns_.emplace_back(AnswerColumn{place, column.number});
      if (column.exercise) added.exercise = &book_.exercises.emplace_back(*column.exercise);
      if (column.exercise || column.number) added.question = filer_.add_question(column.number);
      for (const std::size_t other : columns(ColumnRole::question)) {
        if (layout_.columns[other].number == column.number) added.wordings.push_back(other);
      }
    }
  }

  void add_row(const ClassRow& row) {
    book_.submissions.push_back(
        {.sheet = std::string(row.record.sheet),
         .line = row.line,
         .attempt = to_integer<unsigned>(first_text(row, ColumnRole::attempt)).value_or(0)});
    sheet_ = nullptr;
    std::vector<ClassAnswer> answers;
    for (const AnswerColumn& column : answer_columns_) add_answers(row, column, answers);
    const std::uint32_t pupil = book_.submissions.back().pupil = find_pupil(row);
    for (ClassAnswer& answer : answers) {
      answer.pupil = pupil;
      if (answer.question == kOwnQuestion) {
        answer.question = filer_.find_question(answer, question_number(row), cards_text(row));
      }
      filer_.file(std::move(answer));
    }
  }

  // ---- The pupil

  /// A row with no name goes by its line.
  std::uint32_t find_pupil(const ClassRow& row) {
    Signature signature;
    const auto take_name = [&](std::size_t column) {
      const std::string cell = row.text(column);
      if (cell.empty()) return;
      signature.name += signature.name.empty() ? cell : ' ' + cell;
      book_.name_columns.insert(file_.headings()[column]);
    };
    for (const std::size_t column : columns(ColumnRole::name)) take_name(column);
    for (const std::size_t column : columns(ColumnRole::id)) {
      if (signature.name.empty()) take_name(column);
    }
    if (signature.name.empty()) {
      nameless_lines_.insert(row.line);
      signature.name = '#' + std::to_string(row.line);
    }
    signature.details.emplace_back(row.record.sheet);
    for (const ColumnRole role : {ColumnRole::group, ColumnRole::id}) {
      for (const std::size_t column : columns(role)) signature.details.push_back(row.text(column));
    }
    signature.details.push_back(sheet_ != nullptr ? sheet_->code
                                                  : book_.submissions.back().bad_code.value_or(""));
    return roster_.find_or_add(std::move(signature));
  }

  // ---- The answers

  void add_answers(const ClassRow& row, const AnswerColumn& column,
                   std::vector<ClassAnswer>& answers) {
    const Record& record = row.record;
    const bool is_blank = row.typed(column.place).empty();
    if (!record.refusal && !row.has(column.place)) return;
    // A name alone is a pupil who handed nothing in.
    if (!record.refusal && is_blank && !column.question && cards_text(row).empty()) return;

    ClassAnswer answer{.column = static_cast<std::uint32_t>(column.place),
                       .question = column.question.value_or(kOwnQuestion)};
    try {
      answer.exercise = column.exercise != nullptr ? column.exercise : exercise_in(row, column);
    } catch (const InputError& error) {
      // Whatever the hand was, nothing is no answer to it.
      answer.refusal = {is_blank ? Verdict::no_answer : Verdict::bad_row, error.message()};
    }
    if (record.refusal) answer.refusal = record.refusal;
    if (is_blank) return answers.push_back(std::move(answer));

    FieldValue cell = record.values[column.place];
    try {
      cell = typed_answer(record, column.place);
    } catch (const InputError& error) {
      answer.refusal = {Verdict::syntax_error, error.message()};
    }
    const auto add_try = [&](std::string_view text, std::uint64_t /*sample*/, OutputFacts /*facts*/,
                             const ChatValue* /*chat*/) {
      answers.emplace_back(answer).text = trim(without_formula_marks(text));
    };
    for_each_answer(cell, answer.refusal ? 0 : answer.exercise->puzzle.cards.size(), add_try);
  }

  // ---- The hand, where it is not the column's own. These throw InputError.

  const Exercise* exercise_in(const ClassRow& row, const AnswerColumn& column) {
    QuestionText question{.number = column.number};
    std::string words;
    for (const std::size_t place : column.wordings) {
      if (question.has_hand() || row.text(place).empty()) continue;
      const std::optional<unsigned> number = question.number;
      question = read_question(words = row.text(place), read_.target);
      if (number) question.number = number;
    }
    if (!column.question) read_own_fields(row, question);
    if (!question.has_hand() && !question.unclear) {
      const bool has_worksheet = !marking_.worksheet.empty() || !columns(ColumnRole::code).empty();
      if (question.number && has_worksheet) return on_worksheet(row, *question.number);
      if (read_.cards) question.cards = print_hand(*read_.cards);
    }
    require_hand(question, words);
    return &book_.exercises.emplace_back(exercise_of(question, read_));
  }

  /// The columns of cards and of the target say more surely than words do.
  void read_own_fields(const ClassRow& row, QuestionText& question) const {
    const auto number_at = [&](std::size_t column) {
      return respell_cell(without_formula_marks(row.text(column)), read_.decimal_mark,
                          row.record.point_is_decimal);
    };
    const std::vector<std::size_t>& cards = columns(ColumnRole::cards);
    std::string joined;
    bool gap = false;
    for (const std::size_t column : cards) {
      if (!row.has(column)) continue;
      refuse_date(row.record, column);
      const std::string cell = cards.size() > 1 ? number_at(column) : row.text(column);
      if (gap && !cell.empty()) throw InputError(RowError::empty_card);
      gap = cell.empty();
      if (!gap) joined.append(joined.empty() ? "" : " ").append(cell);
    }
    bool has_own_target = false;
    if (!joined.empty()) {
      const bool is_list = cards.size() == 1 && row.record.values[cards[0]].has_items();
      Puzzle puzzle{.target = read_.target};
      has_own_target = read_cards(
          is_list ? row.record.values[cards[0]] : FieldValue::of_text(joined), read_.game, puzzle);
      question.cards = print_hand(puzzle.cards);
      if (has_own_target) question.target = puzzle.target.to_string();
    }
    for (const std::size_t column : columns(ColumnRole::target)) {
      if (has_own_target || !row.has(column)) continue;
      refuse_date(row.record, column);
      if (const std::string cell = number_at(column); !cell.empty()) question.target = cell;
      if (question.target.empty()) throw InputError(MarkingError::blank_target);
    }
  }

  const Exercise* on_worksheet(const ClassRow& row, unsigned number) {
    if (sheet_ == nullptr) sheet_ = &find_sheet(row);
    if (number == 0 || number > sheet_->exercises.size()) {
      throw InputError(MarkingError::not_on_worksheet, number, sheet_->exercises.size());
    }
    return sheet_->exercises[number - 1];
  }

  const WorksheetShelf::Sheet& find_sheet(const ClassRow& row) {
    used_worksheet_ = true;
    std::optional<std::string>& bad_code = book_.submissions.back().bad_code;
    const auto picked = marking_.codes.find(book_.submissions.size() - 1);
    bad_code = first_text(row, ColumnRole::code);
    std::string code = picked != marking_.codes.end() ? picked->second : *bad_code;
    if (code.empty()) {
      code = marking_.worksheet;
      if (!columns(ColumnRole::code).empty() && !code.empty()) codeless_lines_.insert(row.line);
    }
    const WorksheetShelf::Sheet& sheet = shelf_.find(code, first_text(row, ColumnRole::version));
    if (picked == marking_.codes.end()) bad_code.reset();
    return sheet;
  }

  // ---- How it was read

  void note_columns() {
    std::vector<Message>& notes = book_.notes;
    if (book_.is_form) notes.emplace_back(MarkingNote::form, book_.questions.size());
    if (!book_.name_columns.empty())
      notes.emplace_back(MarkingNote::names_from, book_.name_columns);
    std::vector<std::string> skipped;
    for (const std::size_t place : columns(ColumnRole::skip)) {
      const std::string& heading = file_.headings()[place];
      if (!layout_.columns[place].is_bookkeeping && !heading.empty()) skipped.push_back(heading);
    }
    if (!skipped.empty()) notes.emplace_back(MarkingNote::left_alone, quoted_names(skipped));
  }

  void note_rows() {
    std::vector<Message>& notes = book_.notes;
    if (!file_.filler_lines().empty()) {
      notes.emplace_back(RunNote::not_answers, listed_lines(file_.filler_lines()));
    }
    if (!nameless_lines_.empty()) {
      notes.emplace_back(MarkingNote::nameless_rows, listed_lines(nameless_lines_));
    }
    if (const std::vector<std::string> shared = roster_.shared_names(); !shared.empty()) {
      notes.emplace_back(MarkingNote::namesakes, quoted_names(shared));
    }
    if (!codeless_lines_.empty()) {
      notes.emplace_back(MarkingNote::code_assumed, listed_lines(codeless_lines_),
                         marking_.worksheet);
    }
    const auto has_other_rules = [&](const Exercise& each) {
      return each.rules != read_.game.rules;
    };
    if (std::ranges::any_of(book_.exercises, has_other_rules)) {
      notes.emplace_back(MarkingNote::worksheet_rules);
    }
    if (!used_worksheet_ && !marking_.worksheet.empty()) {
      notes.emplace_back(MarkingNote::worksheet_unused);
    }
  }

  // ---- Cells by their role

  [[nodiscard]] const std::vector<std::size_t>& columns(ColumnRole role) const {
    return by_role_.at(static_cast<std::size_t>(role));
  }

  [[nodiscard]] std::string first_text(const ClassRow& row, ColumnRole role) const {
    for (const std::size_t column : columns(role)) {
      if (std::string cell = row.text(column); !cell.empty()) return cell;
    }
    return {};
  }

  /// All that the row says of its question.
  [[nodiscard]] std::string cards_text(const ClassRow& row) const {
    std::string text = first_text(row, ColumnRole::question);
    for (const std::size_t column : columns(ColumnRole::cards)) text += row.text(column);
    return text;
  }

  [[nodiscard]] std::optional<unsigned> question_number(const ClassRow& row) const {
    for (const std::size_t column : columns(ColumnRole::question)) {
      if (const auto number = read_question(row.text(column), read_.target).number) return number;
    }
    return std::nullopt;
  }

  /// Until the row's pupil is known.
  static constexpr std::uint32_t kOwnQuestion = UINT32_MAX;

  const ClassFile& file_;
  const ClassLayout& layout_;
  const MarkingOptions& marking_;
  const ReadOptions& read_;
  std::array<std::vector<std::size_t>, kColumnRoleNames.size()> by_role_;
  std::vector<AnswerColumn> answer_columns_;

  Gradebook book_;
  Roster roster_;
  AnswerFiler filer_;
  WorksheetShelf shelf_;
  const WorksheetShelf::Sheet* sheet_ = nullptr;  ///< of the row in hand, once it was needed

  std::set<std::uint64_t> nameless_lines_;
  std::set<std::uint64_t> codeless_lines_;
  bool used_worksheet_ = false;
};

}  // namespace

Gradebook read_gradebook(const ClassFile& file, const ClassLayout& layout,
                         const MarkingOptions& marking, const ReadOptions& read, const Hook& hook) {
  assert(layout.is_settled());
  return ClassReader(file, layout, marking, read, hook).read();
}

}  // namespace make24
