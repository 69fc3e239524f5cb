// The syntax tree of one expression.
#pragma once

#include <boost/container/small_vector.hpp>
#include <cassert>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ast/operator.hpp"
#include "support/text/span.hpp"

namespace make24 {

enum class NodeKind : std::uint8_t {
  integer,    ///< a whole number that fits 64 bits
  decimal,    ///< any other number; `Tree::digits` has its text
  hole,       ///< a numbered place for an operand; `substitute` fills it
  operation,  ///< `Node::op` on the one or two operands before it
};

struct Node {
  NodeKind kind = NodeKind::integer;
  Operator op = Operator::add;
  std::uint32_t size = 1;     ///< nodes in the subtree that ends here
  std::uint64_t payload = 0;  ///< read it as `integer`, `hole` or `Tree::digits`
  Span span;                  ///< the number or the operator itself, in the source text

  [[nodiscard]] std::uint64_t integer() const {
    assert(kind == NodeKind::integer);
    return payload;
  }
  [[nodiscard]] std::size_t hole() const {
    assert(kind == NodeKind::hole);
    return static_cast<std::size_t>(payload);
  }

  [[nodiscard]] bool is_leaf() const { return kind != NodeKind::operation; }
  [[nodiscard]] bool is(Operator other) const { return !is_leaf() && op == other; }
  [[nodiscard]] Precedence precedence() const {
    return is_leaf() ? Precedence::atom : traits(op).precedence;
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
  static Tree hole(std::size_t number) {
    Tree tree;
    tree.push_hole(number);
    return tree;
  }

  // A tree is built as a stack machine runs: an operator takes the subtrees pushed last.
  void push_integer(std::uint64_t number, Span span = {}) {
    nodes_.push_back({.payload = number, .span = span});
  }
  void push_decimal(std::string digits, Span span = {});
  void push_hole(std::size_t number) {
    nodes_.push_back({.kind = NodeKind::hole, .payload = number});
  }
  void push_operation(Operator op, Span span = {}) {
    const auto at = static_cast<Index>(nodes_.size());
    assert(at > 0 && (!is_binary(op) || nodes_.back().size < at));
    const std::uint32_t size = (is_binary(op) ? nodes_[left(at)].size : 0) + nodes_.back().size + 1;
    nodes_.push_back({.kind = NodeKind::operation, .op = op, .size = size, .span = span});
  }
  void push_subtree(const Tree& other, Index other_root);
  /// Takes back the last node, which must not be a decimal.
  void pop() {
    assert(!empty() && nodes_.back().kind != NodeKind::decimal);
    nodes_.pop_back();
  }

  [[nodiscard]] bool empty() const { return nodes_.empty(); }
  [[nodiscard]] std::span<const Node> nodes() const { return {nodes_.data(), nodes_.size()}; }
  [[nodiscard]] const Node& operator[](Index at) const { return nodes_[at]; }
  [[nodiscard]] Index root() const {
    assert(!empty());
    return static_cast<Index>(nodes_.size() - 1);
  }
  /// The right operand of an operation, or its only one.
  [[nodiscard]] static Index right(Index at) { return at - 1; }
  [[nodiscard]] Index left(Index at) const { return right(at) - nodes_[right(at)].size; }
  [[nodiscard]] Tree subtree(Index at) const;
  [[nodiscard]] std::size_t count_numbers() const;

  // For a tree whose leaves are all holes:
  /// A copy with each hole n numbered `map(n)`, from left to right.
  template <typename Map>
  [[nodiscard]] Tree renumbered(Map map) const {
    return with_holes_as(NodeKind::hole, map);
  }
  /// A copy with the integer `map(n)` in each hole n.
  template <typename Map>
  [[nodiscard]] Tree filled(Map map) const {
    return with_holes_as(NodeKind::integer, map);
  }

  /// The text of a `decimal` node: ASCII digits with at most one point.
  [[nodiscard]] const std::string& digits(const Node& node) const {
    assert(node.kind == NodeKind::decimal);
    return decimals_[static_cast<std::size_t>(node.payload)];
  }

  /// The same shape, operators and numbers, wherever they stood in the source.
  bool operator==(const Tree& other) const;

 private:
  template <typename Map>
  [[nodiscard]] Tree with_holes_as(NodeKind kind, Map& map) const {
    Tree copy = *this;
    for (Node& node : copy.nodes_) {
      if (!node.is_leaf()) continue;
      node.payload = map(node.hole());
      node.kind = kind;
    }
    return copy;
  }

  boost::container::small_vector<Node, 12> nodes_;
  std::vector<std::string> decimals_;
};

/// `shape`, whose leaves are all holes, with each hole n replaced by the tree `parts[n]`.
Tree substitute(const Tree& shape, std::span<const Tree> parts);

}  // namespace make24
