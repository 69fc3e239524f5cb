// When two solutions count as the same.
#pragma once

#include <cstdint>
#include <string>

#include "ast/tree.hpp"

namespace make24 {

enum class Distinct : std::uint8_t {
  /// The same rational function of the cards, equal cards being interchangeable.
  algebraic,
  /// As `algebraic`, once every factor worth 1 and every term worth 0 has been lifted out and set
  /// aside. A factor and a divisor of equal value are worth 1 together, and likewise for terms.
  essential,
  /// The same tree.
  trees,
};

/// Bytes that are equal for two trees exactly when they are the same solution at this level. The
/// tree must have a value, and no more numbers than a hand has cards.
std::string solution_key(const Tree& tree, Distinct level);

}  // namespace make24
