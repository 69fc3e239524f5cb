#include "ast/packed_tree.hpp"

#include <array>
#include <bit>

namespace make24 {
namespace {

/// The bytes below this are operators, and those from it are the integers from 0.
constexpr std::uint64_t kZeroByte = kOperators.size();
// Any other leaf follows its byte in full. A decimal's digits end with a null.
constexpr std::uint64_t kDecimalByte = 253;
constexpr std::uint64_t kCardByte = 254;
constexpr std::uint64_t kLongByte = 255;

template <typename Value>
void append_whole(std::string& bytes, std::uint64_t mark, Value value) {
  const auto whole = std::bit_cast<std::array<char, sizeof value>>(value);
  bytes += static_cast<char>(mark);
  bytes.append(whole.data(), whole.size());
}

template <typename Value>
Value take_whole(std::string_view bytes, std::size_t& at) {
  std::array<char, sizeof(Value)> whole;
  at += bytes.copy(whole.data(), whole.size(), at);
  return std::bit_cast<Value>(whole);
}

}  // namespace

PackedTree::PackedTree(const Tree& tree) {
  for (const Node& node : tree.nodes()) {
    if (!node.is_leaf()) {
      bytes_ += static_cast<char>(node.op);
    } else if (node.kind == NodeKind::card) {
      append_whole(bytes_, kCardByte, tree.card(node));
    } else if (node.kind == NodeKind::decimal) {
      bytes_ += static_cast<char>(kDecimalByte) + tree.digits(node) + '\0';
    } else if (node.integer() < kDecimalByte - kZeroByte) {
      bytes_ += static_cast<char>(kZeroByte + node.integer());
    } else {
      append_whole(bytes_, kLongByte, node.integer());
    }
  }
}

Tree PackedTree::unpack() const {
  Tree tree;
  for (std::size_t at = 0; at < bytes_.size();) {
    const auto byte = static_cast<unsigned char>(bytes_[at++]);
    if (byte < kZeroByte) {
      tree.push_operation(static_cast<Operator>(byte));
    } else if (byte < kDecimalByte) {
      tree.push_integer(byte - kZeroByte);
    } else if (byte == kDecimalByte) {
      const std::size_t end = bytes_.find('\0', at);
      tree.push_numeral(bytes_.substr(at, end - at));
      at = end + 1;
    } else if (byte == kCardByte) {
      tree.push_card(take_whole<Card>(bytes_, at));
    } else {
      tree.push_integer(take_whole<std::uint64_t>(bytes_, at));
    }
  }
  return tree;
}

}  // namespace make24
