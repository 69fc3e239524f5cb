// The totals of `verify` as people read them.
#pragma once

#include <string>

#include "batch/verify_files.hpp"
#include "repl/terminal/terminal.hpp"

namespace make24 {

Colour colour_of(Verdict verdict);

std::string describe_totals(const Totals& totals, const VerifyOptions& options,
                            const Terminal& terminal, Voice voice);

}  // namespace make24
