#include "batch/text_row.hpp"

#include <algorithm>

#include "grammar/parse.hpp"
#include "rules/puzzle_text.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

/// One card is not enough: `1:` and `A:` number the answers of a list.
bool is_puzzle(std::string_view text) {
  const Parsed<Hand> hand = parse_hand(before_arrow(text));
  return !hand.error && hand.value.size() > 1;
}

}  // namespace

TextRow split_text_row(std::string_view line, const ReadOptions& options) {
  constexpr std::string_view kWideColon = "：";
  line = trim(line.substr(0, line.find('#')));
  const std::size_t narrow = line.find(':');
  const std::size_t colon = std::min(narrow, line.substr(0, narrow).find(kWideColon));
  if (colon == std::string_view::npos) {
    return options.with_answers ? TextRow{.answer = line} : TextRow{.puzzle = line};
  }
  const std::string_view puzzle = trim(line.substr(0, colon));
  if (options.cards && !is_puzzle(puzzle)) return {.answer = line};
  return {puzzle, trim(line.substr(colon + (colon == narrow ? 1 : kWideColon.size())))};
}

bool starts_with_puzzle(std::string_view line, const ReadOptions& options) {
  const TextRow row = split_text_row(line, options);
  return row.puzzle && is_puzzle(*row.puzzle);
}

}  // namespace make24
