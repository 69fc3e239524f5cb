// Where a JSON value ends, found as its bytes arrive. Whether it is good JSON is for the parser.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>

#include "batch/bytes/text_input.hpp"
#include "batch/formats/row_reader.hpp"

namespace make24 {

/// The indent of what is not the first thing on its line.
inline constexpr std::size_t kMidLine = SIZE_MAX;

inline bool is_json_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

inline void track_indent(std::size_t& indent, char c) {
  if (c == '\n') {
    indent = 0;
  } else if (indent != kMidLine && is_json_space(c)) {
    ++indent;
  } else {
    indent = kMidLine;
  }
}

/// Follows the brackets and quotes of one value. So that one that lacks a quote or a bracket does
/// not swallow the rest, a line break ends a string, and the search stops at a `{` that stands
/// right under the value's own.
class JsonExtent {
 public:
  /// A value without brackets ends before any of `enders`.
  explicit JsonExtent(std::string_view enders, std::size_t indent = kMidLine)
      : enders_(enders), own_indent_(indent) {}

  /// Goes on from `at`, which it leaves at the value's end if it returns true.
  bool find(std::string_view text, std::size_t& at);

  /// Reads on until the value ends, and returns its length in the view. What passes the limit of a
  /// row is dropped, and counted in `discarded`.
  std::size_t measure(TextInput& input, std::uint64_t& discarded);

  [[nodiscard]] bool is_open() const { return depth_ > 0; }
  /// Of the place where the search stopped.
  [[nodiscard]] std::size_t indent() const { return indent_; }

 private:
  [[nodiscard]] bool ends_before(char c) const {
    if (depth_ == 0) return enders_.find(c) != std::string_view::npos;
    return c == '{' && indent_ != kMidLine && indent_ == own_indent_;
  }

  std::string_view enders_;
  std::size_t own_indent_;
  std::size_t indent_ = kMidLine;
  std::size_t depth_ = 0;
  bool started_ = false;
  bool in_string_ = false;
  bool escaped_ = false;
};

}  // namespace make24
