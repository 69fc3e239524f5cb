#include "terminal/layout.hpp"

#include <algorithm>

#include "support/text/printable.hpp"
#include "terminal/display_width.hpp"

namespace make24 {

std::string wrap(std::string_view lead, std::size_t indent, std::string_view text,
                 const Terminal& terminal) {
  const std::string shown = printable(text, !terminal.unicode);
  std::string out(lead);
  std::size_t column = indent;
  for (std::string_view rest = shown; !rest.empty();) {
    const std::string_view word = rest.substr(0, rest.find(' '));
    const std::size_t width = display_width(word);
    if (rest.size() < shown.size()) {
      const bool fits = !terminal.present || column + 1 + width <= terminal.width;
      out += fits ? " " : '\n' + std::string(indent, ' ');
      column = fits ? column + 1 : indent;
    }
    out += word;
    column += width;
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  }
  return out += '\n';
}

std::string draw_table(std::span<const Row> rows, std::string_view alignment,
                       const Terminal& terminal) {
  const auto shown = [&](const std::string& cell) { return printable(cell, !terminal.unicode); };
  std::vector<std::size_t> widths(alignment.size());
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      widths[i] = std::max(widths[i], display_width(shown(row[i])));
    }
  }
  std::string out;
  for (const Row& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string cell = shown(row[i]);
      const std::string padding(widths[i] - display_width(cell), ' ');
      line.append("  ").append(alignment[i] == '<' ? cell + padding : padding + cell);
    }
    line.erase(line.find_last_not_of(' ') + 1);
    out.append(&row == rows.data() ? terminal.paint(Colour::dim, line) : line).append("\n");
  }
  return out;
}

}  // namespace make24
