#include "solver/listing/regroup.hpp"

#include <algorithm>

#include "eval/evaluate.hpp"

namespace make24 {
namespace {

void push_regrouped(Tree& out, const Tree& tree, Tree::Index at);

/// Applies `op` to what `out` ends with and the subtree `at`, one member of a chain at a time.
void push_right_operand(Tree& out, Operator op, const Tree& tree, Tree::Index at) {
  const bool continues_chain = is_basic(op) && traits(op).commutative &&
                               tree[at].precedence() == traits(op).precedence &&
                               is_basic(tree[at].op);
  if (continues_chain) {
    push_right_operand(out, op, tree, tree.left(at));
    push_right_operand(out, tree[at].op, tree, Tree::right(at));
  } else {
    push_regrouped(out, tree, at);
    out.push_operation(op);
  }
}

void push_regrouped(Tree& out, const Tree& tree, Tree::Index at) {
  if (tree[at].kind == NodeKind::integer) return out.push_integer(tree[at].integer());
  if (tree[at].is_leaf()) return out.push_subtree(tree, at);
  if (is_binary(tree[at].op)) push_regrouped(out, tree, tree.left(at));
  push_right_operand(out, tree[at].op, tree, Tree::right(at));
}

bool has_zeros_side_by_side(const Tree& tree) {
  const auto both_zero = [](const Node& a, const Node& b) {
    return a.kind == NodeKind::integer && b.kind == NodeKind::integer && a.integer() == 0 &&
           b.integer() == 0;
  };
  const std::span<const Node> nodes = tree.nodes();
  return std::ranges::adjacent_find(nodes, both_zero) != nodes.end();
}

}  // namespace

Tree regroup(const Tree& solution, const Rules& rules) {
  if (rules.values == Values::whole && has_zeros_side_by_side(solution)) return solution;
  Tree regrouped;
  push_regrouped(regrouped, solution, solution.root());
  const bool is_risky =
      rules.max_step || rules.are_general() ||
      (rules.values != Values::rational && std::ranges::any_of(solution.nodes(), &Node::has_text));
  if (is_risky && evaluate(regrouped, rules.steps()).forbidden_step) return solution;
  return regrouped;
}

}  // namespace make24
