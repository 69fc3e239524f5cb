// Whether an expression uses the cards that were dealt.
#pragma once

#include <optional>
#include <string>

#include "ast/tree.hpp"
#include "rules/rules.hpp"

namespace make24 {

struct CardFault {
  std::string message;
  std::optional<Span> place;
};

std::optional<CardFault> check_cards(const Tree& tree, const Hand& cards, const Rules& rules);

}  // namespace make24
