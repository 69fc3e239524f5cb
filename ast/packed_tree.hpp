// A tree in a few bytes, for keeping millions.
#pragma once

#include <string>
#include <string_view>

#include "ast/tree.hpp"

namespace make24 {

/// One byte for each operator and each small integer, so eight ordinary cards need no allocation.
class PackedTree {
 public:
  PackedTree() = default;
  /// No leaf may be a hole. Spans are not kept.
  explicit PackedTree(const Tree& tree);

  [[nodiscard]] Tree unpack() const;

  /// Equal for equal trees.
  [[nodiscard]] std::string_view bytes() const { return bytes_; }
  bool operator==(const PackedTree&) const = default;

 private:
  std::string bytes_;
};

}  // namespace make24
