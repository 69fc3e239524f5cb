#include "repl/terminal/carets.hpp"

#include <fmt/core.h>
#include <algorithm>

#include "repl/terminal/display_width.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

/// As much of one end of `text` as prints within `width` columns, marked if it was cut.
std::string fit(std::string_view text, std::size_t width, bool keep_tail, bool ascii) {
  for (std::size_t limit = 4 * width;; --limit) {
    const std::string_view part = keep_tail ? last_bytes(text, limit) : first_bytes(text, limit);
    std::string shown = printable(part, ascii);
    if (part.size() < text.size()) shown.insert(keep_tail ? 0 : shown.size(), kEllipsis);
    if (display_width(shown) <= width || limit == 0) return shown;
  }
}

}  // namespace

std::string draw_carets(std::string_view source, Span span, CaretOptions options) {
  std::string_view before = source.substr(0, span.begin);
  before.remove_prefix(before.rfind('\n') + 1);
  std::string_view rest = source.substr(span.begin);
  rest = rest.substr(0, rest.find_first_of("\r\n"));

  const std::size_t width = std::max<std::size_t>(options.width, 16);
  const std::size_t rest_width = display_width(fit(rest, width / 3, false, options.ascii));
  const std::string left = fit(before, width - rest_width, true, options.ascii);
  const std::size_t indent = display_width(left);
  const std::string right = fit(rest, width - indent, false, options.ascii);
  const std::string marked =
      fit(rest.substr(0, span.end - span.begin), width - indent, false, options.ascii);
  return fmt::format("  {}{}\n  {}{}\n", left, right, std::string(indent, ' '),
                     std::string(std::max<std::size_t>(display_width(marked), 1), '^'));
}

}  // namespace make24
