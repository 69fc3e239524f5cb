#include "eval/rules/puzzle_text.hpp"

#include <algorithm>

#include "eval/evaluate.hpp"
#include "eval/rules/ambiguous_numbers.hpp"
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

bool has_target_card(const Hand& cards, const Game& game) {
  return game.target_is_card && cards.size() == game.most_cards() + 1;
}

void raise_doubt(const Message& doubt, Doubts doubts, const std::string& reading) {
  if (doubts == nullptr) throw InputError(doubt);
  doubts->emplace_back(PuzzleError::face_value, reading, doubt);
}

}  // namespace

Hand read_hand(std::string_view text, Faces faces, Doubts doubts) {
  Parsed<Hand> parsed = parse_hand(text, faces);
  if (parsed.error) {
    const Message problem = describe(*parsed.error, text);
    if (trim(text).empty()) throw InputError(problem);
    throw InputError(PuzzleError::bad_hand, text, problem);
  }
  if (const auto number = find_split_number(text, parsed.value.size()))
    raise_doubt({PuzzleError::split_number, text, *number}, doubts, print_hand(parsed.value));
  return std::move(parsed.value);
}

Rational read_target(std::string_view text, Doubts doubts) {
  const Parsed<Tree> parsed = parse_expression(text);
  if (parsed.error && parsed.error->is_too_large()) {
    throw InputError(PuzzleError::target_too_large, describe(*parsed.error, text));
  }
  if (parsed.error || !is_number_or_fraction(parsed.value))
    throw InputError(PuzzleError::bad_target, text);
  std::optional<Rational> value = evaluate(parsed.value).value;
  if (!value) throw InputError(PuzzleError::target_divides_by_zero, text);
  if (looks_rounded(text)) raise_doubt({PuzzleError::rounded_target, text}, doubts, brief(*value));
  return std::move(*value);
}

Puzzle read_puzzle(std::string_view text, const Rational& default_target, Faces faces,
                   Doubts doubts) {
  const std::string_view cards = before_arrow(text);
  if (cards.size() == text.size()) return {read_hand(text, faces, doubts), default_target};
  const std::size_t arrow = std::string_view(text[cards.size()] == '-' ? "->" : "→").size();
  return {read_hand(trim(cards), faces, doubts),
          read_target(trim(text.substr(cards.size() + arrow)), doubts)};
}

Puzzle read_cards_of(const Game& game, std::string_view text, const Rational& default_target,
                     Doubts doubts) {
  const std::string_view cards = before_arrow(text);
  if (!game.of_digits || !std::ranges::all_of(trim(cards), is_digit))
    return read_puzzle(text, default_target, game.rules.faces, doubts);
  std::string apart;
  for (const char digit : trim(cards)) (apart += digit) += ' ';
  return read_puzzle(apart.append(text.substr(cards.size())), default_target, {}, doubts);
}

GivenHand read_given_hand(const Game& game, std::string_view text, std::optional<Rational> target,
                          Doubts doubts) {
  Puzzle read = read_cards_of(game, text, target.value_or(game.target), doubts);
  const std::string_view cards = before_arrow(text);
  if (target && *target != read.target)
    throw InputError(PuzzleError::two_targets, brief(read.target), brief(*target));
  if (read.cards.size() == 1 && game.size > 1 && read.cards[0] != read.target &&
      may_be_run_together(trim(cards)))
    raise_doubt({PuzzleError::run_together, trim(cards)}, doubts, print_hand(read.cards));
  if (cards.size() < text.size()) target = std::move(read.target);
  return {std::move(read.cards), std::move(target)};
}

bool may_be_run_together(std::string_view text) {
  return text.size() >= 3 && std::ranges::all_of(text, is_digit) &&
         text.find("00") == std::string_view::npos;
}

bool lacks_target(const GivenHand& hand, const Game& game) {
  return !hand.target && game.targets && !has_target_card(hand.cards, game);
}

Puzzle puzzle_of(GivenHand hand, const Game& game) {
  if (lacks_target(hand, game)) {
    throw InputError(PuzzleError::no_target, std::to_string(game.targets->first),
                     std::to_string(game.targets->last));
  }
  if (hand.target) return {std::move(hand.cards), std::move(*hand.target)};
  Puzzle puzzle{std::move(hand.cards), game.target};
  game.take_target_card(puzzle);
  return puzzle;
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
