// Where typed lines come from: a line editor at a terminal, and a plain reader anywhere else.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

using Deadline = std::optional<std::chrono::steady_clock::time_point>;

struct TypedInput {
  enum class Kind : std::uint8_t {
    line,
    interrupt,  ///< Ctrl-C with nothing typed
    timeout,
    end,
  };
  Kind kind;
  std::string text;  ///< the line, without its line break
};

class LineSource {
 public:
  virtual ~LineSource() = default;

  /// An editor shows `prompt`, and the seconds left before any deadline. Throws InputError
  /// if standard input cannot be read.
  virtual TypedInput read(std::string_view prompt, Deadline deadline) = 0;
};

/// Standard input as it comes. A line past the size limit is cut just after the limit, so that it
/// is still seen to be too long.
std::unique_ptr<LineSource> open_plain_reader();

/// The words that could finish the last word of a line.
using Completer = std::function<std::vector<std::string>(std::string_view line)>;

/// Editing, history and completion. Nothing if the terminal cannot be edited on without losing
/// characters.
std::unique_ptr<LineSource> open_line_editor(Completer completer, bool colour);

}  // namespace make24
