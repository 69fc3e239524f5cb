#include "repl/terminal/wrap.hpp"

#include <utf8proc.h>

#include <algorithm>

#include "repl/terminal/display_width.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

utf8proc_category_t category_of(char32_t c) {
  return utf8proc_category(static_cast<utf8proc_int32_t>(c));
}

bool opens(char32_t c) {
  const utf8proc_category_t category = category_of(c);
  return category == UTF8PROC_CATEGORY_PS || category == UTF8PROC_CATEGORY_PI || c == '\'';
}

/// Closing punctuation, stops and combining marks, none of which may start a line.
bool clings(char32_t c) {
  const utf8proc_category_t category = category_of(c);
  return category == UTF8PROC_CATEGORY_PE || category == UTF8PROC_CATEGORY_PF ||
         category == UTF8PROC_CATEGORY_PO || display_width(c) == 0;
}

bool may_break_between(char32_t before, char32_t after) {
  if (before == ' ') return after != ' ' && (after < 0x80 || !clings(after));
  const bool beside_wide = display_width(before) == 2 || display_width(after) == 2;
  return beside_wide && after != ' ' && !opens(before) && !clings(after);
}

/// Up to the next place where a line may break, with any spaces before it.
std::string_view first_word(std::string_view text) {
  CodePoint before = first_code_point(text);
  std::size_t end = before.length;
  while (end < text.size()) {
    const CodePoint after = first_code_point(text.substr(end));
    if (may_break_between(before.value, after.value)) break;
    end += after.length;
    before = after;
  }
  return text.substr(0, end);
}

void end_line(std::string& out) {
  out.erase(out.find_last_not_of(' ') + 1);
  out += '\n';
}

}  // namespace

std::string wrap(std::string_view lead, std::string_view text, Margins margins) {
  std::string out(lead);
  if (display_width(out) >= margins.indent && !out.empty() && !out.ends_with(' ')) out += ' ';
  std::size_t column = display_width(out);
  while (!text.empty()) {
    const std::string_view word = first_word(text);
    text.remove_prefix(word.size());
    const std::size_t ink = display_width(word.substr(0, word.find_last_not_of(' ') + 1));
    if (column > margins.indent && column + ink > margins.width) {
      end_line(out);
      column = 0;
    }
    const std::size_t padding = std::max(column, margins.indent) - column;
    out.append(padding, ' ').append(word);
    column += padding + display_width(word);
  }
  end_line(out);
  return out;
}

}  // namespace make24
