// The syntax tree of one expression.
#pragma once

#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ast/operator.hpp"
#include "support/text/span.hpp"

namespace make24 {

enum class NodeKind : std::uint8_t {
  integer,    ///< a whole number that fits `Node::number`
  decimal,    ///< any other number; `Tree::digits` has its text
  negation,   ///< a minus sign before its operand
  operation,  ///< `Node::op` between two operands
};

struct Node {
  NodeKind kind = NodeKind::integer;
  Operator op = Operator::add;
  std::uint32_t size = 1;  ///< nodes in the subtree that ends here
  std::uint64_t number = 0;
  Span span;  ///< the number or the operator itself, in the source text

  [[nodiscard]] bool is_number() const { return kind <= NodeKind::decimal; }
  [[nodiscard]] bool is(Operator other) const { return kind == NodeKind::operation && op == other; }
  [[nodiscard]] Precedence precedence() const {
    if (is_number()) return Precedence::atom;
    return kind == NodeKind::negation ? Precedence::sign : traits(op).precedence;
  }
};

/// Nodes lie in one array in postfix order: `1 + 2 * 3` is `1 2 3 * +`. Every operand comes before
/// its operator, so a plain loop evaluates, copies or frees a tree of any depth. Brackets leave no
/// node; they are the shape.
class Tree {
 public:
  using Index = std::uint32_t;

  Tree() = default;
  explicit Tree(std::uint64_t number) { push_integer(number); }
  Tree(Tree left, Operator op, const Tree& right);

  // A tree is built as a stack machine runs: an operator takes the subtrees pushed last.
  void push_integer(std::uint64_t number, Span span = {}) {
    nodes_.push_back({.number = number, .span = span});
  }
  void push_decimal(std::string digits, Span span = {});
  void push_negation(Span span = {}) {
    nodes_.push_back({.kind = NodeKind::negation, .size = nodes_.back().size + 1, .span = span});
  }
  void push_operation(Operator op, Span span = {}) {
    const auto at = static_cast<Index>(nodes_.size());
    const std::uint32_t size = nodes_[left(at)].size + nodes_[right(at)].size + 1;
    nodes_.push_back({.kind = NodeKind::operation, .op = op, .size = size, .span = span});
  }
  void push_subtree(const Tree& other, Index other_root);
  /// Takes back the last integer, negation or operation.
  void pop() { nodes_.pop_back(); }

  [[nodiscard]] bool empty() const { return nodes_.empty(); }
  [[nodiscard]] std::span<const Node> nodes() const { return {nodes_.data(), nodes_.size()}; }
  [[nodiscard]] const Node& operator[](Index at) const { return nodes_[at]; }
  [[nodiscard]] Index root() const { return static_cast<Index>(nodes_.size() - 1); }
  /// The right operand of an operation, or the only operand of a negation.
  [[nodiscard]] static Index right(Index at) { return at - 1; }
  [[nodiscard]] Index left(Index at) const { return right(at) - nodes_[right(at)].size; }
  [[nodiscard]] Tree subtree(Index at) const;
  [[nodiscard]] std::size_t count_numbers() const;

  /// A copy with each integer n replaced by `map(n)`, from left to right.
  template <typename Map>
  [[nodiscard]] Tree renumbered(Map map) const {
    Tree copy = *this;
    for (Node& node : copy.nodes_) {
      if (node.kind == NodeKind::integer) node.number = map(node.number);
    }
    return copy;
  }

  /// The text of a `decimal` node: ASCII digits with at most one point.
  [[nodiscard]] const std::string& digits(const Node& node) const { return decimals_[node.number]; }

  /// The same shape, operators and numbers, wherever they stood in the source.
  bool operator==(const Tree& other) const;

 private:
  boost::container::small_vector<Node, 12> nodes_;
  std::vector<std::string> decimals_;
};

/// `shape` with each number n replaced by the tree `parts[n]`.
Tree substitute(const Tree& shape, std::span<const Tree> parts);

}  // namespace make24
