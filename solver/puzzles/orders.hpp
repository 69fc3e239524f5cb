// Counting hands where each order of the cards is a hand of its own.
#pragma once

#include <cstdint>
#include <optional>

#include "eval/rules/deck.hpp"

namespace make24 {

/// The different orders of a sorted hand. They must fit 64 bits.
std::uint64_t count_orders(const Hand& sorted);

/// Nothing if they are too many to count in 63 bits.
std::optional<std::uint64_t> count_ordered_hands(const Deck& deck, std::size_t size);

}  // namespace make24
