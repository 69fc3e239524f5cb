#include "ast/tree.hpp"

#include <algorithm>
#include <utility>

namespace make24 {

Tree::Tree(Tree left, Operator op, const Tree& right) : Tree(std::move(left)) {
  push_subtree(right, right.root());
  push_operation(op);
}

void Tree::push_decimal(std::string digits, Span span) {
  nodes_.push_back({.kind = NodeKind::decimal, .payload = decimals_.size(), .span = span});
  decimals_.push_back(std::move(digits));
}

void Tree::push_subtree(const Tree& other, Index other_root) {
  const std::uint32_t size = other[other_root].size;
  for (const Node& node : other.nodes().subspan(other_root + 1 - size, size)) {
    if (node.kind == NodeKind::decimal) {
      push_decimal(other.digits(node), node.span);
    } else {
      nodes_.push_back(node);
    }
  }
}

Tree Tree::subtree(Index at) const {
  Tree part;
  part.push_subtree(*this, at);
  return part;
}

std::size_t Tree::count_numbers() const { return std::ranges::count_if(nodes(), &Node::is_leaf); }

bool Tree::operator==(const Tree& other) const {
  const auto same = [](const Node& a, const Node& b) {
    return a.kind == b.kind && a.op == b.op && a.payload == b.payload;
  };
  return std::ranges::equal(nodes(), other.nodes(), same) && decimals_ == other.decimals_;
}

Tree substitute(const Tree& shape, std::span<const Tree> parts) {
  Tree whole;
  for (const Node& node : shape.nodes()) {
    if (node.is_leaf()) {
      assert(node.hole() < parts.size());
      const Tree& part = parts[node.hole()];
      whole.push_subtree(part, part.root());
    } else {
      whole.push_operation(node.op, node.span);
    }
  }
  return whole;
}

}  // namespace make24
