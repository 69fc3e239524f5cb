#include "solver/listing/tree_lister.hpp"

#include <boost/container/small_vector.hpp>

#include "solver/classic/goal_memo.hpp"
#include "solver/listing/regroup.hpp"
#include "solver/listing/subtrees.hpp"
#include "solver/selections.hpp"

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
  /// Lists the solutions that use all of `hand`.
  static Flow run(Search<Number>& search, Group& hand, Number goal, Twins twins, TreeVisitor visit,
                  const BranchFilter& wanted) {
    const bool possible =
        hand.size == 1 ? search.makes(hand, goal) : search.moves().steps.admit(goal);
    if (!possible || (hand.size == 1 && wanted && !wanted())) return Flow::go_on;
    Shared shared{visit, wanted};
    for (const Group* group = &hand; group != nullptr; group = group->prefix) {
      shared.cards.emplace_back(group->last, search.groups().dealt_card(group->last));
    }
    if (hand.size > kLargestStored) shared.store.emplace(search.meter().budget());
    return TreeLister(search, twins, shared, nullptr).list(hand, goal);
  }

 private:
  /// The trees of a larger group are dear to list all at once, and seldom asked for again.
  static constexpr std::size_t kLargestStored = 6;

  /// Between the lister of a hand and those of its small groups.
  struct Shared {
    TreeVisitor visit;
    const BranchFilter& wanted;
    boost::container::small_vector<std::pair<std::uint32_t, Card>, 8> cards;  ///< with their ids
    std::optional<GoalMemo<Number, Subtrees<Number>>> store;
  };

  /// With `into`, the trees go there and are not visited.
  TreeLister(Search<Number>& search, Twins twins, Shared& shared, Subtrees<Number>* into)
      : search_(search), twins_(twins), shared_(shared), into_(into) {}

  Flow list(Group& group, const Number& goal) {
    postfix_.resize(2 * group.size - 1);
    open_.push_back({&group, goal, postfix_.size() - 1});
    return expand();
  }

  /// An operand whose value is settled and whose subtree is not.
  struct Operand {
    Group* group;
    Number value;
    std::size_t root;                ///< where its last node goes in `postfix_`
    std::optional<Operator> parent;  ///< set if that operator's chain is being kept in order
    bool is_left = false;
    Number sibling;
  };

  [[nodiscard]] bool is_root(const Operand& operand) const {
    return operand.root + 1 == postfix_.size();
  }

  Flow expand() {
    if (open_.empty()) return emit();
    const Operand operand = open_.back();
    open_.pop_back();
    Flow flow = Flow::go_on;
    if (operand.group->size == 1) {
      if (may_start_chain(operand)) flow = place_card(operand);
    } else if (shared_.store && operand.group->size <= kLargestStored && !is_root(operand)) {
      flow = place_subtrees(operand);
    } else {
      flow = search_.each_last_step(
          *operand.group, operand.value, LastSteps::all, operators_for(operand),
          [&](const LastStep<Number>& step) {
            if (is_root(operand) && into_ == nullptr && shared_.wanted && !shared_.wanted())
              return Flow::go_on;
            return stop_if(
                (step.move.known != KnownSide::left && stops(place(operand, step, false))) ||
                (step.move.known != KnownSide::right && stops(place(operand, step, true))));
          });
    }
    open_.push_back(operand);
    return flow;
  }

  Flow place_card(const Operand& operand) {
    std::size_t at = 0;
    while (shared_.cards[at].first != operand.group->last) ++at;
    postfix_[operand.root] = static_cast<PostfixToken>(kBasicOperators.size() + at);
    return expand();
  }

  /// An operand's place in a chain restricts only its last step.
  Flow place_subtrees(const Operand& operand) {
    const Subtrees<Number>& subtrees =
        shared_.store->of(*operand.group, operand.value, [&](Subtrees<Number>& empty) {
          TreeLister(search_, twins_, shared_, &empty).list(*operand.group, operand.value);
        });
    const OperatorSet operators = operators_for(operand);
    const std::size_t length = 2 * operand.group->size - 1;
    search_.meter().spend(subtrees.runs.size() + 1);
    for (const auto& run : subtrees.runs) {
      if (!operators.contains(run.op) || breaks_order(operand, run.op, run.right_value)) continue;
      for (std::size_t first = run.first; first < run.end; first += length) {
        std::copy_n(&subtrees.tokens[first], length, &postfix_[operand.root + 1 - length]);
        if (stops(expand())) return Flow::stop;
      }
    }
    return Flow::go_on;
  }

  static bool breaks_order(const Operand& operand, Operator op, const Number& right_value) {
    return operand.parent == op && right_value < operand.sibling;
  }

  Flow place(const Operand& operand, const LastStep<Number>& step, bool known_is_left) {
    const Operator op = step.move.op;
    const Number& left_value = known_is_left ? step.known : step.other;
    const Number& right_value = known_is_left ? step.other : step.known;
    if (breaks_order(operand, op, right_value)) return Flow::go_on;
    if (only_swaps(step.move) && left_value < right_value) return Flow::go_on;
    if (can_regroup(op) && cannot_fall(left_value, op, right_value)) return Flow::go_on;

    Operand small{step.split.small, step.known, 0, {}, known_is_left, step.other};
    Operand large{step.split.large, step.other, 0, {}, !known_is_left, step.known};
    Operand& left = known_is_left ? small : large;
    Operand& right = known_is_left ? large : small;
    postfix_[operand.root] = static_cast<PostfixToken>(op);
    if (is_root(operand)) last_right_value_ = &right_value;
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
    if (into_ != nullptr) {
      search_.meter().spend(postfix_.size());
      into_->add(static_cast<Operator>(postfix_.back()), *last_right_value_,
                 {postfix_.data(), postfix_.size()}, shared_.store->memory());
      return Flow::go_on;
    }
    search_.meter().spend(16 * postfix_.size());
    while (!tree_.empty()) tree_.pop();
    for (const PostfixToken token : postfix_) {
      if (token < kBasicOperators.size()) {
        tree_.push_operation(static_cast<Operator>(token));
      } else {
        tree_.push_card(shared_.cards[token - kBasicOperators.size()].second);
      }
    }
    return shared_.visit(tree_);
  }

  Search<Number>& search_;
  Twins twins_;
  Shared& shared_;
  Subtrees<Number>* into_;
  const Number* last_right_value_ = nullptr;
  Tree tree_;
  boost::container::small_vector<Operand, 8> open_;
  boost::container::small_vector<PostfixToken, 32> postfix_;
};

}  // namespace

Flow list_by_search(const Puzzle& puzzle, bool every_tree, Workspace& workspace, TreeVisitor visit,
                    const BranchFilter& wanted) {
  const Rules& rules = workspace.rules();
  const auto values = every_tree ? std::optional(rules.values) : std::nullopt;
  const Twins skipped =
      needs_every_grouping(puzzle.cards, rules) ? Twins::skip_swapped : Twins::skip_regrouped;
  const Twins twins = every_tree ? Twins::keep : skipped;
  const auto list = [&]<typename Number>(Search<Number>& search, Group& group, const Number& goal) {
    return TreeLister<Number>::run(search, group, goal, twins, visit, wanted);
  };
  return each_allowed_selection(puzzle.cards, rules, [&](const Selection& some) {
    return workspace.with_search(some.values, puzzle.target, list, values);
  });
}

}  // namespace make24
