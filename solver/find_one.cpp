#include "solver/find_one.hpp"

#include <algorithm>

#include "solver/four_cards.hpp"
#include "solver/meet.hpp"
#include "solver/parts.hpp"
#include "solver/shrink.hpp"

namespace make24 {
namespace {

using Cards = std::span<const Rational>;

/// Up to here the search from the target alone takes a few milliseconds at worst.
constexpr std::size_t kSmallHand = 7;
constexpr std::uint64_t kGuessSeed = 24;

std::optional<Tree> plan_for_all(Cards hand, const Rational& target, Tables& tables);

Tree with_positions(const Tree& plan, std::span<const std::size_t> positions) {
  return plan.renumbered([&](std::uint64_t at) { return positions[at]; });
}

bool search_makes(Cards cards, const Rational& target, Tables& tables) {
  tables.meter().spend(64);
  if (cards.size() == 4 && !four_cards_might_make(cards, target)) return false;
  return tables.with_search(cards, target, [](auto& search, Group& group, const auto& goal) {
    return search.makes(group, goal);
  });
}

std::optional<Tree> plan_by_search(Cards cards, const Rational& target, Tables& tables) {
  return tables.with_search(
      cards, target, [&](auto& search, Group& group, const auto& goal) -> std::optional<Tree> {
        if (!search.makes(group, goal)) return std::nullopt;
        return plan_of(search.witness(group, goal), cards,
                       [&](std::uint64_t number) { return search.groups().card(number); });
      });
}

std::optional<Tree> plan_by_meeting(Cards cards, const Rational& target, Tables& tables) {
  const std::optional<Meeting> meeting =
      meet(cards, target, tables.rules_for(cards, target), tables.meter().budget());
  if (!meeting) return std::nullopt;

  const auto values_at = [&](std::span<const std::size_t> positions) {
    std::vector<Rational> values;
    for (const std::size_t at : positions) values.push_back(cards[at]);
    return values;
  };
  std::vector<Rational> values = values_at(meeting->rest);
  std::vector<Tree> plans(meeting->rest.begin(), meeting->rest.end());
  for (const Meeting::Operand& operand : meeting->operands) {
    const Tree plan = plan_for_all(values_at(operand.positions), operand.value, tables).value();
    values.push_back(operand.value);
    plans.push_back(with_positions(plan, operand.positions));
  }
  return substitute(plan_for_all(values, target, tables).value(), plans);
}

std::optional<Tree> plan_exhaustively(Cards cards, const Rational& target, Tables& tables) {
  if (cards.size() <= kSmallHand || tables.rules().keep_order) {
    return plan_by_search(cards, target, tables);
  }
  return plan_by_meeting(cards, target, tables);
}

/// Sorts the hand for `find`, and undoes that in the plan.
template <typename Finder>
std::optional<Tree> with_sorted(Cards hand, const Rules& rules, Finder find) {
  const Selection all = select_all(hand, rules.keep_order);
  const std::optional<Tree> plan = find(all);
  return plan ? std::optional(with_positions(*plan, all.positions)) : std::nullopt;
}

/// Many cheap guesses before a few dear ones, and in all far less than the full search would cost.
std::size_t count_guesses(std::size_t cards, std::size_t shrunk) {
  const std::size_t spare = cards - shrunk;
  if (spare < 3) return shrunk < kSmallHand ? 2 * spare : spare - 1;
  return shrunk < kSmallHand ? 8 * std::min<std::size_t>(spare, 8)
                             : std::min<std::size_t>(spare, 8);
}

std::optional<Tree> plan_for_selection(const Selection& cards, const Rational& target,
                                       Tables& tables) {
  if (cards.values.size() > kSmallHand) {
    if (height(target) > height_bound(cards.values)) return std::nullopt;
    Random random(kGuessSeed);
    if (std::optional<Tree> plan = guess_plan(cards.values, target, tables, random)) return plan;
    if (!can_exhaust(cards, tables.rules())) throw Stopped{Stop::effort};
  }
  return plan_exhaustively(cards.values, target, tables);
}

std::optional<Tree> plan_for_all(Cards hand, const Rational& target, Tables& tables) {
  return with_sorted(hand, tables.rules(),
                     [&](const Selection& all) { return plan_for_selection(all, target, tables); });
}

/// For a hand with too many selections to try them all: the first few small ones, then guesses on
/// ever more of its last cards.
Tree sample_selections(const Selection& all, const Rational& target, Tables& tables) {
  std::optional<Tree> plan;
  for (std::size_t size = 1; size <= 5 && !plan; ++size) {
    std::size_t tries = size < 5 ? 20'000 : 2'000;
    each_selection(all, size, [&](const Selection& some) {
      plan = plan_by_search(some.values, target, tables);
      if (plan) plan = with_positions(*plan, some.positions);
      return plan || --tries == 0;
    });
  }
  Random random(kGuessSeed);
  for (std::size_t size = kSmallHand; !plan && size < all.values.size();) {
    size = std::min(size + size / 2, all.values.size());
    plan = guess_plan(std::span(all.values).last(size), target, tables, random);
    if (plan) plan = with_positions(*plan, std::span(all.positions).last(size));
  }
  if (!plan) throw Stopped{Stop::effort};
  return *plan;
}

}  // namespace

bool can_exhaust(const Selection& all, const Rules& rules) {
  if (!rules.keep_order) return Parts::count_of(all.values) <= Parts::kMost;
  return all.values.size() <= 16;
}

bool each_allowed_selection(const Selection& all, const Rules& rules,
                            const std::function<bool(const Selection&)>& visit) {
  const std::size_t most = all.values.size();
  for (std::size_t size = rules.use == Use::all ? most : 1; size <= most; ++size) {
    if (each_selection(all, size, visit)) return true;
  }
  return false;
}

std::optional<Tree> guess_plan(Cards hand, const Rational& target, Tables& tables, Random& random) {
  const Rules rules = tables.rules_for(hand, target);
  for (std::size_t size = 5; size < std::min(hand.size(), kSmallHand + 2); ++size) {
    for (std::size_t guesses = count_guesses(hand.size(), size); guesses > 0; --guesses) {
      const auto shrunk = ShrunkPuzzle::from(hand, target, size, rules, random, tables.meter());
      if (!shrunk) continue;
      const auto plan = with_sorted(shrunk->values(), rules, [&](const Selection& all) {
        // With numbers still this large, the larger searches would be slow and hopeless.
        const bool worthwhile =
            size == 5 || fits_fractions(height_bound(all.values) * height(shrunk->target()));
        return worthwhile ? plan_exhaustively(all.values, shrunk->target(), tables) : std::nullopt;
      });
      if (plan) return shrunk->restore(*plan);
    }
  }
  return std::nullopt;
}

std::optional<Tree> find_plan(Cards hand, const Rational& target, Tables& tables) {
  const Rules& rules = tables.rules();
  if (hand.empty()) return std::nullopt;
  if (rules.use == Use::all) return plan_for_all(hand, target, tables);

  const Selection all = select_all(hand, rules.keep_order);
  if (height(target) > height_bound(hand)) return std::nullopt;
  if (!can_exhaust(all, rules)) return sample_selections(all, target, tables);
  std::optional<Tree> plan;
  each_allowed_selection(all, rules, [&](const Selection& some) {
    plan = plan_for_selection(some, target, tables);
    if (plan) plan = with_positions(*plan, some.positions);
    return plan.has_value();
  });
  return plan;
}

Tree with_cards(const Tree& plan, const Hand& cards) {
  return plan.renumbered([&](std::uint64_t at) { return cards[at]; });
}

bool is_solvable(const Hand& cards, const Rational& target, Tables& tables) {
  const std::vector<Rational> hand = values_of(cards);
  if (hand.size() > kSmallHand) return find_plan(hand, target, tables).has_value();
  return each_allowed_selection(
      select_all(hand, tables.rules().keep_order), tables.rules(),
      [&](const Selection& some) { return search_makes(some.values, target, tables); });
}

}  // namespace make24
