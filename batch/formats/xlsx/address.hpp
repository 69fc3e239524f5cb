// The name of a cell, such as `B7`.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace make24 {

inline constexpr std::uint32_t kMostSheetRows = 1U << 20U;
inline constexpr std::uint32_t kMostSheetColumns = 1U << 14U;

struct CellAddress {
  std::uint64_t row = 1;     ///< from 1; in a damaged file, past `kMostSheetRows`
  std::uint32_t column = 0;  ///< from 0

  static std::optional<CellAddress> parse(std::string_view text);
  [[nodiscard]] std::string to_string() const;
};

}  // namespace make24
