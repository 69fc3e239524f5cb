#include "batch/formats/header.hpp"

#include <algorithm>
#include <array>

#include "batch/fields/spelling.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "grammar/parse.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

/// A title often holds `2026-03-08`, `2025/26` or `3-4`, which could pass for cards or arithmetic.
bool may_be_date(std::string_view cell) {
  return cell.find_first_not_of("0123456789-/.:") == std::string_view::npos;
}

bool holds_hand(std::string_view cell) {
  const Parsed<Hand> hand = parse_hand(before_arrow(cell));
  return !may_be_date(cell) && !hand.error && hand.value.size() > 1;
}

bool holds_arithmetic(std::string_view cell) {
  const Parsed<Equation> equation = parse_equation(without_formula_marks(cell));
  return !may_be_date(cell) && !equation.error &&
         longest_side(equation.value).tree.nodes().size() > 2;
}

}  // namespace

std::string tidy_name(std::string_view cell) {
  std::string name(cell);
  for (std::size_t at = 0; (at = name.find("\u00A0", at)) != std::string::npos;) {
    name.replace(at, 2, "  ");
  }
  return std::string(trim(name));
}

std::optional<FaultyHeader> HeaderTest::fault_of(std::span<const std::string> names) {
  map_.assign(std::vector<std::string_view>(names.begin(), names.end()), true);
  std::optional<Message> problem = map_.header_problem();
  if (!problem) return std::nullopt;
  const auto known = std::ranges::count_if(std::array{kCards, kTarget, kAnswer},
                                           [this](FieldIndex field) { return map_.has(field); });
  return FaultyHeader{std::move(*problem), known, names.size()};
}

bool HeaderTest::is_row(std::span<const std::string_view> cells) const {
  const auto cell = [&](std::size_t column) {
    return column < cells.size() ? cells[column] : std::string_view();
  };
  std::string cards;
  for (const std::size_t column : map_.card_columns()) cards.append(cell(column)).append(" ");
  if (!map_.candidates(kCards).empty()) cards = cell(map_.candidates(kCards)[0].column);
  return holds_hand(trim(cards)) ||
         (options_.with_answers && std::ranges::any_of(cells, holds_arithmetic));
}

}  // namespace make24
