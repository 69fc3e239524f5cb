#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "ast/card.hpp"

namespace make24 {

using Hand = std::vector<Card>;

inline constexpr std::size_t kLargestHand = 64;

inline bool is_whole(const Hand& hand) { return std::ranges::all_of(hand, &Card::is_whole); }

/// `3 3 8 8`, `-2 8/3`
std::string print_hand(const Hand& hand);

}  // namespace make24
