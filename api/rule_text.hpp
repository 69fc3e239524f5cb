// Decks, ranges and sets of operators from text. Each reader throws InputError on bad input.
#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "api/option.hpp"
#include "eval/rules/game.hpp"

namespace make24 {

/// The two ends of `1-13`, or twice the whole of `25`. A leading minus belongs to the number.
std::pair<std::string_view, std::string_view> split_range(std::string_view text);

/// `1-9,25,50` or `1-6x3,7-10x4`. The runs may overlap.
std::vector<Deck::Run> read_ranks(std::string_view text);

/// `101-999`
TargetRange read_targets(std::string_view text);

/// `+-*/`
OperatorSet read_operators(std::string_view text);

/// `power,sqrt`, `all` or `none`
Extras read_extras(OptionValue value);

}  // namespace make24
