#include "solver/large/guess.hpp"

#include <algorithm>

#include "solver/large/shrink.hpp"

namespace make24 {
namespace {

// The sizes that a hand is shrunk to.
constexpr std::size_t kLeastShrunk = 5;
constexpr std::size_t kFirstDear = 7;
constexpr std::size_t kMostShrunk = 8;

/// Many cheap guesses before a few dear ones, and in all far less than the full search would cost.
std::size_t count_guesses(std::size_t cards, std::size_t shrunk) {
  const std::size_t spare = cards - shrunk;
  if (spare < 3) return shrunk < kFirstDear ? 2 * spare : spare - 1;
  return (shrunk < kFirstDear ? 8 : 1) * std::min<std::size_t>(spare, 8);
}

}  // namespace

std::optional<Tree> guess_plan(std::span<const Rational> hand, const Rational& target,
                               Workspace& workspace, Random& random, const Planner& plan_for) {
  const Rules rules = workspace.rules_for(hand, target);
  for (std::size_t size = kLeastShrunk; size < hand.size() && size <= kMostShrunk; ++size) {
    for (std::size_t guesses = count_guesses(hand.size(), size); guesses > 0; --guesses) {
      const auto shrunk = ShrunkPuzzle::from(hand, target, size, rules, random, workspace.meter());
      if (!shrunk) continue;
      // With numbers still this large, the larger searches would be slow and hopeless.
      if (size > kLeastShrunk &&
          !fits_fractions(height_bound(shrunk->values()) * height(shrunk->target())))
        continue;
      if (const auto plan = plan_for(shrunk->values(), shrunk->target()))
        return shrunk->restore(*plan);
    }
  }
  return std::nullopt;
}

std::optional<Tree> guess_selection(const Selection& all, const Rational& target,
                                    Workspace& workspace, Random& random, const Planner& plan_for) {
  std::optional<Tree> plan;
  for (std::size_t size = 1; size <= kLeastShrunk && !plan; ++size) {
    std::size_t tries = size < kLeastShrunk ? 20'000 : 2'000;
    each_selection(all, size, [&](const Selection& some) {
      plan = plan_for(some.values, target);
      if (plan) plan = with_positions(*plan, some.positions);
      return stop_if(plan || --tries == 0);
    });
  }
  for (std::size_t size = kFirstDear; !plan && size < all.values.size();) {
    size = std::min(size + size / 2, all.values.size());
    plan = guess_plan(std::span(all.values).last(size), target, workspace, random, plan_for);
    if (plan) plan = with_positions(*plan, std::span(all.positions).last(size));
  }
  return plan;
}

}  // namespace make24
