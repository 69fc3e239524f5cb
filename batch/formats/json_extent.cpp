#include "batch/formats/json_extent.hpp"

#include "grammar/limits.hpp"

namespace make24 {

bool JsonExtent::find(std::string_view text, std::size_t& at) {
  for (; at < text.size(); ++at) {
    const char c = text[at];
    if (in_string_ && c != '\n') {
      const bool escaped = std::exchange(escaped_, !escaped_ && c == '\\');
      in_string_ = escaped || c != '"';
      continue;
    }
    if (std::exchange(started_, true) && ends_before(c)) return true;
    // With no indentation at all, what stands under the value's brace may belong to it.
    if (at <= 2 && c == '\n' && own_indent_ == 0) own_indent_ = kMidLine;
    track_indent(indent_, c);
    in_string_ = c == '"';
    escaped_ = false;
    if (c == '{' || c == '[') ++depth_;
    if ((c == '}' || c == ']') && depth_ > 0 && --depth_ == 0) {
      ++at;
      return true;
    }
  }
  return false;
}

std::size_t JsonExtent::measure(TextInput& input, std::uint64_t& discarded) {
  std::size_t length = 0;
  while (!find(input.view(), length)) {
    if (discarded + length > kMaxRowBytes) input.discard(std::exchange(length, 0), discarded);
    if (!input.fill()) break;
  }
  return length;
}

}  // namespace make24
