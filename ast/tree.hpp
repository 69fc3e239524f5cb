// The syntax tree of one expression.
#pragma once

#include <boost/container/small_vector.hpp>
#include <cassert>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "ast/card.hpp"
#include "ast/operator.hpp"
#include "support/text/span.hpp"

namespace make24 {

enum class NodeKind : std::uint8_t {
  integer,    ///< a whole number that fits 64 bits
  decimal,    ///< any other number; `Tree::digits` has its text
  card,       ///< a card that is negative or a fraction; see `Tree::card`
  hole,       ///< a numbered place for an operand; `substitute` fills it
  operation,  ///< `Node::op` on the one or two operands before it
};

struct Node {
  NodeKind kind = NodeKind::integer;
  Operator op = Operator::add;
  /// A number whose digits are no cards of their own, because of how it was written: `K`, `08`.
  bool one_card = false;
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
  [[nodiscard]] bool has_text() const {
    return kind == NodeKind::decimal || kind == NodeKind::card;
  }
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
  explicit Tree(Card card) { push_card(card); }
  Tree(Tree left, Operator op, const Tree& right);
  // Out of line, because they are long and a tree is handed on in hundreds of places.
  Tree(const Tree& other);
  Tree(Tree&& other) noexcept;
  Tree& operator=(const Tree& other);
  Tree& operator=(Tree&& other) noexcept;
  ~Tree();

  static Tree hole(std::size_t number) {
    Tree tree;
    tree.push_hole(number);
    return tree;
  }

  // A tree is built as a stack machine runs: an operator takes the subtrees pushed last.
  void push_integer(std::uint64_t number, Span span = {}) {
    Node& node = nodes_.emplace_back();  // filled in place, as a copy would wait for its stores
    node.payload = number;
    node.span = span;
  }
  void push_decimal(std::string digits, Span span = {});
  /// A number whose digits may be cards, in ASCII and as it is to be printed: `44`, `.4`, `0.4`.
  void push_numeral(std::string digits, Span span = {});
  /// A whole card becomes an integer.
  void push_card(Card card, Span span = {}) {
    if (card.is_whole()) return push_integer(card.rank(), span);
    nodes_.push_back({.kind = NodeKind::card, .payload = keep_text(card), .span = span});
  }
  void push_hole(std::size_t number) {
    nodes_.push_back({.kind = NodeKind::hole, .payload = number});
  }
  [[gnu::always_inline]] void push_operation(Operator op, Span span = {}) {
    const auto at = static_cast<Index>(nodes_.size());
    assert(at > 0 && (!is_binary(op) || nodes_.back().size < at));
    const std::uint32_t size = (is_binary(op) ? nodes_[left(at)].size : 0) + nodes_.back().size + 1;
    Node& node = nodes_.emplace_back();
    node.kind = NodeKind::operation;
    node.op = op;
    node.size = size;
    node.span = span;
  }
  /// Sets `Node::one_card` of the number that was pushed last.
  void mark_one_card() { nodes_.back().one_card = true; }
  void push_subtree(const Tree& other, Index other_root);
  /// Takes back the last node.
  void pop() {
    assert(!empty());
    if (nodes_.back().has_text()) texts_.pop_back();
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
  /// Of the operators that are neither basic nor a sign.
  [[nodiscard]] std::size_t count_extended() const;

  // For a tree whose leaves are all holes:
  /// A copy with each hole n numbered `map(n)`, from left to right.
  template <typename Map>
  [[nodiscard]] Tree renumbered(Map map) const {
    Tree copy = *this;
    for (Node& node : copy.nodes_) {
      if (node.is_leaf()) node.payload = map(node.hole());
    }
    return copy;
  }
  /// A copy with the card `map(n)` in each hole n.
  template <typename Map>
  [[nodiscard]] Tree filled(Map map) const {
    Tree copy = *this;
    for (Node& node : copy.nodes_) {
      if (!node.is_leaf()) continue;
      const Card card = map(node.hole());
      node.kind = card.is_whole() ? NodeKind::integer : NodeKind::card;
      node.payload = card.is_whole() ? card.rank() : copy.keep_text(card);
    }
    return copy;
  }

  /// The text of a `decimal` node: ASCII digits with at most one point.
  [[nodiscard]] const std::string& digits(const Node& node) const {
    assert(node.kind == NodeKind::decimal);
    return texts_[static_cast<std::size_t>(node.payload)];
  }

  /// What a `card` node stands for, or an `integer` that is no larger than a card.
  [[nodiscard]] Card card(const Node& node) const {
    return node.kind == NodeKind::card ? read_card(node) : Card(node.integer());
  }

  /// The same shape, operators and numbers, wherever they stood in the source.
  bool operator==(const Tree& other) const;

 private:
  std::uint64_t keep_text(Card card);
  [[nodiscard]] Card read_card(const Node& node) const;

  boost::container::small_vector<Node, 12> nodes_;
  /// Of the rare leaves that do not fit a node, from left to right.
  std::vector<std::string> texts_;
};

/// `shape`, whose leaves are all holes, with each hole n replaced by the tree `parts[n]`.
Tree substitute(const Tree& shape, std::span<const Tree> parts);

}  // namespace make24
