#include "solver/large/bounds.hpp"

#include <algorithm>

#include "solver/classic/fraction.hpp"

namespace make24 {
namespace {

/// Of all sums and products of cards that are 1, or at least 2. A 1 can be multiplied away, and a
/// product of the others is no less than their sum.
Rational least_without_inverses(std::span<const Rational> cards) {
  Rational sum = 0;
  for (const Rational& card : cards) sum = card == 1 ? sum : sum + card;
  return std::max<Rational>(sum, 1);
}

/// Products and quotients bring no factor that the cards' terms lack.
bool has_foreign_factor(std::span<const Rational> cards, const Rational& target) {
  Rational factors = 1;
  for (const Rational& card : cards) factors = factors * card.numerator() * card.denominator();
  return !target.is_zero() && !(factors / (target.numerator() * target.denominator())).is_integer();
}

/// Whether the target has a sign, a size or a term that the missing operators could give.
bool needs_missing_operator(std::span<const Rational> cards, const Rational& target,
                            const Rules& rules) {
  using enum Operator;
  const OperatorSet ops = rules.operators;
  const bool all_whole = std::ranges::all_of(cards, &Rational::is_integer);
  if (!ops.contains(divide) && all_whole && !target.is_integer()) return true;
  if (ops.contains(subtract)) return false;
  if (!ops.contains(add) && has_foreign_factor(cards, target)) return true;
  const Rational least = std::ranges::min(cards);
  if (least.sign() >= 0 && target.sign() < least.sign()) return true;
  return !ops.contains(divide) && all_whole && least.sign() > 0 &&
         target < (rules.use == Use::all ? least_without_inverses(cards) : least);
}

}  // namespace

bool is_out_of_bounds(std::span<const Rational> cards, const Rational& target, const Rules& rules) {
  // A card on its own is no step, and so obeys any rules.
  const bool may_stand_alone = cards.size() == 1 || rules.use == Use::some;
  if (may_stand_alone && std::ranges::find(cards, target) != cards.end()) return false;
  return !allows(rules.steps(), target) || height(target) > height_bound(cards) ||
         needs_missing_operator(cards, target, rules);
}

}  // namespace make24
