// Telling commands from answers, for the prompt and the game alike.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "repl/reply.hpp"
#include "support/text/words.hpp"

namespace make24 {

/// A line taken as a command, whether or not there is one of that name.
struct CommandLine {
  explicit CommandLine(std::string_view line);

  /// Throws InputError if anything follows the name.
  void require_no_operand() const;

  bool marked;       ///< by a leading colon
  std::string name;  ///< the letters that it starts with, in lower case, with aliases resolved
  std::string_view operand;
};

/// The reply to a line past the size limit, which must not be read as far as it goes.
std::optional<Reply> refuse_if_too_long(std::string_view line);

/// The reply to a line that names none of `commands`, if it was meant to. `attempt` is what became
/// of it as an answer.
std::optional<Reply> refuse_if_mistyped(std::string_view line, const Reply& attempt,
                                        Choices commands);

/// Those of `words` that start with `prefix`.
std::vector<std::string> words_starting(std::string_view prefix, Choices words);

}  // namespace make24
