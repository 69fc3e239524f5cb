#include "classroom/marking/class_reader.hpp"

#include <algorithm>
#include <map>

#include "batch/fields/samples.hpp"
#include "batch/fields/sheet_cells.hpp"
#include "batch/fields/spelling.hpp"
#include "batch/messages.hpp"
#include "batch/run_notes.hpp"
#include "classroom/marking/messages.hpp"
#include "classroom/marking/typed_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

FieldValue kept_copy(const FieldValue& value, Scratch& texts) {
  if (!value.exists()) return value;
  if (!value.json().empty()) return FieldValue::of_json(texts.add() = value.json());
  std::string unused;
  return FieldValue::of_text(texts.add() = value.text(unused));
}

/// `3`, `Q3` or `Question 3: …`
std::optional<unsigned> question_number(std::string_view cell, const ReadOptions& options) {
  return read_question(cell, options.target).number;
}

/// The grid that `--marks` writes looks like a form, in which every answer would be wrong.
bool is_grid_of_marks(const Gradebook& book, std::span<const std::string> header) {
  const auto is_total = [](const std::string& name) { return is_phrase(name, {"total", "总分"}); };
  const auto is_mark = [](const ClassAnswer& each) { return is_phrase(each.text, {"0", "1"}); };
  const auto is_in_grid = [&](const ClassAnswer& each) {
    return is_mark(each) || each.text.empty() || each.text.starts_with('?');
  };
  return book.is_form && std::ranges::any_of(header, is_total) &&
         std::ranges::any_of(book.answers, is_mark) &&
         std::ranges::all_of(book.answers, is_in_grid);
}

}  // namespace

bool is_class_row(const Record& record, const ReadOptions& options) {
  if (record.naming == Record::Naming::none) return false;
  FieldMap map(options);
  map.assign(record.names, record.naming != Record::Naming::own);
  return map.is_form() ||
         (map.has_teachers_names() && ClassColumns(record.names, options).tell_pupils());
}

ClassReader::ClassReader(const VerifyOptions& options, Repeats repeats, Hook hook,
                         FieldUsage& usage, Gradebook& book)
    : options_(options),
      usage_(usage),
      book_(book),
      fields_(options.read, usage),
      pupils_(book),
      filer_(book, repeats),
      shelf_(book.exercises, std::move(hook)) {}

// ---- The header

void ClassReader::study_header(const Record& record) {
  header_.assign(record.names.begin(), record.names.end());
  columns_.emplace(record.names, options_.read);
  FieldMap map(options_.read);
  map.assign(record.names, record.naming != Record::Naming::own);
  form_.clear();
  if (map.is_form()) study_form(record);
  choose_names(record);
}

void ClassReader::study_form(const Record& record) {
  book_.is_form = true;
  const bool own_hands = !columns_->with_hands.empty();
  // The service's numbers and the teacher's own would make one muddled series.
  const auto labelled = std::ranges::count_if(
      columns_->with_hands, [](const auto& each) { return each.text.says_question; });
  const bool mixed = labelled > 0 && labelled < std::ssize(columns_->with_hands);
  std::map<std::string, std::size_t> times;
  for (const auto& [column, text] : own_hands ? columns_->with_hands : columns_->numbered) {
    std::string key = own_hands ? text.cards + '>' + text.target : std::to_string(*text.number);
    key.append(times[key]++, '+');
    form_.push_back(
        {.column = column,
         .question = filer_.find_question(std::move(key), mixed ? std::nullopt : text.number),
         .number = text.number.value_or(0),
         .has_target = !own_hands || !text.target.empty()});
    if (!own_hands) continue;
    if (options_.read.cards && text.cards == print_hand(*options_.read.cards))
      ++usage_.default_cards;
    form_.back().setting = setting_of([&, &question = text] {
      book_.exercises.push_back({puzzle_of(question, options_.read), options_.rules});
      return &book_.exercises.back();
    });
  }
  for (const std::size_t column : columns_->unclear) {
    notes_.emplace_back(MarkingNote::unclear_column, record.names[column]);
  }
}

