#pragma once

#include <stdexcept>

namespace make24 {

/// A puzzle, rule or request that makes no sense. The message is one line, for the user. A wrong
/// answer is never an InputError: it gets a verdict.
struct InputError : std::invalid_argument {
  using std::invalid_argument::invalid_argument;
};

}  // namespace make24
