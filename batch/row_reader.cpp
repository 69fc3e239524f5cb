#include "batch/row_reader.hpp"

#include <algorithm>

namespace make24 {

RowReader::RowReader(std::unique_ptr<Source> source, std::string_view name, const FieldNames& names,
                     const ReadOptions& options)
    : input_(std::move(source), options.encoding),
      layout_(detect_layout(input_, name, names, options)),
      csv_rows_(layout_.header.delimiter) {}

std::optional<Line> RowReader::next() {
  while (true) {
    const std::optional<Line> row = layout_.format == Format::json  ? json_rows_.next(input_)
                                    : layout_.format == Format::csv ? csv_rows_.next(input_)
                                                                    : input_.next_line();
    if (!row || row->too_long || !holds_nothing(row->text)) return row;
  }
}

bool RowReader::ready() const {
  std::string_view text = input_.view();
  for (std::size_t end = 0; (end = text.find('\n')) != std::string_view::npos;) {
    if (!holds_nothing(text.substr(0, end))) return true;
    text.remove_prefix(end + 1);
  }
  return input_.ended();
}

bool RowReader::holds_nothing(std::string_view row) const {
  const bool table = layout_.format == Format::csv;
  const auto* const first = std::ranges::find_if_not(row, [&](char c) {
    constexpr char kDosEndOfFile = '\x1a';
    return c == ' ' || c == '\t' || c == '\r' || c == kDosEndOfFile ||
           (table && c == layout_.header.delimiter);
  });
  if (first == row.end()) return true;
  const std::string_view text(first, row.end());
  if (*first == '`') return is_fence(text);
  if (!table) return *first == '#' || (layout_.format != Format::text && text.starts_with("//"));
  if (*first != '"') return false;
  CsvCells quoted;
  return row.find_first_not_of(" \t\r,;|\"") == std::string_view::npos &&
         quoted.split(row, layout_.header.delimiter) &&
         std::ranges::all_of(quoted.cells(), &std::string_view::empty);
}

}  // namespace make24