void ClassReader::choose_names(const Record& record) {
  ClassColumns& columns = *columns_;
  const std::string& chosen = options_.read.name_field;
  // Once a row has had a name, one without is only a nameless row.
  const bool must_name = book_.name_columns.empty() && !record.refusal;
  if (must_name && !chosen.empty() && columns.names.empty()) {
    throw InputError(FieldError::no_such_field, quoted_names(header_), chosen);
  }
  if (must_name && !columns.tell_pupils() && form_.empty()) {
    throw InputError(MarkingError::no_names, quoted_names(header_));
  }
  if (form_.empty()) return;
  // A first column whose heading we do not know, but not a time stamp in another language.
  const auto holds_a_word = [&](std::size_t column) {
    const std::string cell = cell_at(record, column);
    return !cell.empty() && !is_digit(cell[0]);
  };
  if (const auto guess = std::ranges::find_if(columns.others, holds_a_word);
      !columns.tell_pupils() && guess != columns.others.end() && *guess < form_[0].column) {
    notes_.emplace_back(MarkingNote::names_guessed, header_[*guess]);
    columns.names.push_back(*guess);
    columns.others.erase(guess);
  }
  std::vector<std::size_t> unused = columns.others;
  if (form_[0].setting) {
    for (const ClassColumns::Question& each : columns.numbered) unused.push_back(each.column);
  }
  for (const std::size_t column : unused) {
    if (left_alone_.size() <= kMostNamesListed &&
        std::ranges::count(left_alone_, header_[column]) == 0) {
      left_alone_.push_back(header_[column]);
    }
  }
}

// ---- The rows

bool ClassReader::add(const Record& record, std::uint64_t line) {
  if (!columns_ || !std::ranges::equal(record.names, header_)) study_header(record);
  const RowFields& row = form_.empty() ? fields_.read(record) : fields_.read_all_but_puzzle(record);
  if (row.is_filler) return false;

  Submission& submission =
      book_.submissions.emplace_back(Submission{std::string(record.sheet), line});
  for (std::size_t field = kId; field < row.values.size(); ++field) {
    submission.fields.push_back(kept_copy(row.values[field], book_.texts));
  }
  const std::uint32_t pupil = pupils_.find(record, *columns_, line);
  if (!form_.empty()) {
    add_form_row(record, row, pupil);
  } else if (row.has_puzzle || record.refusal || !add_numbered_answer(record, pupil)) {
    add_single_answer(record, row, pupil);
  }
  return true;
}

void ClassReader::add_form_row(const Record& record, const RowFields& row, std::uint32_t pupil) {
  fields_.count_row();
  if (std::ranges::count(form_, false, &FormColumn::has_target) > 0) ++usage_.default_targets;
  for (const FormColumn& each : form_) {
    Setting setting = each.setting ? *each.setting : on_worksheet(record, each.number);
    // Whatever the hand was, nothing is no answer to it.
    if (setting.refusal && cell_at(record, each.column).empty()) {
      setting.refusal->kind = Verdict::no_answer;
    }
    add_answer(record, each.column,
               {.pupil = pupil,
                .question = each.question,
                .exercise = setting.exercise,
                .refusal = row.refusal ? row.refusal : setting.refusal});
  }
}

