// Lists of solutions: those with the fewest cards first, and of them the plainest.
#include <algorithm>

#include "solver/general/general.hpp"
#include "solver/general/solver.hpp"
#include "solver/general/spelling.hpp"
#include "solver/general/trees.hpp"

namespace make24::general {
namespace {

/// Up to this many cards, all the plainest solutions are compared to choose the first few.
constexpr std::size_t kLargestSortedForFirst = 5;
/// How many rarities are listed one by one in the hope of filling a limit, before all the rest.
constexpr Rarity kMostRounds = 8;
/// How much rarer than the plainest solution a plain one may be.
constexpr Rarity kPlainSlack = 2;
constexpr std::size_t kAlwaysListed = 4;
constexpr double kMostExpressionsListed = 6.2e8;

/// Of a tree that spends so many cards.
Rarity rarity_of(const Tree& tree, std::size_t cards) {
  auto rarity = static_cast<Rarity>(cards - tree.count_numbers()) * kJoinRarity;
  for (const Node& node : tree.nodes()) {
    if (!node.is_leaf()) rarity += general::rarity_of(node.op);
    if (has_point(tree, node)) rarity += kPointRarity;
  }
  return rarity;
}

SolutionList::Tier tier_of(std::size_t cards, Rarity rarity) {
  return static_cast<SolutionList::Tier>(cards << 16U) + static_cast<SolutionList::Tier>(rarity);
}

/// The choices of one number of cards that make the target.
class Choices {
 public:
  Choices(const Puzzle& puzzle, Solver& solver, std::size_t size) : search_(solver.search()) {
    Groups& groups = search_.groups();
    target_ = groups.arithmetic().value_of(puzzle.target);
    solver.each_choice_of(size, [&](const Selection& some) {
      search_.pace().spend(16);
      Group& group = groups.of(some.values);
      if (search_.makes(group, target_))
        made_.emplace_back(&group, card_leaves(some, puzzle.cards));
      return Flow::go_on;
    });
  }

  [[nodiscard]] bool empty() const { return made_.empty(); }

  Rarity least_rarity() {
    Rarity least = kAnyRarity;
    for (const auto& each : made_)
      least = std::min(least, general::least_rarity(search_, *each.first, target_));
    return least;
  }

  Flow list(Rarity allowance, bool every_tree, RatedTreeVisitor visit) {
    for (const auto& [group, leaves] : made_) {
      if (stops(TreeWriter(search_, *group, leaves).list(target_, allowance, every_tree, visit)))
        return Flow::stop;
    }
    return Flow::go_on;
  }

 private:
  Search& search_;
  Value target_;
  std::vector<std::pair<Group*, std::vector<Tree>>> made_;
};

class Lister {
 public:
  Lister(const Puzzle& puzzle, const SolveOptions& options, Workspace& workspace,
         SolutionList& list)
      : puzzle_(puzzle),
        options_(options),
        rules_(workspace.rules()),
        solver_(Solver::of(workspace, values_of(puzzle.cards))),
        list_(list),
        every_tree_(list.level() == Distinct::trees) {}

  Listed run() {
    const std::size_t cards = puzzle_.cards.size();
    const bool can_sort =
        (options_.most() < SIZE_MAX && cards <= kLargestSortedForFirst) ||
        (options_.most() > 1 && general::can_list(puzzle_.cards, rules_, list_.level()));
    std::size_t size = fewest_cards(rules_, cards);
    if (!can_sort) {
      // One solution is far quicker to find, or to rule out, than the start of a list.
      while (size <= cards && !add_one(size)) ++size;
      if (size <= cards && options_.most() == 1) return Listed::some;
      if (size <= cards && !options_.limit) return Listed::one_of_too_many;
    }
    for (; size <= cards; ++size) {
      if (stops(can_sort ? add_plainest(size) : add_any(size))) return Listed::some;
    }
    if (list_.size() == 0) solver_.vouch_for_failure();
    return Listed::all;
  }

 private:
  bool add_one(std::size_t size) {
    return stops(solver_.each_choice_of(size, [&](const Selection& some) {
      const auto tree = solver_.find_one(some, puzzle_.target, card_leaves(some, puzzle_.cards));
      if (tree) list_.add(*tree, tier_of(size, rarity_of(*tree, size)));
      return stop_if(tree.has_value());
    }));
  }

