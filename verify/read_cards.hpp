// Finding the negative and fractional cards in an answer. The parser reads `(8/3)` as a division,
// and only the hand can tell that it is one card.
#pragma once

#include <functional>

#include "ast/hand.hpp"
#include "ast/tree.hpp"
#include "support/work/flow.hpp"

namespace make24 {

enum class ReadingsEnd : std::uint8_t { stopped, all_seen, too_many };

/// Visits the readings of `answer` in which every number is a card of its own, the likeliest first.
/// There are several where 8, 3 and 8/3 are all cards. All have the value of `answer`. With
/// `spells`, a number may also be written with several cards, which is the caller's to check.
/// Says how the visits ended.
ReadingsEnd each_card_reading(const Tree& answer, const Hand& cards, bool spells,
                              const std::function<Flow(const Tree&)>& visit);

/// The likeliest reading, whether or not it has the right cards.
Tree likeliest_reading(const Tree& answer, const Hand& cards);

}  // namespace make24
