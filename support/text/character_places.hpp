// Places in a text, in characters as Python counts them.
#pragma once

#include <algorithm>
#include <string_view>

#include "support/text/span.hpp"

namespace make24 {

/// Each place is counted from the last, since a long text may stand before them all.
class CharacterPlaces {
 public:
  explicit CharacterPlaces(std::string_view text) : last_(text.data()) {}

  /// `part` is a view into the text.
  Span of(std::string_view part) {
    const char* const first = part.data();
    place_ = first < last_ ? place_ - count(first, last_) : place_ + count(last_, first);
    last_ = first;
    return {place_, place_ + count(first, first + part.size())};
  }

 private:
  static std::uint32_t count(const char* begin, const char* end) {
    const auto starts_one = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; };
    return static_cast<std::uint32_t>(std::count_if(begin, end, starts_one));
  }

  const char* last_;
  std::uint32_t place_ = 0;
};

}  // namespace make24