void ClassReader::add_single_answer(const Record& record, const RowFields& row,
                                    std::uint32_t pupil) {
  const FieldValue& given = row.values[kAnswer];
  // A name alone is a pupil who handed nothing in.
  if (!record.refusal && !row.has_puzzle && row.values[kCards].is_blank() && given.is_blank() &&
      given.exists()) {
    return;
  }
  std::string storage;
  ClassAnswer answer{.pupil = pupil, .refusal = row.refusal};
  if (row.has_puzzle) {
    book_.exercises.push_back({row.puzzle, options_.rules});
    answer.exercise = &book_.exercises.back();
  }
  answer.question = filer_.find_question_of(
      answer, question_number(cell_at(record, columns_->question_number), options_.read),
      row.values[kCards].text(storage));
  const auto file_text = [&](std::string_view text, std::uint64_t /*sample*/) {
    answer.text = text;
    filer_.file(answer);
  };
  if (given.type() == FieldValue::Type::list && !row.refusal) {
    for_each_answer(given, row.puzzle.cards.size(), file_text);
  } else {
    file_text(answer_text(given, storage), 0);
  }
}

/// For a row that gives the number of a worksheet's question in place of its hand.
bool ClassReader::add_numbered_answer(const Record& record, std::uint32_t pupil) {
  const std::optional<unsigned> number =
      question_number(cell_at(record, columns_->question_number), options_.read);
  if (!number || !columns_->use_worksheet(options_.read) || !fields_.answer_column()) return false;
  Setting setting = on_worksheet(record, *number);
  fields_.count_row();
  add_answer(record, *fields_.answer_column(),
             {.pupil = pupil,
              .question = filer_.find_question(std::to_string(*number), number),
              .exercise = setting.exercise,
              .refusal = std::move(setting.refusal)});
  return true;
}

template <typename Find>
ClassReader::Setting ClassReader::setting_of(const Find& find) {
  try {
    return {.exercise = find()};
  } catch (const InputError& error) {
    return {.refusal = fault::Unread{Verdict::bad_row, error.message()}};
  }
}

ClassReader::Setting ClassReader::on_worksheet(const Record& record, unsigned number) {
  used_worksheet_ = true;
  std::string code = cell_at(record, columns_->code);
  if (code.empty()) {
    code = options_.read.worksheet;
    if (columns_->code && !code.empty()) codeless_lines_.insert(book_.submissions.back().line);
  }
  return setting_of([&] {
    const WorksheetShelf::Sheet& sheet = shelf_.find(code, cell_at(record, columns_->version));
    if (number == 0 || number > sheet.size()) {
      throw InputError(MarkingError::not_on_worksheet, number, sheet.size());
    }
    return sheet[number - 1];
  });
}

void ClassReader::add_answer(const Record& record, std::size_t column, ClassAnswer answer) {
  if (column < record.values.size()) {
    std::string storage;
    answer.text = record.values[column].text(storage);
    try {
      answer.text = without_formula_marks(typed_answer(record, column).text(storage));
    } catch (const InputError& error) {
      answer.refusal = fault::Unread{Verdict::syntax_error, error.message()};
    }
  }
  filer_.file(std::move(answer));
}

// ---- The end

std::vector<Message> ClassReader::finish() {
  if (is_grid_of_marks(book_, header_)) throw InputError(MarkingError::grid_of_marks);
  std::vector<Message> how;
  if (book_.is_form) how.emplace_back(MarkingNote::form, book_.questions.size());
  if (!book_.name_columns.empty()) how.emplace_back(MarkingNote::names_from, book_.name_columns);
  if (!left_alone_.empty()) how.emplace_back(MarkingNote::left_alone, quoted_names(left_alone_));
  notes_.insert(notes_.begin(), how.begin(), how.end());
  pupils_.finish(notes_);
  filer_.finish(notes_);
  if (!codeless_lines_.empty()) {
    notes_.emplace_back(MarkingNote::code_assumed, listed_lines(codeless_lines_),
                        options_.read.worksheet);
  }
  const auto has_other_rules = [&](const Exercise& each) { return each.rules != options_.rules; };
  if (used_worksheet_ && std::ranges::any_of(book_.exercises, has_other_rules)) {
    notes_.emplace_back(MarkingNote::worksheet_rules);
  }
  if (!used_worksheet_ && !options_.read.worksheet.empty()) {
    notes_.emplace_back(MarkingNote::worksheet_unused);
  }
  return std::move(notes_);
}

}  // namespace make24
