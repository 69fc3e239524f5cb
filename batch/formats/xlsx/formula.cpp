#include "batch/formats/xlsx/formula.hpp"

#include <algorithm>

#include "support/text/ascii.hpp"

namespace make24 {
namespace {

struct CellReference {
  CellAddress address;
  bool fixed_column;  ///< by a `$`
  bool fixed_row;
  bool alone;  ///< it is no end of a range, and names no sheet
};

bool continues_name(char c) {
  return is_letter(c) || is_digit(c) || c == '$' || c == '_' || c == '.' || (c & 0x80) != 0;
}

/// Puts what `rewrite` gives, if anything, in place of each reference.
template <typename Rewrite>
std::string rewrite_references(std::string_view formula, const Rewrite& rewrite) {
  std::string out;
  for (std::size_t at = 0, end = 0; at < formula.size(); at = end) {
    const bool quoted = formula[at] == '"' || formula[at] == '\'';
    end = quoted ? std::min(formula.find(formula[at], at + 1), formula.size() - 1) + 1
                 : std::find_if_not(formula.begin() + at, formula.end(), continues_name) -
                       formula.begin();
    end = std::max(end, at + 1);
    const std::string_view word = formula.substr(at, end - at);
    const char before = at > 0 ? formula[at - 1] : ' ';
    const char after = end < formula.size() ? formula[end] : ' ';

    std::string bare(word);
    std::erase(bare, '$');
    const std::optional<CellAddress> address = CellAddress::parse(bare);
    std::optional<std::string> written;
    if (address && address->row <= kMostSheetRows && after != '(' && after != '!') {
      written = rewrite(CellReference{*address, word[0] == '$', word.find('$', 1) < word.size(),
                                      before != '!' && before != ':' && after != ':'});
    }
    out += written ? *written : word;
  }
  return out;
}

}  // namespace

std::string moved_formula(std::string_view formula, CellAddress from, CellAddress to) {
  return rewrite_references(formula, [&](CellReference reference) {
    auto& [row, column] = reference.address;
    // A move off the top or the left wraps round to a number that is too large.
    if (!reference.fixed_row) row += to.row - from.row;
    if (!reference.fixed_column) column += to.column - from.column;
    const bool on_sheet = row > 0 && row <= kMostSheetRows && column < kMostSheetColumns;
    return on_sheet ? reference.address.to_string() : "#REF!";
  });
}

std::string with_numbers(
    std::string_view formula,
    const std::function<std::optional<std::string_view>(CellAddress)>& number_in) {
  return rewrite_references(formula, [&](const CellReference& cell) -> std::optional<std::string> {
    const std::optional<std::string_view> number =
        cell.alone ? number_in(cell.address) : std::nullopt;
    if (!number) return std::nullopt;
    return number->starts_with('-') ? '(' + std::string(*number) + ')' : std::string(*number);
  });
}

}  // namespace make24
