#include "api/files/marks/marks_grid.hpp"

#include "api/files/marks/marks_wording.hpp"
#include "api/files/marks/spreadsheet.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestTextInGrid = 200;

std::string question_heading(const ClassQuestion& question, Voice voice) {
  if (question.exercise == nullptr) return say({MarksText::question, question.number}, voice);
  const std::string hand = print_puzzle_briefly(question.exercise->puzzle);
  return say({MarksText::question_with_hand, question.number, hand}, voice);
}

/// An answer that was not read stands in its cell, to be typed over with a mark.
Spreadsheet::Cell mark_cell(const ClassAnswer* answer) {
  if (answer == nullptr || answer->mark() == Mark::blank) return "";
  if (answer->mark() != Mark::unread) return std::int64_t{answer->mark() == Mark::right ? 1 : 0};
  return Spreadsheet::Flagged{"? " + abbreviate(answer->text, kLongestTextInGrid)};
}

}  // namespace

std::string marks_grid(const Gradebook& book, GridFormat format, Voice voice) {
  const Gradebook::Grid grid = book.grid();
  const std::vector<MarkCounts> totals = book.by_pupil();
  Spreadsheet sheet{.name = say(MarksText::marks_tab, voice)};

  std::vector<Spreadsheet::Cell> header{say(MarksText::name_heading, voice)};
  for (const ClassQuestion& each : book.questions)
    header.emplace_back(question_heading(each, voice));
  header.emplace_back(say(MarksText::total_heading, voice));
  sheet.rows.push_back(std::move(header));

  for (std::size_t pupil = 0; pupil < grid.size(); ++pupil) {
    std::vector<Spreadsheet::Cell>& row = sheet.rows.emplace_back();
    row.emplace_back(abbreviate(book.pupils[pupil], kLongestTextInGrid));
    for (const ClassAnswer* answer : grid[pupil]) row.push_back(mark_cell(answer));
    row.emplace_back(Spreadsheet::Sum{static_cast<std::int64_t>(totals[pupil][Mark::right]), 1,
                                      book.questions.size()});
  }
  if (format == GridFormat::xlsx) return as_xlsx(sheet);
  return format == GridFormat::csv ? as_csv(sheet) : as_tsv(sheet);
}

}  // namespace make24
