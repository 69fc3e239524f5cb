#include "solver/general/trees.hpp"

#include <bit>
#include <set>

#include "solver/general/spelling.hpp"

namespace make24::general {
namespace {

// Proving that nothing plainer exists is a whole search for each rarity. Up to the first size that
// is done for all of them, and up to the second for the four operators alone.
constexpr std::size_t kLargestPlainest = 6;
constexpr std::size_t kLargestTriedBasic = 7;
constexpr std::uint64_t kTreeEffort = 32;

/// Applies the operators that turn the goal at `at` into the target.
Tree with_run(Tree tree, const Goals& goals, std::uint32_t at) {
  for (; at != 0; at = goals[at].next) tree.push_operation(goals[at].op);
  return tree;
}

}  // namespace

Rarity least_rarity(Search& search, Group& group, Value target) {
  Rarity rarity = 0;
  while (!search.makes(group, target, rarity)) ++rarity;
  return rarity;
}

/// The small part, and the large one.
std::pair<TreeWriter::Part, TreeWriter::Part> TreeWriter::divide(Part part,
                                                                 const Split& split) const {
  const bool is_last = search_.groups().rules().keep_order && split.side == Side::right;
  std::size_t skipped = is_last ? split.large->size() : 0;
  std::size_t taken = 0;
  std::uint64_t small = 0;
  for (std::size_t at = 0; taken < split.small->size(); ++at) {
    const std::uint64_t place = std::uint64_t{1} << at;
    if ((part.places & place) == 0) continue;
    if (skipped > 0) {
      --skipped;
    } else if (whole_.group->cards[at] == split.small->cards[taken]) {
      small |= place;
      ++taken;
    }
  }
  return {{split.small, small}, {split.large, part.places & ~small}};
}

std::optional<Tree> TreeWriter::find_one(Part part, Value target) {
  Group& group = *part.group;
  Rarity allowance = kAnyRarity;
  if (group.size() <= kLargestPlainest) {
    if (!search_.makes(group, target)) return std::nullopt;
    allowance = least_rarity(search_, group, target);
  } else if (group.size() <= kLargestTriedBasic && search_.makes(group, target, 0)) {
    allowance = 0;
  } else if (const ValueTable* table = group.table.get()) {
    if (!table->has(target, allowance)) return std::nullopt;
  }

  const Goals goals = search_.goals_for(group, target, allowance);
  const std::optional<LastStep> step = search_.find_last_step(group, goals, allowance);
  if (!step) return std::nullopt;
  Tree tree;
  if (step->split == nullptr) {
    list_leaves(part, goals[step->goal].value, step->allowance, [&](const Tree& leaf, Rarity) {
      tree = leaf;
      return Flow::stop;
    });
  } else {
    const auto [small_part, large_part] = divide(part, *step->split);
    const Tree small = find_one(small_part, step->small).value();
    const Tree large = find_one(large_part, step->large.value()).value();
    const Operator op = step->move.op;
    tree = step->move.small_is_left ? Tree(small, op, large) : Tree(large, op, small);
  }
  return with_run(std::move(tree), goals, step->goal);
}

Flow TreeWriter::list_leaves(Part part, Value target, Rarity allowance, RatedTreeVisitor visit) {
  const Group& group = *part.group;
  if (group.size() == 1 && target == group.cards[0])
    return visit(leaves_[static_cast<std::size_t>(std::countr_zero(part.places))], 0);
  for (const Numeral& numeral : numerals_worth(target, group, search_.groups())) {
    const Rarity rarity = rarity_of(numeral, group);
    if (rarity <= allowance && stops(visit(numeral.leaf, rarity))) return Flow::stop;
  }
  return Flow::go_on;
}

Flow TreeWriter::list(Part part, Value target, Rarity allowance, RatedTreeVisitor visit) {
  const Goals goals = search_.goals_for(*part.group, target, allowance);
  for (std::uint32_t at = 0; at < goals.size(); ++at) {
    const auto finish = [&](const Tree& leaf, Rarity rarity) {
      return visit(with_run(leaf, goals, at), rarity + goals[at].rarity);
    };
    if (stops(list_leaves(part, goals[at].value, allowance - goals[at].rarity, finish)))
      return Flow::stop;
  }

  const auto follow = [&](LastStep step) {
    Group& large = *step.split->large;
    if (step.large) {
      if (!search_.makes(large, *step.large, step.allowance)) return Flow::go_on;
      return list_step(part, step, goals, visit);
    }
    std::set<Value> seen;
    Reservation memory(search_.groups().budget());
    return search_.forward().each_value(
        large, step.allowance, Sequence::fixed, [&](Value value, Rarity) {
          if (!search_.gives(step, value, goals) || !seen.insert(value).second) return Flow::go_on;
          memory.add(4 * sizeof value);
          step.large = value;
          return list_step(part, step, goals, visit);
        });
  };
  return search_.each_last_step(*part.group, goals, allowance, OuterSigns::keep, follow);
}

/// A sign that could move to the left operand is listed there. It cannot move to a 0, because `-0`
/// changes nothing.
bool TreeWriter::is_worth_listing(const LastStep& step, const Goals& goals,
                                  bool right_is_negation) const {
  if (every_tree_ || !whole_.group->signs_are_free || !is_basic(step.move.op)) return true;
  const bool left_is_zero = (step.move.small_is_left ? step.small : step.large.value()).is_zero();
  if (right_is_negation) return left_is_zero && traits(step.move.op).precedence != Precedence::sum;
  return left_is_zero || goals[step.goal].op != Operator::negate;
}

Flow TreeWriter::list_step(Part part, const LastStep& step, const Goals& goals,
                           RatedTreeVisitor visit) {
  if (!is_worth_listing(step, goals, false)) return Flow::go_on;
  const Move move = step.move;
  const std::pair<Part, Part> parts = divide(part, *step.split);
  const Rarity allowance = step.allowance + step.small_rarity;
  const bool also_swapped =
      every_tree_ && step.split->side == Side::either && traits(move.op).commutative;

  std::vector<std::pair<Tree, Rarity>> smalls;
  Reservation memory(search_.groups().budget());
  list(parts.first, step.small, allowance, [&](const Tree& small, Rarity rarity) {
    make_room(smalls, 1, memory);
    smalls.emplace_back(small, rarity);
    return Flow::go_on;
  });

  const auto emit = [&](const Tree& left, const Tree& right, Rarity rarity) {
    search_.pace().spend(kTreeEffort);
    if (!is_worth_listing(step, goals, right[right.root()].is(Operator::negate)))
      return Flow::go_on;
    return visit(with_run(Tree(left, move.op, right), goals, step.goal),
                 rarity + move.rarity + goals[step.goal].rarity);
  };
  return list(parts.second, step.large.value(), step.allowance, [&](const Tree& large, Rarity own) {
    for (const auto& [small, more] : smalls) {
      if (own + more > allowance) continue;
      if (!move.small_is_left && stops(emit(large, small, own + more))) return Flow::stop;
      if ((move.small_is_left || also_swapped) && stops(emit(small, large, own + more)))
        return Flow::stop;
    }
    return Flow::go_on;
  });
}

}  // namespace make24::general
