// Input past any of these is refused as `too_large`, so that no text is slow to judge.
#pragma once

#include <cstddef>

namespace make24 {

inline constexpr std::size_t kMaxNesting = 256;  ///< levels of brackets and signs
inline constexpr std::size_t kMaxNumbers = 10'000;
inline constexpr std::size_t kMaxDigitsInNumber = 1'000;
inline constexpr std::size_t kMaxDigits = 50'000;
inline constexpr std::size_t kMaxRowBytes = std::size_t{16} << 20U;

}  // namespace make24
