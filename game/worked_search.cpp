#include "game/worked_search.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "eval/rules/numerals.hpp"
#include "game/plan.hpp"
#include "solver/can_reach.hpp"
#include "support/work/budget.hpp"
#include "support/work/random.hpp"
#include "verify/way_on.hpp"

namespace make24 {
namespace {

using From = std::optional<std::size_t>;

/// How good a result looks to a player who knows no labels, the best first.
enum class Promise : std::uint8_t { wins, divides_target, below_target, whole, fraction };

struct Attempt {
  Promise promise;
  std::uint64_t lot;  ///< breaks ties
  Step step;
  Move move;
};

class Explorer {
 public:
  Explorer(const Puzzle& puzzle, const Rules& rules, const SearchOptions& options,
           std::uint64_t seed, const Limits& limits)
      : rules_(rules), options_(options), limits_(limits), random_(seed), found_{puzzle} {
    for (const Card card : puzzle.cards) dealt_.push_back({card, dealt_.size()});
    note_if_new(dealt_);
    // As in the solver: where signs can move, no solution needs a negative step.
    skips_negatives_ = !rules.are_general() && rules.signs_can_move() && target().sign() >= 0 &&
                       std::ranges::none_of(puzzle.cards, &Card::is_negative);
  }

  WorkedSearch run() && {
    const Solutions known = solve(found_.puzzle, rules_, {.first = true}, limits_);
    if (!known.solvable) throw Stopped{known.stop};
    if (*known.solvable) found_.solution = known.trees.front().unpack();

    // The search only combines cards, so it would miss a card that is the target as it stands.
    const bool needs_steps = !found_.solution || found_.solution->nodes().size() > 1;
    if (options_.strategy != SearchStrategy::direct && needs_steps) {
      bool won = explore({});
      if (options_.strategy == SearchStrategy::breadth_first) {
        for (std::size_t at = 0; !won && at < found_.steps.size(); ++at) won = explore(at);
      }
      if (won) found_.solution = expression(newest());
      found_.guided = !won && (found_.solution || cut_short_ || spells_numbers(rules_));
    }
    if (found_.guided && found_.solution) follow(*found_.solution);
    return std::move(found_);
  }

 private:
  [[nodiscard]] const Rational& target() const { return found_.puzzle.target; }
  [[nodiscard]] CardId newest() const { return dealt_.size() + found_.steps.size() - 1; }
  [[nodiscard]] const std::vector<Held>& table(From from) const {
    return from ? found_.steps[*from].left : dealt_;
  }

  /// Takes the steps from one position, and depth first all that follow. Returns whether one won.
  bool explore(From from) {
    std::size_t taken = 0;
    for (Attempt& attempt : attempts(table(from))) {
      std::vector<Held> left =
          after(from, std::array{attempt.move.left, attempt.move.right}, attempt.step.result);
      // A last value is always shown, since it ends its line of the search.
      if ((left.size() > 1 || rules_.are_general()) && !note_if_new(left)) continue;
      if (taken++ == options_.width || found_.steps.size() == options_.budget) {
        cut_short_ = true;
        return false;
      }
      // Nothing that follows a dead end can reach the target, so most labels need no solver.
      const bool is_alive = from ? found_.steps[*from].solvable : found_.solution.has_value();
      const bool solvable = is_alive && can_go_on(left);
      found_.steps.push_back({from, std::move(attempt.step), std::move(left), solvable});
      moves_.push_back(attempt.move);
      if (attempt.promise == Promise::wins) return true;
      if (options_.strategy == SearchStrategy::depth_first && explore(found_.steps.size() - 1))
        return true;
    }
    return false;
  }

  /// The legal steps, in the order in which to try them.
  std::vector<Attempt> attempts(const std::vector<Held>& values) {
    std::vector<Attempt> all;
    for (const OperatorTraits& each : kOperators) {
      if (!rules_.allows(each.op)) continue;
      for (const Held& a : values) {
        for (const Held& b : values) {
          if (!may_take(each, &b - &a) || wastes_digit(values, a, b)) continue;
          const Outcome result = apply(each.op, a.value, b.value, step_rule_);
          if (!result || (skips_negatives_ && result->sign() < 0)) continue;
          const bool is_last = values.size() == (is_binary(each.op) ? 2 : 1);
          all.push_back({promise_of(*result, is_last), random_.bits(),
                         Step{a.value, each.op, b.value, *result}, Move{a.id, each.op, b.id}});
        }
      }
    }
    // A player sees at a glance what two values make, and writes only the nearest, whole if it can
    // be.
    if (values.size() == 2 && !rules_.are_general() && !all.empty()) {
      const auto distance = [&](const Attempt& one) {
        return std::pair(one.promise == Promise::fraction, (one.step.result - target()).abs());
      };
      return {std::ranges::min(all, {}, distance)};
    }
    std::ranges::sort(all, {}, [](const Attempt& one) { return std::pair(one.promise, one.lot); });
    return all;
  }

  /// `gap` is how many places the second operand lies after the first.
  [[nodiscard]] bool may_take(const OperatorTraits& op, std::ptrdiff_t gap) const {
    if (!is_binary(op.op)) return gap == 0;
    if (rules_.keep_order) return gap == 1 || (gap > 1 && rules_.use == Use::some);
    return op.commutative ? gap > 0 : gap != 0;
  }

