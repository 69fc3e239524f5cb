#include "repl/terminal/columns.hpp"

#include <algorithm>
#include <cassert>

#include "repl/terminal/display_width.hpp"

namespace make24 {

std::vector<std::string> align_columns(std::span<const Cells> rows, std::string_view alignment) {
  assert(!alignment.empty());
  std::vector<std::size_t> widths;
  for (const Cells& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], display_width(row[i]));
    }
  }
  std::vector<std::string> lines;
  for (const Cells& row : rows) {
    std::string& line = lines.emplace_back();
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - display_width(row[i]), ' ');
      const bool to_left = alignment[std::min(i, alignment.size() - 1)] == '<';
      line.append(i == 0 ? "" : "  ").append(to_left ? row[i] + padding : padding + row[i]);
    }
    line.erase(line.find_last_not_of(' ') + 1);
  }
  return lines;
}

std::string draw_table(std::span<const Cells> rows, std::string_view alignment,
                       const Terminal& terminal, Colour heading, std::string_view indent) {
  std::string text;
  for (const std::string& line : align_columns(rows, alignment)) {
    const bool is_heading = text.empty();
    text.append(indent).append(is_heading ? terminal.paint(heading, line) : line) += '\n';
  }
  return text;
}

}  // namespace make24
