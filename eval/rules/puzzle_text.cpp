#include "eval/rules/puzzle_text.hpp"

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

/// Whether a comma, a point or a space in `cards` may be part of a number.
bool may_split_a_number(std::string_view cards) {
  std::size_t tight_commas = 0;
  std::size_t numbers = 0;
  std::size_t last_digits = 0;
  for (std::size_t at = 0; at < cards.size(); ++at) {
    if (!is_digit(cards[at])) continue;
    const std::size_t end = std::min(cards.find_first_not_of("0123456789", at), cards.size());
    // A denominator, or decimals that cannot be thousands, belong to the number before.
    if (at > 0 && (cards[at - 1] == '/' || (cards[at - 1] == '.' && end - at != 3))) {
      at = end;
      continue;
    }
    last_digits = end - at;
    if (numbers++ > 0 && last_digits == 3 && cards[at] == '0') return true;
    if (at > 1 && cards[at - 1] == ',' && is_digit(cards[at - 2])) ++tight_commas;
    at = end;
  }
  // `25,50,100` is a list. `1,500` and `2,5 3` may not be.
  const bool mixed = cards.find(' ') != std::string_view::npos && tight_commas + 1 < numbers;
  return tight_commas > 0 && (mixed || (numbers == 2 && last_digits == 3));
}

}  // namespace

Hand read_hand(std::string_view text, Faces faces) {
  Parsed<Hand> parsed = parse_hand(text, faces);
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

Puzzle read_puzzle(std::string_view text, const Rational& default_target, Faces faces) {
  const std::string_view cards = before_arrow(text);
  if (cards.size() == text.size()) return {read_hand(text, faces), default_target};
  const std::size_t arrow = std::string_view(text[cards.size()] == '-' ? "->" : "→").size();
  return {read_hand(trim(cards), faces), read_target(trim(text.substr(cards.size() + arrow)))};
}

Puzzle read_cards_of(const Game& game, std::string_view text, const Rational& default_target) {
  const std::string_view cards = before_arrow(text);
  if (!game.of_digits || !std::ranges::all_of(trim(cards), is_digit))
    return read_puzzle(text, default_target, game.rules.faces);
  std::string apart;
  for (const char digit : trim(cards)) (apart += digit) += ' ';
  return read_puzzle(apart.append(text.substr(cards.size())), default_target);
}

std::optional<Message> doubt_about_hand(std::string_view text, const Puzzle& puzzle) {
  const Hand& cards = puzzle.cards;
  const std::string_view written = trim(before_arrow(text));
  if (may_split_a_number(written))
    return Message(HandDoubt::split_number, written, cards.size(), print_hand(cards));
  if (cards.size() != 1 || written.size() < 2 || cards[0] == puzzle.target) return std::nullopt;
  return Message(HandDoubt::one_card, cards[0].to_string());
}

std::string_view before_arrow(std::string_view text) {
  return text.substr(0, std::min(text.find("->"), text.find("→")));
}

void require_valid_hand(const Hand& cards) {
  if (cards.empty()) throw InputError(describe({ErrorKind::empty_hand, {}}, ""));
  if (cards.size() > kLargestHand) throw InputError(describe({ErrorKind::too_many_cards, {}}, ""));
  for (const Card card : cards) {
    if (!Rational(card).to_card()) throw InputError(PuzzleError::card_too_large, card.to_string());
  }
}

}  // namespace make24
