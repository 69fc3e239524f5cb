#include "solver/strategy.hpp"

#include <algorithm>

#include "eval/evaluate.hpp"
#include "solver/classic/all_values.hpp"
#include "solver/classic/four_cards.hpp"
#include "solver/general/general.hpp"
#include "solver/large/bounds.hpp"
#include "solver/large/closest.hpp"
#include "solver/large/guess.hpp"
#include "solver/large/meet_in_middle.hpp"
#include "solver/large/parts.hpp"
#include "solver/large/signed_sum.hpp"
#include "solver/listing/list_in_parallel.hpp"
#include "solver/listing/regroup.hpp"
#include "solver/listing/tree_lister.hpp"
#include "solver/target_strategy.hpp"

namespace make24 {
namespace {

using Cards = std::span<const Rational>;

/// Up to here the search from the target alone takes a few milliseconds at worst.
constexpr std::size_t kSmallHand = 7;
// Up to these sizes the whole list is cheap, so that the first few are truly the simplest.
constexpr std::size_t kLargestSortedForFirst = 5;
constexpr std::size_t kLargestSortedForNaturalFirst = 6;
constexpr std::size_t kLargestSortedForLimit = 7;
/// The most parts of a hand for which a list cut short by a limit is worth trying to finish.
constexpr std::uint64_t kMostPartsListed = 1U << 10U;
/// No larger hand is ever listed; see `can_list`.
constexpr std::size_t kLargestListed = 10;
/// Up to here, to look at every value is as quick a way to the closest as any.
constexpr std::size_t kLargestScanned = 6;
/// Up to here, a search ends too soon for bounds to be worth working out.
constexpr std::size_t kLargestUnbounded = 6;
constexpr std::uint64_t kGuessSeed = 24;
/// Guesses in a row that may bring nothing new.
constexpr int kMostMisses = 8;

// ---- One solution

/// Whether a search of every expression could ever finish.
bool can_exhaust(Cards sorted, const Rules& rules) {
  if (!rules.keep_order) return Parts::count_of(sorted) <= Parts::kMost;
  return sorted.size() <= 16;
}

/// Whether the search from the target would need `Rational`, for long enough to matter.
bool has_slow_numbers(Cards cards, const Rational& target) {
  return cards.size() >= 6 && !fits_long_fractions(height_bound(cards) * height(target));
}

bool has_meeting(Cards sorted, const Rational& target, Workspace& workspace) {
  return meet_in_middle(sorted, target, workspace.rules_for(sorted, target),
                        workspace.meter().budget(), Wanted::any)
      .has_value();
}

/// Large numbers seldom have a solution, and meeting in the middle shows that far sooner.
bool small_hand_might_make(Cards sorted, const Rational& target, Workspace& workspace) {
  if (sorted.size() == 4) return four_cards_might_make(sorted, target);
  return workspace.rules().keep_order || !has_slow_numbers(sorted, target) ||
         has_meeting(sorted, target, workspace);
}

bool obeys_rules(const Tree& plan, Cards hand, const Rules& rules) {
  return !evaluate(plan.filled([&](std::size_t at) { return hand[at].to_card().value(); }),
                   rules.steps())
              .forbidden_step;
}

/// Takes cards that are sorted unless their order is kept, and uses them all.
using Engine = std::optional<Tree> (*)(Cards sorted, const Rational& target, Workspace& workspace);

/// Sorts a hand for `engine`, and undoes that in the plan.
Planner planner(Engine engine, Workspace& workspace) {
  return [engine, &workspace](Cards hand, const Rational& target) {
    const Selection all = select_all(hand, workspace.rules().keep_order);
    const std::optional<Tree> plan = engine(all.values, target, workspace);
    return plan ? std::optional(with_positions(*plan, all.positions)) : std::nullopt;
  };
}

std::optional<Tree> plan_exhaustively(Cards sorted, const Rational& target, Workspace& workspace) {
  if (sorted.size() <= kSmallHand || workspace.rules().keep_order) {
    if (!small_hand_might_make(sorted, target, workspace)) return std::nullopt;
    return workspace.find_plan(sorted, target);
  }
  const std::optional<Meeting> meeting = meet_in_middle(
      sorted, target, workspace.rules_for(sorted, target), workspace.meter().budget());
  if (!meeting) return std::nullopt;
  return plan_of_meeting(*meeting, sorted, target, planner(plan_with_every_card, workspace));
}

std::optional<Tree> plan_by_luck(Cards hand, const Rational& target, Workspace& workspace,
                                 Random& random) {
  return guess_plan(hand, target, workspace, random, planner(plan_exhaustively, workspace));
}

std::optional<Tree> first_guess(Cards sorted, const Rational& target, Workspace& workspace) {
  Random random(kGuessSeed);
  return plan_by_luck(sorted, target, workspace, random);
}

bool suits_signed_sum(Cards hand, Workspace& workspace) {
  return hand.size() > kSmallHand &&
         is_signed_sum(hand, workspace.rules(), workspace.meter().budget().limits());
}

/// Tries the selections that the rules allow, the smallest first.
std::optional<Tree> plan_by_selections(Cards hand, const Rational& target, Workspace& workspace) {
  const Rules& rules = workspace.rules();
  const Selection all = select_all(hand, rules.keep_order);
  std::optional<Tree> plan;
  if (rules.use == Use::some && !can_exhaust(all.values, rules)) {
    Random random(kGuessSeed);
    plan = guess_selection(all, target, workspace, random, planner(plan_exhaustively, workspace));
    if (!plan) throw Stopped{Stop::effort};
    return plan;
  }
  each_allowed_selection(all, rules, [&](const Selection& some) {
    plan = plan_with_every_card(some.values, target, workspace);
    if (plan) plan = with_positions(*plan, some.positions);
    return stop_if(plan.has_value());
  });
  return plan;
}

// ---- Many solutions

/// Goes one past `most`, to learn whether that was all.
Listed list_up_to(std::size_t most, const Puzzle& puzzle, Workspace& workspace,
                  SolutionList& list) {
  const Budget& budget = workspace.meter().budget();
  if (most == SIZE_MAX && !is_small_hand(puzzle.cards) && budget.limits().threads > 1 &&
      !budget.in_loop()) {
    list_in_parallel(puzzle, workspace, list);
    return Listed::all;
  }
  const auto add = [&](const Tree& tree) {
    list.add(tree);
    return stop_if(list.size() > most);
  };
  const Flow flow = list_by_search(puzzle, list.level() == Distinct::trees, workspace, add);
  return stops(flow) ? Listed::some : Listed::all;
}

void guess_up_to(std::size_t most, int most_misses, const Puzzle& puzzle, Workspace& workspace,
                 SolutionList& list) {
  const std::vector<Rational> hand = values_of(puzzle.cards);
  Random random(0);
  for (int misses = 0; list.size() < most && misses < most_misses;) {
    workspace.trim();
    const std::optional<Tree> plan = plan_by_luck(hand, puzzle.target, workspace, random);
    misses = plan && list.add(with_cards(*plan, puzzle.cards)) ? 0 : misses + 1;
  }
}

/// Adds other solutions with the cards of one, among which to find a natural one. Guesses suit
/// that well, as they keep the numbers small.
void add_rivals(const Tree& solution, const Rational& target, Workspace& workspace,
                SolutionList& list) {
  constexpr std::size_t kListed = 300;
  constexpr std::size_t kGuessed = 24;
  Puzzle used{{}, target};
  for (const Node& node : solution.nodes()) {
    if (node.is_leaf()) used.cards.push_back(solution.card(node));
  }
  if (used.cards.size() <= kLargestSortedForNaturalFirst) {
    list_up_to(SIZE_MAX, used, workspace, list);
    return;
  }
  if (is_small_hand(used.cards)) list_up_to(kListed, used, workspace, list);
  guess_up_to(list.size() + kGuessed, kMostMisses / 2, used, workspace, list);
}

std::size_t largest_listed_whole(const SolveOptions& options) {
  if (!options.first) return kLargestSortedForLimit;
  return options.order == Order::natural ? kLargestSortedForNaturalFirst : kLargestSortedForFirst;
}

// ---- The closest value

/// Whether tables for half of the hand are small enough to be worth filling.
bool has_small_halves(Cards sorted, const Rules& rules) {
  return rules.keep_order ? sorted.size() <= 14
                          : sorted.size() <= 12 && Parts::count_of(sorted) <= 1U << 10U;
}

}  // namespace

bool is_small_hand(const Hand& cards) { return cards.size() <= kSmallHand; }

bool is_solvable(const Hand& cards, const Rational& target, Workspace& workspace) {
  if (workspace.rules().are_general()) return general::is_solvable(cards, target, workspace);
  if (!is_small_hand(cards)) return find_plan(values_of(cards), target, workspace).has_value();
  return stops(each_allowed_selection(cards, workspace.rules(), [&](const Selection& some) {
    workspace.meter().spend(64);
    return stop_if(small_hand_might_make(some.values, target, workspace) &&
                   workspace.makes(some.values, target));
  }));
}

bool makes_hard_target(const Hand& cards, const Rational& target, Workspace& workspace) {
  const Rules& rules = workspace.rules();
  const Selection all = select_all(values_of(cards), rules.keep_order);
  if (is_small_hand(cards) || rules.keep_order || cards.size() > kLargestListed + 2 ||
      suits_signed_sum(all.values, workspace)) {
    return is_solvable(cards, target, workspace);
  }
  // The more cards, the likelier a solution.
  const auto if_made = [&](const Selection& some) {
    if (is_out_of_bounds(some.values, target, rules)) return Flow::go_on;
    return stop_if(some.values.size() > kSmallHand
                       ? has_meeting(some.values, target, workspace)
                       : plan_exhaustively(some.values, target, workspace).has_value());
  };
  for (std::size_t size = cards.size(); size >= fewest_cards(rules, cards.size()); --size) {
    if (stops(each_selection(all, size, if_made))) return true;
  }
  return false;
}

std::optional<Tree> plan_with_every_card(Cards sorted, const Rational& target,
                                         Workspace& workspace) {
  if (sorted.size() > kSmallHand) {
    if (is_out_of_bounds(sorted, target, workspace.rules())) return std::nullopt;
    if (std::optional<Tree> plan = first_guess(sorted, target, workspace)) return plan;
    if (!can_exhaust(sorted, workspace.rules())) throw Stopped{Stop::effort};
  }
  return plan_exhaustively(sorted, target, workspace);
}

std::optional<Tree> find_plan(Cards hand, const Rational& target, Workspace& workspace) {
  assert(hand.size() <= kLargestHand);
  if (hand.empty()) return std::nullopt;
  const Rules& rules = workspace.rules();
  if (rules.are_general()) return general::find_plan(hand, target, workspace);
  if (hand.size() > kLargestUnbounded && is_out_of_bounds(hand, target, rules)) return std::nullopt;
  if (suits_signed_sum(hand, workspace)) {
    std::optional<Tree> sum = plan_signed_sum(hand, target, rules, workspace.meter());
    if (!sum || obeys_rules(*sum, hand, rules)) return sum;
  }
  return plan_by_selections(hand, target, workspace);
}

std::optional<Tree> find_plan_to_rate(Cards hand, const Rational& target, Workspace& workspace) {
  constexpr std::size_t kLargestSearched = 10;
  std::optional<Tree> plan = find_plan(hand, target, workspace);
  if (!plan || !suits_signed_sum(hand, workspace)) return plan;
  if (hand.size() <= kLargestSearched) return plan_by_selections(hand, target, workspace);
  if (workspace.rules().use == Use::some) return plan;
  return planner(first_guess, workspace)(hand, target).value_or(*plan);
}

Listed collect_solutions(const Puzzle& puzzle, const SolveOptions& options, Workspace& workspace,
                         SolutionList& list, const TargetSurvey* survey) {
  if (workspace.rules().are_general())
    return general::collect_solutions(puzzle, options, workspace, list);

  // 1. A small hand is listed whole.
  if (puzzle.cards.size() <= largest_listed_whole(options)) {
    if (puzzle.cards.size() >= 6 && has_slow_numbers(values_of(puzzle.cards), puzzle.target) &&
        !is_solvable(puzzle.cards, puzzle.target, workspace)) {
      return Listed::all;
    }
    return list_up_to(SIZE_MAX, puzzle, workspace, list);
  }

  // 2. One solution is far quicker to find, or to rule out, than the start of a list.
  const std::vector<Rational> hand = values_of(puzzle.cards);
  const std::optional<Tree> plan = survey != nullptr ? survey->find_plan(puzzle.target, workspace)
                                                     : find_plan(hand, puzzle.target, workspace);
  if (!plan) return Listed::all;
  const Tree solution = with_cards(*plan, puzzle.cards);
  list.add(solution);
  if (options.order == Order::natural) add_rivals(solution, puzzle.target, workspace, list);
  const std::size_t most = options.most();
  if (most == 1) return Listed::some;

  // 3. The rest are listed where that can end.
  if (can_list(puzzle.cards, workspace.rules(), options.distinct)) {
    return list_up_to(most, puzzle, workspace, list);
  }
  if (!options.limit) return Listed::one_of_too_many;

  // 4. Otherwise they are guessed. If the guesses run dry, there are few enough to try a list.
  guess_up_to(most, kMostMisses, puzzle, workspace, list);
  if (list.size() >= most) return Listed::some;
  if (Parts::count_of(select_all(hand, false).values) > kMostPartsListed)
    throw Stopped{Stop::effort};
  return list_up_to(most, puzzle, workspace, list);
}

bool can_list(const Hand& cards, const Rules& rules, Distinct level) {
  if (rules.are_general()) return general::can_list(cards, rules, level);
  const bool every_tree = level == Distinct::trees || needs_every_grouping(cards, rules);
  // Each card multiplies the expressions of one order by about this much.
  const std::uint64_t growth = every_tree ? 14 : 5;
  const std::size_t largest_unequal = every_tree ? 7 : 8;
  if (cards.size() <= largest_unequal) return true;
  if (cards.size() > kLargestListed) return false;

  std::uint64_t allowed = 1;
  for (std::size_t count = 1; count <= largest_unequal; ++count) allowed *= count * growth;
  std::uint64_t expressions = rules.keep_order ? 1 : count_orders<std::uint64_t>(cards);
  for (std::size_t count = 0; count < cards.size(); ++count) expressions *= growth;
  return expressions <= allowed;
}

void find_closest(const Puzzle& puzzle, Workspace& workspace, std::optional<Closest>& best) {
  const Rules& rules = workspace.rules();
  if (rules.are_general()) return general::find_closest(puzzle, workspace, best);
  const Selection all = select_all(values_of(puzzle.cards), rules.keep_order);
  if (!can_exhaust(all.values, rules)) throw Stopped{Stop::effort};
  if (all.values.size() > kLargestScanned && has_small_halves(all.values, rules) &&
      can_meet_for_closest(puzzle)) {
    return meet_for_closest(puzzle, workspace, best);
  }
  scan_for_closest(puzzle, workspace, best);
}

}  // namespace make24
