#include "rules/puzzle_text.hpp"

#include <algorithm>

#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// A sum is no target: `101-999` would silently mean -898.
bool is_number_or_fraction(const Tree& tree) {
  const auto is_other_operation = [](const Node& node) {
    return !node.is_leaf() && node.op != Operator::divide && node.op != Operator::negate;
  };
  return tree.count_numbers() <= 2 && std::ranges::none_of(tree.nodes(), is_other_operation);
}

}  // namespace

Hand read_hand(std::string_view text) {
  Parsed<Hand> parsed = parse_hand(text);
  if (!parsed.error) return std::move(parsed.value);
  const Message problem = describe(*parsed.error, text);
  throw trim(text).empty() ? InputError(problem) : InputError(PuzzleError::bad_hand, text, problem);
}

Rational read_target(std::string_view text) {
  const Parsed<Tree> parsed = parse_expression(text);
  if (parsed.error && parsed.error->is_too_large()) {
    throw InputError(PuzzleError::target_too_large, describe(*parsed.error, text));
  }
  if (parsed.error || !is_number_or_fraction(parsed.value))
    throw InputError(PuzzleError::bad_target, text);
  std::optional<Rational> value = evaluate(parsed.value).value;
  if (!value) throw InputError(PuzzleError::target_divides_by_zero, text);
  return std::move(*value);
}

Puzzle read_puzzle(std::string_view text, const Rational& default_target) {
  const std::string_view cards = before_arrow(text);
  if (cards.size() == text.size()) return {read_hand(text), default_target};
  const std::size_t arrow = std::string_view(text[cards.size()] == '-' ? "->" : "→").size();
  return {read_hand(trim(cards)), read_target(trim(text.substr(cards.size() + arrow)))};
}

std::string_view before_arrow(std::string_view text) {
  return text.substr(0, std::min(text.find("->"), text.find("→")));
}

void require_valid_hand(const Hand& cards) {
  if (cards.empty()) throw InputError(describe({ErrorKind::empty_hand, {}}, ""));
  if (cards.size() > kLargestHand) throw InputError(describe({ErrorKind::too_many_cards, {}}, ""));
  if (const Card largest = std::ranges::max(cards); largest > kLargestCard) {
    throw InputError(PuzzleError::card_too_large, largest);
  }
}

}  // namespace make24
