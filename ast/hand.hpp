#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace make24 {

using Card = std::uint64_t;
using Hand = std::vector<Card>;

inline constexpr Card kLargestCard = 1'000'000'000'000'000'000;
inline constexpr std::size_t kLargestHand = 64;

/// `3 3 8 8`
std::string print_hand(const Hand& hand);

}  // namespace make24
