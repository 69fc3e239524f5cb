#include "batch/formats/header.hpp"

#include <algorithm>

#include "batch/fields/names.hpp"
#include "batch/fields/path.hpp"
#include "batch/fields/spelling.hpp"
#include "batch/messages.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "grammar/parse.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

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

bool is_calculation(std::string_view cell) {
  const Parsed<Equation> equation = parse_equation(without_formula_marks(cell));
  return !may_be_date(cell) && !equation.error &&
         longest_side(equation.value).tree.nodes().size() > 2;
}

/// The other fields may be in either of the files that are joined.
bool has_key(std::span<const std::string> names, const ReadOptions& options) {
  const std::string& key = options.key_field;
  const auto names_cards = [](const auto& name) { return is_usual_name(Role::cards, name); };
  // With no name to look for, it is their full row of names that tells a header from a title.
  const bool is_full = names.size() > 1 && std::ranges::count(names.subspan(1), "") == 0;
  const bool nameless = key == kRowPosition || (names[0].empty() && names_index(key));
  if (options.is_partner && nameless &&
      (is_full || (!names[0].empty() && names[0] == options.cards_path()) ||
       std::ranges::any_of(names, names_cards))) {
    return true;
  }
  return std::ranges::any_of(
      names, [&](const std::string& name) { return !name.empty() && path_after(name, key); });
}

}  // namespace

std::string tidy_name(std::string_view cell) {
  return std::string(trim(replaced(cell, "\u00A0", " ")));
}

bool is_hand_or_calculation(std::string_view cell) {
  return holds_hand(cell) || is_calculation(cell);
}

std::optional<FaultyHeader> HeaderTest::fault_of(std::span<const std::string> names) {
  constexpr std::ptrdiff_t kAllKnown = 3;
  const std::vector<std::string_view> cells(names.begin(), names.end());
  card_columns_.clear();
  std::optional<Message> problem;
  std::ptrdiff_t known = kAllKnown;
  try {
    const FileLayout layout = settle_layout(header_record(cells), options_);
    card_columns_ = layout.cards ? std::vector{layout.cards->column} : layout.card_columns;
    known = (card_columns_.empty() ? 0 : 1) + (layout.target ? 1 : 0) + (layout.answer ? 1 : 0);
    if (layout.lack) problem = layout.lack->why;
  } catch (const InputError& question) {
    problem = question.message();
  }
  if (!options_.key_field.empty()) {
    if (has_key(names, options_)) return std::nullopt;
    problem = Message(FieldError::no_such_field, quoted_names(names), options_.key_field);
  }
  if (!problem || (options_.accepts_header && options_.accepts_header(cells))) return std::nullopt;
  return FaultyHeader{std::move(*problem), known, names.size()};
}

bool HeaderTest::is_row(std::span<const std::string_view> cells) const {
  const auto cell = [&](std::size_t column) {
    return column < cells.size() ? cells[column] : std::string_view();
  };
  std::string cards;
  for (const std::size_t column : card_columns_) cards.append(cell(column)).append(" ");
  return holds_hand(trim(cards)) ||
         (options_.with_answers && std::ranges::any_of(cells, is_calculation));
}

}  // namespace make24
