// The little that a game's rules change in how a text is read.
#pragma once

#include <cstdint>
#include <optional>

namespace make24 {

/// What J, Q and K all count, if not 11, 12 and 13.
using Faces = std::optional<std::uint64_t>;

struct Dialect {
  // NOLINTNEXTLINE(google-explicit-constructor): most games set no more than the faces
  Dialect(Faces value_of_faces = {}) : faces(value_of_faces) {}

  Faces faces;
  /// The game goes beyond the four operators. Then `.4` keeps its spelling, `2√4` is a product, and
  /// `√4!` is ambiguous. In any other game it is enough to find the operator and refuse it.
  bool extended = false;
  /// So `(1+3)!=24` has a factorial, and no "not equal".
  bool factorials = false;
};

}  // namespace make24
