// Decks, ranges and sets of operators from text. Each reader throws InputError on bad input.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rules/game.hpp"

namespace make24 {

/// `1-9,25,50`. The runs may overlap.
std::vector<Deck::Run> read_ranks(std::string_view text);

/// `101-999`
TargetRange read_targets(std::string_view text);

/// `+-*/`
OperatorSet read_operators(std::string_view text);

}  // namespace make24
