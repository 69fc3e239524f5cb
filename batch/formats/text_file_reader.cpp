#include "batch/formats/text_file_reader.hpp"

#include <algorithm>

#include "batch/formats/messages.hpp"
#include "support/text/ascii.hpp"

namespace make24 {

namespace {

/// A line that only opens or closes a Markdown block, and was copied with its content.
bool is_fence(std::string_view line) {
  return line.starts_with("```") &&
         std::ranges::all_of(trim(line.substr(3)), [](char c) { return c >= 'a' && c <= 'z'; });
}

}  // namespace

bool is_remark(std::string_view line) {
  // `#` may also head a column of row numbers.
  const bool comment = line.starts_with('#') && line.find_first_of(",;\t") != 1;
  return comment || line.starts_with("//") || is_fence(line);
}

std::optional<RawRow> TextFileReader::next() {
  std::uint64_t bytes = 0;
  for (std::size_t gap = 1;; ++gap) {
    const std::optional<RawRow> row = cut(input_);
    if (!row || row->too_long || !holds_nothing(row->text)) return row;
    bytes += row->text.size();
    if (gap == kEndlessGap || bytes > kEndlessBytes) throw InputError(FileError::endless_gap, gap);
  }
}

bool TextFileReader::ready() const {
  std::string_view text = input_.view();
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
    if (!holds_nothing(text.substr(0, end))) return true;
    text.remove_prefix(end + 1);
  }
  return input_.ended();
}

std::optional<RawRow> TextFileReader::cut(TextInput& input) {
  const std::optional<Line> line = input.next_line();
  if (!line) return std::nullopt;
  return RawRow{line->text, line->number, line->too_long};
}

bool TextFileReader::holds_nothing(std::string_view row) const {
  constexpr char kDosEndOfFile = '\x1a';
  while (!row.empty() && (is_space(row[0]) || row[0] == kDosEndOfFile)) row.remove_prefix(1);
  return row.empty() || (row[0] == '`' ? is_fence(row) : is_filler(row));
}

}  // namespace make24
