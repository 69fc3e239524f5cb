#include "batch/formats/csv_syntax.hpp"

#include <algorithm>

#include "grammar/limits.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

constexpr std::size_t kNone = std::string_view::npos;

std::size_t skip_space(std::string_view text, std::size_t at, char delimiter) {
  while (at < text.size() && text[at] != delimiter && (text[at] == ' ' || text[at] == '\t')) ++at;
  return at;
}

/// The first quote from `at` that is not doubled.
std::size_t closing_quote(std::string_view text, std::size_t at) {
  while ((at = text.find('"', at)) != kNone && text.substr(at + 1).starts_with('"')) at += 2;
  return at;
}

struct Cell {
  enum Kind : std::uint8_t {
    plain,
    quoted,
    open,         ///< its quote is not closed
    stray_quote,  ///< text follows its closing quote, so the quotes are just text
  } kind;
  std::string_view text;
  std::size_t end;  ///< the place of the delimiter after it, or the end of the row
};

/// A cell whose opening quote stands just before `at`, or on an earlier line.
Cell quoted_cell(std::string_view row, std::size_t at, char delimiter) {
  const std::size_t close = closing_quote(row, at);
  if (close == kNone) return {Cell::open, row.substr(at), row.size()};
  const std::size_t end = skip_space(row, close + 1, delimiter);
  const bool ends = end == row.size() || row[end] == delimiter;
  return {ends ? Cell::quoted : Cell::stray_quote, row.substr(at, close - at), end};
}

Cell cell_at(std::string_view row, std::size_t at, char delimiter) {
  at = skip_space(row, at, delimiter);
  if (at < row.size() && row[at] == '"') {
    const Cell cell = quoted_cell(row, at + 1, delimiter);
    if (cell.kind != Cell::stray_quote) return cell;
  }
  const std::size_t end = std::min(row.find(delimiter, at), row.size());
  return {Cell::plain, row.substr(at, end - at), end};
}

/// The kind of a line's last cell, or `stray_quote` if it does not continue a cell as it should.
Cell::Kind line_ending(std::string_view line, bool continued, char delimiter) {
  Cell cell = continued ? quoted_cell(line, 0, delimiter) : cell_at(line, 0, delimiter);
  while (cell.kind != Cell::stray_quote && cell.end < line.size()) {
    cell = cell_at(line, cell.end + 1, delimiter);
  }
  return cell.kind;
}

}  // namespace

std::size_t CsvRows::row_end(TextInput& input, std::size_t begin) {
  const std::size_t first_end = input.line_end(begin);
  const std::string_view first = input.view().substr(begin, first_end - begin);
  if (first.find('"') == kNone || input.line_number() < searched_until_ ||
      line_ending(first, false, delimiter_) != Cell::open) {
    return first_end;
  }
  Cell::Kind ending = Cell::open;
  std::size_t end = first_end;
  searched_until_ = input.line_number();
  while (ending == Cell::open && end < input.view().size() && end <= kMaxRowBytes) {
    begin = end + 1;
    end = input.line_end(begin);
    ending = line_ending(input.view().substr(begin, end - begin), true, delimiter_);
    ++searched_until_;
  }
  return ending == Cell::open || ending == Cell::stray_quote || end > kMaxRowBytes ? first_end
                                                                                   : end;
}

bool CsvCells::split(std::string_view row, char delimiter) {
  cells_.clear();
  storage_.clear();
  storage_.reserve(row.size());  // so that it never moves under the cells
  for (std::size_t at = 0; at <= row.size();) {
    const Cell cell = cells_.size() < kMostCells ? cell_at(row, at, delimiter)
                                                 : Cell{Cell::plain, row.substr(at), row.size()};
    if (cell.kind == Cell::open) return false;
    cells_.push_back(trim(cell.kind == Cell::quoted ? undouble_quotes(cell.text) : cell.text));
    at = cell.end + 1;
  }
  return true;
}

bool CsvCells::are_empty() const { return std::ranges::all_of(cells_, &std::string_view::empty); }

std::string_view CsvCells::undouble_quotes(std::string_view text) {
  if (text.find('"') == kNone) return text;
  const std::size_t begin = storage_.size();
  for (std::size_t quote = 0; (quote = text.find('"')) != kNone; text.remove_prefix(quote + 2)) {
    storage_ += text.substr(0, quote + 1);
  }
  storage_ += text;
  return std::string_view(storage_).substr(begin);
}

}  // namespace make24
