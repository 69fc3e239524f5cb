#include "ast/packed_tree.hpp"

#include <array>
#include <bit>
#include <cstring>

namespace make24 {
namespace {

/// The bytes below this are operators, and those from it are the integers from 0.
constexpr std::uint64_t kZeroByte = kOperators.size();
/// A larger integer follows this byte in full.
constexpr std::uint64_t kLongByte = 255;

}  // namespace

PackedTree::PackedTree(const Tree& tree) {
  for (const Node& node : tree.nodes()) {
    if (!node.is_leaf()) {
      bytes_ += static_cast<char>(node.op);
    } else if (node.integer() < kLongByte - kZeroByte) {
      bytes_ += static_cast<char>(kZeroByte + node.integer());
    } else {
      const auto whole = std::bit_cast<std::array<char, sizeof(std::uint64_t)>>(node.integer());
      bytes_ += static_cast<char>(kLongByte);
      bytes_.append(whole.data(), whole.size());
    }
  }
}

Tree PackedTree::unpack() const {
  Tree tree;
  for (std::size_t at = 0; at < bytes_.size();) {
    const auto byte = static_cast<unsigned char>(bytes_[at++]);
    if (byte < kZeroByte) {
      tree.push_operation(static_cast<Operator>(byte));
    } else if (byte < kLongByte) {
      tree.push_integer(byte - kZeroByte);
    } else {
      std::uint64_t whole = 0;
      std::memcpy(&whole, &bytes_[at], sizeof whole);
      at += sizeof whole;
      tree.push_integer(whole);
    }
  }
  return tree;
}

}  // namespace make24
