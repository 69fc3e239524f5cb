// Telling a table's header from its title and from its rows, in any format.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "batch/fields/layout.hpp"

namespace make24 {

/// How far down a header may stand, counting the lines that hold something.
inline constexpr std::size_t kMostLinesToHeader = 20;

/// A cell as a name. Those pasted from a web page have no-break spaces in them.
std::string tidy_name(std::string_view cell);

/// A hand or a calculation, where a date is neither.
bool is_hand_or_calculation(std::string_view cell);

/// A line that is no header. If none is, the nearest says what the table lacks.
struct FaultyHeader {
  Message problem;
  std::ptrdiff_t known;  ///< how many of the usual fields it has
  std::size_t width = 0;

  [[nodiscard]] bool is_nearer_than(const FaultyHeader& other) const {
    return std::pair(known, width) > std::pair(other.known, other.width);
  }
};

class HeaderTest {
 public:
  /// `options` must outlive this.
  explicit HeaderTest(const ReadOptions& options) : options_(options) {}

  /// Nothing if these names are a header.
  std::optional<FaultyHeader> fault_of(std::span<const std::string> names);

  /// Whether a line above the header that was tested last is a row, as after sorting, and no title.
  [[nodiscard]] bool is_row(std::span<const std::string_view> cells) const;

 private:
  const ReadOptions& options_;
  std::vector<std::size_t> card_columns_;
};

}  // namespace make24
