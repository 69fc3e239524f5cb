#include "solver/listing/tree_lister.hpp"

#include <boost/container/small_vector.hpp>

#include "solver/classic/selections.hpp"
#include "solver/listing/regroup.hpp"

namespace make24 {
namespace {

/// What to do with trees that differ from another only in the order or grouping of a sum or
/// product.
enum class Twins : std::uint8_t { keep, skip_swapped, skip_regrouped };

/// Fills in a tree from the root down, backtracking over each open operand's last steps. The search
/// vouches for every operand before it is opened, so hardly any branch is a dead end.
template <typename Number>
class TreeLister {
 public:
  TreeLister(Search<Number>& search, Twins twins, const TreeVisitor& visit)
      : search_(search), twins_(twins), visit_(visit) {}

  Flow run(Group& group, Number goal) {
    const bool possible =
        group.size == 1 ? search_.makes(group, goal) : search_.moves().steps.admit(goal);
    if (!possible) return Flow::go_on;
    postfix_.resize(2 * group.size - 1);
    open_.push_back({&group, goal, postfix_.size() - 1});
    return expand();
  }

 private:
  /// An operand whose value is settled and whose subtree is not.
  struct Operand {
    Group* group;
    Number value;
    std::size_t root;                ///< where its last node goes in `postfix_`
    std::optional<Operator> parent;  ///< set if that operator's chain is being kept in order
    bool is_left = false;
    Number sibling;
  };

  /// A card or an operator.
  struct Token {
    std::optional<Operator> op;
    Card card;
  };

  Flow expand() {
    if (open_.empty()) return emit();
    const Operand operand = open_.back();
    open_.pop_back();
    Flow flow = Flow::go_on;
    if (operand.group->size > 1) {
      flow = search_.each_last_step(
          *operand.group, operand.value, true, operators_for(operand),
          [&](const LastStep<Number>& step) {
            return stop_if(
                (step.move.known != KnownSide::left && stops(place(operand, step, false))) ||
                (step.move.known != KnownSide::right && stops(place(operand, step, true))));
          });
    } else if (may_start_chain(operand)) {
      postfix_[operand.root] = {.card = search_.groups().dealt_card(operand.group->last)};
      flow = expand();
    }
    open_.push_back(operand);
    return flow;
  }

  Flow place(const Operand& operand, const LastStep<Number>& step, bool known_is_left) {
    const Operator op = step.move.op;
    const Number& left_value = known_is_left ? step.known : step.other;
    const Number& right_value = known_is_left ? step.other : step.known;
    if (operand.parent == op && right_value < operand.sibling) return Flow::go_on;
    if (only_swaps(step.move) && left_value < right_value) return Flow::go_on;
    if (can_regroup(op) && cannot_fall(left_value, op, right_value)) return Flow::go_on;

    Operand small{step.split.small, step.known, 0, {}, known_is_left, step.other};
    Operand large{step.split.large, step.other, 0, {}, !known_is_left, step.known};
    Operand& left = known_is_left ? small : large;
    Operand& right = known_is_left ? large : small;
    postfix_[operand.root] = {op};
    right.root = operand.root - 1;
    left.root = operand.root - 2 * right.group->size;
    if (can_regroup(op)) left.parent = right.parent = op;
    // The small side is listed again for each tree of the large side, which is the cheap way round.
    open_.push_back(small);
    open_.push_back(large);
    const Flow flow = expand();
    open_.pop_back();
    open_.pop_back();
    return flow;
  }

  [[nodiscard]] bool can_regroup(Operator op) const {
    const bool sum = traits(op).precedence == Precedence::sum;
    return twins_ == Twins::skip_regrouped && !search_.rules().keep_order &&
           search_.rules().operators.contains(sum ? Operator::add : Operator::multiply);
  }

  /// Where every grouping must be listed, one order of a sum's or product's operands will still do.
  [[nodiscard]] bool only_swaps(Join move) const {
    return twins_ == Twins::skip_swapped && move.known == KnownSide::either;
  }

  /// A chain is kept as `a + b - c - d`, or `a * b / c / d`: leaning left, the inverse steps last,
  /// and each part in falling order. If any grouping keeps to the allowed values, this one does.
  [[nodiscard]] OperatorSet operators_for(const Operand& operand) const {
    const OperatorSet allowed = search_.rules().operators;
    if (!operand.parent) return allowed;
    const OperatorTraits& parent = traits(*operand.parent);
    const bool starts = may_start_chain(operand);
    OperatorSet fitting;
    for (const OperatorTraits& each : kBasicOperators) {
      const bool goes_on = operand.is_left && (!parent.commutative || each.commutative);
      if (allowed.contains(each.op) && (each.precedence == parent.precedence ? goes_on : starts)) {
        fitting.insert(each.op);
      }
    }
    return fitting;
  }

  /// Sees early that a chain would not fall: terms no less than `right` have a sum no
  /// less than it, and likewise factors of at least 1.
  static bool cannot_fall(const Number& left, Operator op, const Number& right) {
    const Number neutral(Rational(op == Operator::add ? 0 : 1));
    return traits(op).commutative && left < right && !(right < neutral);
  }

  static bool may_start_chain(const Operand& operand) {
    return !operand.parent || !operand.is_left || !traits(*operand.parent).commutative ||
           !(operand.value < operand.sibling);
  }

  Flow emit() {
    search_.meter().spend(16 * postfix_.size());
    Tree tree;
    for (const Token& token : postfix_) {
      if (token.op) {
        tree.push_operation(*token.op);
      } else {
        tree.push_card(token.card);
      }
    }
    return visit_(tree);
  }

  Search<Number>& search_;
  Twins twins_;
  const TreeVisitor& visit_;
  boost::container::small_vector<Operand, 8> open_;
  boost::container::small_vector<Token, 16> postfix_;
};

}  // namespace

Flow list_by_search(const Puzzle& puzzle, bool every_tree, Workspace& workspace,
                    const TreeVisitor& visit) {
  const Rules& rules = workspace.rules();
  const Signs signs = every_tree ? Signs::keep : Signs::may_drop;
  const Twins skipped =
      needs_every_grouping(puzzle.cards, rules) ? Twins::skip_swapped : Twins::skip_regrouped;
  const Twins twins = every_tree ? Twins::keep : skipped;
  const auto list = [&](auto& search, Group& group, const auto& goal) {
    return TreeLister(search, twins, visit).run(group, goal);
  };
  return each_allowed_selection(
      select_all(values_of(puzzle.cards), rules.keep_order), rules, [&](const Selection& some) {
        return workspace.with_search(some.values, puzzle.target, list, signs);
      });
}

}  // namespace make24
