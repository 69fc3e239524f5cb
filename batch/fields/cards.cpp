#include "batch/fields/cards.hpp"

#include <limits>

#include "batch/fields/spelling.hpp"
#include "batch/messages.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// Nearly every row has `[3, 3, 8, 8]` or `3 3 8 8`, which needs no grammar and no allocation.
/// Outside JSON, `1,000` and `1 050` may be one number, and are left to `read_hand`.
[[gnu::flatten]] bool read_plain_hand(std::string_view text, bool is_list, Hand& hand) {
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  if (is_list) text = trim(text);
  hand.clear();
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); hand.size() < kLargestHand;) {
    const char* const first = at;
    Rank card = 0;
    for (; at != end && is_digit(*at); ++at) card = 10 * card + (*at - '0');
    if (at == first || at - first > std::numeric_limits<Rank>::digits10) return false;
    if (card > kLargestCard || (*first == '0' && at > first + 1)) return false;
    hand.push_back(card);
    if (at == end) return true;
    if (*at == ',') ++at;
    if (at != end && *at == ' ') ++at;
    if (!is_list && at[-1] == ',') return false;
    while (is_list && at != end && is_space(*at)) ++at;
  }
  return false;
}

Hand read_card_list(const FieldValue& list, Faces faces) {
  std::string text;
  std::string storage;
  std::size_t count = 0;
  list.for_each([&](std::string_view /*name*/, const FieldValue& item) {
    if (++count > kLargestHand + 1) return;  // enough for the hand to be refused
    if (count > 1) text += ", ";
    text += without_exponent(item.text(storage));
  });
  Hand hand = read_hand('[' + text + ']', faces);
  if (hand.size() != count) throw InputError(RowError::item_not_one_card, list.text(storage));
  return hand;
}

}  // namespace

bool read_cards(const FieldValue& value, const Game& game, Puzzle& puzzle) {
  std::string storage;
  const std::string_view text = value.text(storage);
  const bool is_list = value.type() == FieldValue::Type::list;
  if ((is_list || !game.of_digits) && read_plain_hand(text, is_list, puzzle.cards)) return false;
  if (is_list) {
    puzzle.cards = read_card_list(value, game.rules.faces);
    return false;
  }
  puzzle = read_cards_of(game, text, puzzle.target);
  return before_arrow(text).size() < text.size();
}

}  // namespace make24