  /// Goes one past the limit, to learn whether that was all.
  Flow add_any(std::size_t size) {
    Search& search = solver_.search();
    const Value target = search.groups().arithmetic().value_of(puzzle_.target);
    return solver_.each_choice_of(size, [&](const Selection& some) {
      TreeWriter writer(search, search.groups().of(some.values), card_leaves(some, puzzle_.cards));
      return writer.list(target, kAnyRarity, every_tree_, [&](const Tree& tree, Rarity rarity) {
        list_.add(tree, tier_of(size, rarity));
        return stop_if(list_.size() > options_.most());
      });
    });
  }

  /// One rarity at a time, until the list is long enough.
  Flow add_plainest(std::size_t size) {
    Choices choices(puzzle_, solver_, size);
    if (choices.empty()) return Flow::go_on;
    // With minus signs one class has trees of several rarities. So that it gets the same place with
    // a limit as without, a whole list goes through the same rounds.
    const bool at_once = options_.most() == SIZE_MAX && !rules_.allows(Operator::negate);
    const Rarity least = at_once ? kAnyRarity : choices.least_rarity();
    for (Rarity listed = -1; listed < kAnyRarity;) {
      const Rarity allowance =
          listed < least + kMostRounds ? std::max(least, listed + 1) : kAnyRarity;
      choices.list(allowance, every_tree_, [&](const Tree& tree, Rarity rarity) {
        if (rarity > listed) list_.add(tree, tier_of(size, rarity));
        return Flow::go_on;
      });
      if (options_.first || list_.size() > options_.most()) return Flow::stop;
      listed = allowance;
    }
    return Flow::go_on;
  }

  const Puzzle& puzzle_;
  const SolveOptions& options_;
  const Rules& rules_;
  Solver& solver_;
  SolutionList& list_;
  bool every_tree_;
};

}  // namespace

Listed collect_solutions(const Puzzle& puzzle, const SolveOptions& options, Workspace& workspace,
                         SolutionList& list) {
  return Lister(puzzle, options, workspace, list).run();
}

void each_plain_solution(const Puzzle& puzzle, Workspace& workspace, PlainVisitor visit) {
  Solver& solver = Solver::of(workspace, values_of(puzzle.cards));
  Search& search = solver.search();
  const Value target = search.groups().arithmetic().value_of(puzzle.target);
  solver.each_choice([&](const Selection& some) {
    const std::vector<Tree> leaves = card_leaves(some, puzzle.cards);
    if (puzzle.cards.size() > kLargestSortedForFirst) {
      const std::optional<Tree> tree = solver.find_one(some, puzzle.target, leaves);
      if (tree) visit(some, *tree, rarity_of(*tree, leaves.size()));
      return stop_if(tree.has_value());
    }
    Group& group = search.groups().of(some.values);
    if (!search.makes(group, target)) return Flow::go_on;
    const Rarity allowance = least_rarity(search, group, target) + kPlainSlack;
    return TreeWriter(search, group, leaves)
        .list(target, allowance, true, [&](const Tree& tree, Rarity rarity) {
          visit(some, tree, rarity);
          return Flow::go_on;
        });
  });
}

/// By a rough count of the expressions, of which some share are solutions.
bool can_list(const Hand& cards, const Rules& rules, Distinct level) {
  if (cards.size() <= kAlwaysListed) return true;
  const Moves moves(rules);
  // In percent: what one more card multiplies the count by, in one order of the cards. It brings
  // an operator of two operands, and two places for those of one.
  const std::uint64_t runs = 10 + (level == Distinct::trees ? 7 : 5) * moves.unary().size();
  const std::uint64_t numerals = rules.allows(Extra::point) ? 2 : 1;
  const std::uint64_t growth = 3 * moves.binary(Side::left).size() * runs * runs * numerals;
  double expressions = rules.keep_order ? 1 : count_orders<double>(cards);
  for (std::size_t card = 1; card < cards.size(); ++card)
    expressions *= static_cast<double>(growth) / 100;
  return expressions <= kMostExpressionsListed;
}

}  // namespace make24::general
