// Replies and the events of a game, as text or as JSON. Each result ends with a line break.
#pragma once

#include <string>

#include "ast/print.hpp"
#include "repl/reply.hpp"
#include "repl/terminal/terminal.hpp"

namespace make24 {

/// With no terminal present, each event is one line that is not indented, and then any that are.
std::string to_text(const Event& event, const Terminal& terminal, PrintOptions print_options,
                    Voice voice);

/// One object on one line.
std::string to_json(const Event& event, PrintOptions print_options, Voice voice);

}  // namespace make24
