#include "ast/tree.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <utility>

#include "support/text/ascii.hpp"

namespace make24 {

Tree::Tree(const Tree& other) = default;
Tree::Tree(Tree&& other) noexcept = default;
Tree& Tree::operator=(const Tree& other) = default;
Tree& Tree::operator=(Tree&& other) noexcept = default;
Tree::~Tree() = default;

Tree::Tree(Tree left, Operator op, const Tree& right) : Tree(std::move(left)) {
  push_subtree(right, right.root());
  push_operation(op);
}

void Tree::push_decimal(std::string digits, Span span) {
  nodes_.push_back(
      {.kind = NodeKind::decimal, .one_card = true, .payload = texts_.size(), .span = span});
  texts_.push_back(std::move(digits));
}

void Tree::push_numeral(std::string digits, Span span) {
  const std::optional<std::uint64_t> whole = to_integer<std::uint64_t>(digits);
  if (whole && digits.size() <= std::numeric_limits<std::uint64_t>::digits10)
    return push_integer(*whole, span);
  push_decimal(std::move(digits), span);
  nodes_.back().one_card = false;
}

std::uint64_t Tree::keep_text(Card card) {
  texts_.push_back(card.to_string());
  return texts_.size() - 1;
}

Card Tree::read_card(const Node& node) const {
  const std::string& text = texts_[static_cast<std::size_t>(node.payload)];
  const char* const end = text.data() + text.size();
  std::int64_t numerator = 0;
  std::int64_t denominator = 1;
  const char* const slash = std::from_chars(text.data(), end, numerator).ptr;
  if (slash != end) std::from_chars(slash + 1, end, denominator);
  return Card::fraction(numerator, denominator);
}

void Tree::push_subtree(const Tree& other, Index other_root) {
  const std::uint32_t size = other[other_root].size;
  for (const Node& node : other.nodes().subspan(other_root + 1 - size, size)) {
    nodes_.push_back(node);
    if (!node.has_text()) continue;
    nodes_.back().payload = texts_.size();
    texts_.push_back(other.texts_[static_cast<std::size_t>(node.payload)]);
  }
}

Tree Tree::subtree(Index at) const {
  Tree part;
  part.push_subtree(*this, at);
  return part;
}

std::size_t Tree::count_numbers() const { return std::ranges::count_if(nodes(), &Node::is_leaf); }

std::size_t Tree::count_extended() const {
  return std::ranges::count_if(
      nodes(), [](const Node& node) { return !node.is_leaf() && is_extended(node.op); });
}

bool Tree::operator==(const Tree& other) const {
  const auto same = [](const Node& a, const Node& b) {
    return a.kind == b.kind && a.op == b.op && a.payload == b.payload;
  };
  return std::ranges::equal(nodes(), other.nodes(), same) && texts_ == other.texts_;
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
