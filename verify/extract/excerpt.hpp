// A text put together from pieces of a longer one, which remembers where each piece stood.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/text/span.hpp"

namespace make24 {

/// Maps places in an excerpt to places in its source.
class Origin {
 public:
  Origin() = default;
  /// For an excerpt that is one unchanged piece.
  explicit Origin(std::uint32_t offset) : offset_(offset) {}

  /// Where `part` stood. A piece that was respelt, such as `=` for `which equals`, counts whole.
  [[nodiscard]] Span of(Span part) const;

  /// Notes that `part`, which now ends the excerpt, came from `source`.
  void add(Span part, Span source);
  void clear() { pieces_.clear(); }

 private:
  struct Piece {
    Span part;
    Span source;
  };

  std::uint32_t offset_ = 0;  ///< of all that comes before the first of `pieces_`
  std::vector<Piece> pieces_;
};

struct Excerpt {
  std::string text;
  Origin origin;

  /// Appends `spelling`, which stands for `source`.
  void append(std::string_view spelling, Span source);
  /// Keeps its memory.
  void clear() {
    text.clear();
    origin.clear();
  }
  [[nodiscard]] std::uint32_t size() const { return static_cast<std::uint32_t>(text.size()); }
};

}  // namespace make24