  /// The judge reads an operand as a result before an equal card, which could still be joined.
  [[nodiscard]] bool wastes_digit(const std::vector<Held>& values, const Held& a,
                                  const Held& b) const {
    if (!spells_numbers(rules_) || rules_.keep_order) return false;
    return std::ranges::any_of(values, [&](const Held& other) {
      const auto could_replace = [&](const Held& operand) {
        return operand.id < dealt_.size() && operand.value == other.value;
      };
      return other.id >= dealt_.size() && &other != &a && &other != &b &&
             (could_replace(a) || could_replace(b));
    });
  }

  [[nodiscard]] Promise promise_of(const Rational& result, bool is_last) const {
    if (result == target() && (is_last || rules_.use == Use::some)) return Promise::wins;
    if (!result.is_integer()) return Promise::fraction;
    if (result.abs() > target().abs()) return Promise::whole;
    const bool divides = !result.is_zero() && (target() / result).is_integer();
    return divides ? Promise::divides_target : Promise::below_target;
  }

  /// The table with the next step's result in place of the cards `used`, as a Position has it.
  [[nodiscard]] std::vector<Held> after(From from, std::span<const CardId> used,
                                        const Rational& result) const {
    std::vector<Held> left;
    left.reserve(table(from).size());
    std::size_t passed = 0;
    for (const Held& held : table(from)) {
      const auto uses = static_cast<std::size_t>(std::ranges::count(used, held.id));
      const bool is_skipped = rules_.keep_order && passed > 0 && passed < used.size();
      if (uses > 0 && passed == 0) left.push_back({result, newest() + 1});
      if (uses == 0 && !is_skipped) left.push_back(held);
      passed += uses;
    }
    return left;
  }

  static std::vector<Rational> values_on(const std::vector<Held>& held) {
    std::vector<Rational> values(held.size());
    std::ranges::transform(held, values.begin(), &Held::value);
    return values;
  }

  bool note_if_new(const std::vector<Held>& held) {
    std::vector<Rational> values = values_on(held);
    if (!rules_.keep_order) std::ranges::sort(values);
    return seen_.insert(std::move(values)).second;
  }

  [[nodiscard]] bool can_go_on(const std::vector<Held>& held) const {
    std::optional<bool> found;
    if (spells_numbers(rules_)) {
      const std::vector<Position::Entry> cards = Position(found_.puzzle, rules_).entries();
      std::vector<Position::Entry> entries;
      entries.reserve(held.size());
      for (const Held& each : held)
        entries.push_back(each.id < cards.size() ? cards[each.id] : Position::Entry{each.value});
      found = find_way_on(entries, target(), rules_, limits_).exists;
    } else {
      found = can_reach(values_on(held), target(), rules_, limits_);
    }
    const Stop stop = limits_.hook ? limits_.hook({}) : Stop::none;
    if (stop != Stop::none) throw Stopped{stop};
    if (!found) throw Stopped{Stop::effort};
    return *found;
  }

  [[nodiscard]] Tree expression(CardId id) const {
    if (id < dealt_.size()) return Tree(found_.puzzle.cards[id]);
    const Move& move = moves_[id - dealt_.size()];
    Tree tree = expression(move.left);
    if (is_binary(move.op)) return {std::move(tree), move.op, expression(move.right)};
    tree.push_operation(move.op);
    return tree;
  }

  /// Starts again from the deal, and goes straight to the target. Its steps count in the budget.
  void follow(const Tree& solution) {
    const std::optional<Plan> plan =
        place_on(Position(found_.puzzle, rules_).entries(), found_.puzzle.cards, solution, rules_);
    if (!plan) throw Stopped{Stop::effort};
    const std::size_t needed = plan->shape.nodes().size() - plan->numbers.size();
    while (!found_.steps.empty() && found_.steps.size() + needed > options_.budget)
      found_.steps.pop_back();

    From from;
    std::vector<std::vector<CardId>> operands;  // a stack; a number may be written with several
    for (Tree::Index at = 0; at <= plan->shape.root(); ++at) {
      if (plan->shape[at].is_leaf()) {
        operands.push_back(plan->number_at(at).places);
        continue;
      }
      const Step step = plan->step(at);
      std::vector<CardId> used = std::move(operands.back());
      if (is_binary(step.op)) {
        operands.pop_back();
        used.insert(used.end(), operands.back().begin(), operands.back().end());
      }
      found_.steps.push_back({from, step, after(from, used, step.result), true});
      from = found_.steps.size() - 1;
      operands.back() = {newest()};
    }
  }

  const Rules& rules_;
  const SearchOptions& options_;
  const Limits& limits_;
  StepRule step_rule_ = rules_.steps();
  Random random_;
  WorkedSearch found_;
  std::vector<Held> dealt_;
  std::vector<Move> moves_;  ///< of each step that was explored
  std::set<std::vector<Rational>> seen_;
  bool skips_negatives_;
  bool cut_short_ = false;
};

}  // namespace

WorkedSearch work_search(const Puzzle& puzzle, const Rules& rules, const SearchOptions& options,
                         std::uint64_t seed, const Limits& limits) {
  // Otherwise every row of a data set would break its ties alike.
  for (const Card card : puzzle.cards) seed = 31 * seed + Rational(card).hash();
  return Explorer(puzzle, rules, options, seed, limits).run();
}

}  // namespace make24
