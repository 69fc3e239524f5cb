#include "batch/formats/xlsx/address.hpp"

#include "support/text/ascii.hpp"

namespace make24 {
namespace {

constexpr std::uint32_t kColumnLetters = 26;

}  // namespace

std::optional<CellAddress> CellAddress::parse(std::string_view text) {
  std::uint32_t column = 0;
  for (; !text.empty() && is_letter(text[0]); text.remove_prefix(1)) {
    column = column * kColumnLetters + (to_lower(text[0]) - 'a' + 1);
    if (column > kMostSheetColumns) return std::nullopt;
  }
  const std::uint64_t row = to_integer<std::uint64_t>(text).value_or(0);
  if (column == 0 || row == 0) return std::nullopt;
  return CellAddress{row, column - 1};
}

std::string CellAddress::to_string() const {
  std::string text = std::to_string(row);
  for (std::uint32_t rest = column + 1; rest > 0; rest = (rest - 1) / kColumnLetters) {
    text.insert(text.begin(), static_cast<char>('A' + (rest - 1) % kColumnLetters));
  }
  return text;
}

}  // namespace make24
