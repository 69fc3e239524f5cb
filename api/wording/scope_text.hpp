// Saying what "no solution" covers.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "eval/rules/scope.hpp"
#include "support/text/message.hpp"

namespace make24 {

/// `claim`, which says that there is no solution, with any narrowing that it holds under.
Message with_scope(Message claim, Scope scope);

/// The same as a sentence of its own. Nothing if the search was not narrowed.
std::optional<Message> explain(Scope scope);

/// `10^18`, or the digits of a lower bound.
std::string print_bound(std::int64_t max_step);

}  // namespace make24
