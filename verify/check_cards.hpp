// Whether an expression uses the cards that were dealt.
#pragma once

#include "eval/rules/rules.hpp"
#include "verify/judgement.hpp"

namespace make24 {

/// Looks for a fault in `tree`, and records it in `judgement`. Returns whether there is one.
bool reject_cards(Judgement& judgement, const Tree& tree, const Hand& cards, const Rules& rules);

}  // namespace make24
