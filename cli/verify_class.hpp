// A class's marks as a teacher reads them at a terminal.
#pragma once

#include <string>

#include "classroom/marking/gradebook.hpp"
#include "repl/terminal/terminal.hpp"

namespace make24 {

/// The answers that could not be read, each with its place and the reason.
std::string describe_pile(const Gradebook& book, const JudgeOptions& options,
                          const Terminal& terminal, Voice voice);

/// The grid, each question's share and commonest mistake, and the totals.
std::string describe_class(const Gradebook& book, const JudgeOptions& options,
                           const Terminal& terminal, Voice voice);

}  // namespace make24
