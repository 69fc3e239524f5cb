#include "solver/puzzles/stable_rating.hpp"

#include <bit>

#include "solver/strategy.hpp"

namespace make24 {
namespace {

/// A sum of solution trees, in which a lone card counts `kOneTree`. Seven cards have fewer than
/// 2^32 trees, so the product of two parts' ease fits.
using Ease = __uint128_t;
constexpr unsigned kEaseBits = 46;
constexpr Ease kOneTree = Ease{1} << kEaseBits;
constexpr std::size_t kMostCardsWeighed = 7;

/// Roughly in the order in which pupils meet them. Any later extra follows these eight.
constexpr auto kExtrasByHardness = [] {
  std::array<Extra, kExtraNames.size()> extras{
      Extra::join,  Extra::negation,         Extra::sqrt,        Extra::power, Extra::factorial,
      Extra::point, Extra::double_factorial, Extra::zero_to_zero};
  for (std::size_t at = 8; at < extras.size(); ++at) extras[at] = static_cast<Extra>(at);
  return extras;
}();

std::uint64_t whole_root(std::uint64_t square) {
  std::uint64_t root = std::uint64_t{1} << (std::bit_width(square) / 2 + 1);
  while (root > square / root) root = (root + square / root) / 2;
  return root;
}

[[gnu::noinline]] std::uint64_t capped_height(const Rational& value) {
  constexpr std::int64_t kCap = INT32_MAX;
  return static_cast<std::uint64_t>(std::min(height(value).to_integer().value_or(kCap), kCap));
}

/// Divides by the height to the power 3/4. Each root has 16 binary places.
[[gnu::noinline]] Ease discount(Ease ease, const Rational& result) {
  const std::uint64_t root = whole_root(capped_height(result) << 32U);
  return (ease << 32U) / (Ease{root} * whole_root(root << 16U));
}

template <typename Number>
Ease ease_of_goal(Search<Number>& search, Group& group, const Number& goal);

/// Out of line, or the search would hold a copy for each operator.
template <typename Number>
[[gnu::noinline]] Ease ease_of_step(Search<Number>& search, const LastStep<Number>& step) {
  Ease ease = ease_of_goal(search, *step.split.small, step.known) *
                  ease_of_goal(search, *step.split.large, step.other) >>
              kEaseBits;
  const Number& divisor = step.move.known == KnownSide::left ? step.other : step.known;
  const bool is_obvious = step.known == step.other || divisor.to_integer() == 1;
  if (step.move.op == Operator::divide && !is_obvious) ease /= 4;
  return step.move.known == KnownSide::either ? 2 * ease : ease;
}

template <typename Number>
Ease ease_of_goal(Search<Number>& search, Group& group, const Number& goal) {
  if (group.size == 1) return kOneTree;
  Ease sum = 0;
  search.each_last_step(group, goal, true, [&](const LastStep<Number>& step) {
    sum += ease_of_step(search, step);
    return Flow::go_on;
  });
  return discount(sum, Rational(goal));
}

Ease ease_of_puzzle(const Puzzle& puzzle, Workspace& workspace) {
  const bool ordered = workspace.rules().keep_order;
  Ease ease = 0;
  const auto add = [&](const Selection& some) {
    std::size_t orders = 1;
    for (std::size_t at = 0, alike = 0; at < some.values.size() && !ordered; ++at) {
      alike = at > 0 && some.values[at] == some.values[at - 1] ? alike + 1 : 1;
      orders = orders * (at + 1) / alike;
    }
    const auto weigh = [](auto& search, Group& group, const auto& goal) {
      return search.makes(group, goal) ? ease_of_goal(search, group, goal) : 0;
    };
    ease += workspace.with_search(some.values, puzzle.target, weigh) / orders;
    return Flow::go_on;
  };
  each_allowed_selection(select_all(values_of(puzzle.cards), ordered), workspace.rules(), add);
  return ease;
}

/// Where the trees cannot be weighed, larger numbers count as harder.
std::uint64_t size_of_numbers(const Puzzle& puzzle) {
  std::uint64_t size = capped_height(puzzle.target);
  for (const Card card : puzzle.cards) size += capped_height(card);
  return size;
}

}  // namespace

StableRater::StableRater(const Rules& rules, Budget& budget) {
  Rules rung = rules;
  rung.max_step = rules.steps().max_step;
  rung.extras = {};
  rungs_.emplace_back(rung, budget);
  for (const Extra extra : kExtrasByHardness) {
    if (!rules.extras.contains(extra)) continue;
    rung.extras.insert(extra);
    rungs_.emplace_back(rung, budget);
  }
}

std::optional<StableRating> StableRater::rate(const Puzzle& puzzle, unsigned worker) {
  for (std::size_t rung = 0; rung < rungs_.size(); ++rung) {
    Workspace& workspace = rungs_[rung].of(worker);
    if (!is_solvable(puzzle.cards, puzzle.target, workspace)) continue;
    if (rung > 0 || puzzle.cards.size() > kMostCardsWeighed) {
      return StableRating{rung, size_of_numbers(puzzle)};
    }
    return StableRating{0, ~ease_of_puzzle(puzzle, workspace)};
  }
  return std::nullopt;
}

}  // namespace make24
