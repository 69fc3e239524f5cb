// To call a true equation false is the worst fault of an audit. So as in step 4 of the rule for an
// answer, the harmless neighbours are listed and not the harmful ones.
#pragma once

#include "verify/extract/calculations.hpp"

namespace make24::prose {

/// The rule for an answer joins all that may belong together. This is the other reading: without
/// the lines and phrases around its `=`, and without a sign that may be a bullet.
Calculation by_itself(const Tokens& tokens, Calculation calculation);

/// Whether the writer surely states this equation, all of it, as the grammar reads it.
bool is_asserted(const Tokens& tokens, const Calculation& equation);

}  // namespace make24::prose
