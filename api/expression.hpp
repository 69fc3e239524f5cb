// An expression with no puzzle in mind, for callers who expect an exception and not a verdict.
#pragma once

#include <string>
#include <string_view>

#include "ast/print.hpp"
#include "eval/rules/rules.hpp"
#include "verify/judgement.hpp"

namespace make24 {

/// Throws InputError if it has none.
std::string exact_value(std::string_view expression, const Rules& rules = {});

/// Of what `calculate` gives. `1/0` and `sqrt(2)` have no value, but they have a minimal form.
bool has_minimal_form(const Judgement& result);

/// Throws InputError if it has none.
std::string minimal_form(std::string_view expression, PrintOptions options,
                         const Rules& rules = {});

}  // namespace make24
