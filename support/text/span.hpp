#pragma once

#include <algorithm>
#include <cstdint>
#include <string_view>

namespace make24 {

/// The bytes [begin, end) of a source text. An empty span points between two characters.
struct Span {
  std::uint32_t begin = 0;
  std::uint32_t end = 0;

  [[nodiscard]] std::string_view in(std::string_view source) const {
    return source.substr(begin, end - begin);
  }
  [[nodiscard]] Span shifted(std::size_t offset) const {
    return {static_cast<std::uint32_t>(begin + offset), static_cast<std::uint32_t>(end + offset)};
  }
  bool operator==(const Span&) const = default;
};

/// The shortest span that covers both.
inline Span hull(Span a, Span b) { return {std::min(a.begin, b.begin), std::max(a.end, b.end)}; }

}  // namespace make24
