#include "solver/large/signed_sum.hpp"

#include <algorithm>
#include <vector>

#include "solver/sort_few.hpp"

namespace make24 {
namespace {

/// Which signs the cards so far have been given. Four states are enough to tell which rows of signs
/// the operators can write.
using SignsSeen = unsigned;
constexpr SignsSeen kPlus = 1;
constexpr SignsSeen kMinus = 2;
constexpr SignsSeen kStates = 4;

Rational sum_of_sizes(std::span<const Rational> cards) {
  Rational sum = 0;
  for (const Rational& card : cards) sum = sum + card.abs();
  return sum;
}

bool may_follow(SignsSeen seen, SignsSeen sign, const Rules& rules) {
  if (sign == kMinus)
    return rules.operators.contains(Operator::subtract) && (!rules.keep_order || seen != 0);
  return rules.operators.contains(Operator::add) || !rules.keep_order || seen != kPlus;
}

struct Term {
  std::size_t at;
  SignsSeen sign;
};

/// Without `+`, the cards to add hide in a subtracted bracket: `a - (b - c - d)`.
Tree plan_of_terms(std::vector<Term> terms, std::span<const Rational> cards, const Rules& rules) {
  const bool adds = rules.operators.contains(Operator::add);
  if (!rules.keep_order) {
    // No step then falls below the last.
    sort_few(terms, [&](Term a, Term b) {
      return a.sign != b.sign ? a.sign < b.sign : cards[a.at] > cards[b.at];
    });
    if (!adds) std::swap(terms[1], terms.back());
  }
  Tree plan = Tree::hole(terms.front().at);
  for (std::size_t next = 1; next < terms.size();) {
    const Term term = terms[next++];
    plan.push_hole(term.at);
    while (!adds && next < terms.size() && terms[next].sign == kPlus) {
      plan.push_hole(terms[next++].at);
      plan.push_operation(Operator::subtract);
    }
    plan.push_operation(term.sign == kPlus ? Operator::add : Operator::subtract);
  }
  return plan;
}

/// For the first few cards, the signs seen and a sum: the fewest cards that make it.
class SumTable {
 public:
  static constexpr std::uint8_t kNever = 128;

  SumTable(std::size_t cards, std::int64_t reach, Budget& budget) : reach_(reach), memory_(budget) {
    memory_.add((cards + 1) * kStates * width());
    cells_.assign((cards + 1) * kStates * width(), kNever);
  }
  std::uint8_t& at(std::size_t cards, SignsSeen seen, std::int64_t sum) {
    return cells_[(cards * kStates + seen) * width() + static_cast<std::size_t>(sum + reach_)];
  }

 private:
  [[nodiscard]] std::size_t width() const { return static_cast<std::size_t>(2 * reach_ + 1); }

  std::int64_t reach_;
  Reservation memory_;
  std::vector<std::uint8_t> cells_;
};

/// A way for one card to lead from one state to the next.
struct Choice {
  SignsSeen before;
  SignsSeen sign;  ///< zero leaves the card out

  [[nodiscard]] std::int64_t change(std::int64_t card) const {
    if (sign == 0) return 0;
    return sign == kPlus ? card : -card;
  }
  [[nodiscard]] int cards() const { return sign == 0 ? 0 : 1; }
};

std::vector<Choice> choices_under(const Rules& rules) {
  std::vector<Choice> choices;
  for (SignsSeen seen = 0; seen < kStates; ++seen) {
    if (rules.use == Use::some) choices.push_back({seen, 0});
    for (const SignsSeen sign : {kPlus, kMinus}) {
      if (may_follow(seen, sign, rules)) choices.push_back({seen, sign});
    }
  }
  return choices;
}

}  // namespace

bool is_signed_sum(std::span<const Rational> cards, const Rules& rules, const Limits& limits) {
  const std::size_t most_bytes =
      std::min<std::size_t>(limits.memory / 2 / (limits.threads + 1), 1U << 27U);
  return !rules.operators.contains(Operator::multiply) &&
         !rules.operators.contains(Operator::divide) && cards.size() >= 2 &&
         std::ranges::all_of(cards, &Rational::is_integer) &&
         (sum_of_sizes(cards) * 2 + 1) * kStates * (cards.size() + 1) <= most_bytes;
}

std::optional<Tree> plan_signed_sum(std::span<const Rational> cards, const Rational& target,
                                    const Rules& rules, Meter& meter) {
  const auto alone = std::ranges::find(cards, target);
  if (rules.use == Use::some && alone != cards.end()) return Tree::hole(alone - cards.begin());
  const Rational reach = sum_of_sizes(cards);
  if (!target.is_integer() || target.abs() > reach) return std::nullopt;
  const auto whole = [](const Rational& value) { return value.to_integer().value_or(0); };

  const std::vector<Choice> choices = choices_under(rules);
  SumTable fewest(cards.size(), whole(reach), meter.budget());
  fewest.at(0, 0, 0) = 0;
  std::int64_t so_far = 0;
  for (std::size_t at = 0; at < cards.size(); so_far += whole(cards[at++].abs())) {
    for (const Choice choice : choices) {
      meter.spend(so_far / 8 + 1);
      const std::uint8_t* from = &fewest.at(at, choice.before, -so_far);
      std::uint8_t* to =
          &fewest.at(at + 1, choice.before | choice.sign, choice.change(whole(cards[at])) - so_far);
      for (std::int64_t i = 0; i <= 2 * so_far; ++i) {
        to[i] = std::min(to[i], static_cast<std::uint8_t>(from[i] + choice.cards()));
      }
    }
  }

  std::int64_t sum = whole(target);
  SignsSeen seen = kPlus | kMinus;
  if (rules.operators.contains(Operator::add) &&
      fewest.at(cards.size(), kPlus, sum) <= fewest.at(cards.size(), seen, sum)) {
    seen = kPlus;
  }
  if (fewest.at(cards.size(), seen, sum) == SumTable::kNever) return std::nullopt;
  std::vector<Term> terms;
  for (std::size_t at = cards.size(); at-- > 0;) {
    const Choice taken = *std::ranges::find_if(choices, [&](Choice choice) {
      const std::int64_t before = sum - choice.change(whole(cards[at]));
      return (choice.before | choice.sign) == seen && std::abs(before) <= so_far &&
             fewest.at(at, choice.before, before) + choice.cards() == fewest.at(at + 1, seen, sum);
    });
    if (taken.sign != 0) terms.insert(terms.begin(), {at, taken.sign});
    sum -= taken.change(whole(cards[at]));
    seen = taken.before;
  }
  return plan_of_terms(std::move(terms), cards, rules);
}

}  // namespace make24
