#include "batch/puzzle_values.hpp"

#include <charconv>

#include "batch/json_text.hpp"
#include "batch/number_text.hpp"
#include "rules/puzzle_text.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

/// Nearly every row has `[3, 3, 8, 8]` or `3 3 8 8`, which needs no grammar and no allocation.
bool read_plain_hand(std::string_view text, Hand& hand) {
  if (text.starts_with('[') && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  hand.clear();
  const char* const end = text.data() + text.size();
  for (const char* at = text.data(); hand.size() < kLargestHand;) {
    Card card = 0;
    const std::from_chars_result number = std::from_chars(at, end, card);
    if (number.ec != std::errc() || card > kLargestCard) return false;
    hand.push_back(card);
    at = number.ptr;
    if (at == end) return true;
    if (*at == ',') ++at;
    if (at != end && *at == ' ') ++at;
  }
  return false;
}

Hand read_card_list(std::string_view json) {
  std::string text;
  std::string storage;
  std::size_t count = 0;
  for_each_item(json, [&](std::string_view /*name*/, std::string_view item) {
    if (++count > kLargestHand + 1) return;  // enough for the hand to be refused
    if (count > 1) text += ", ";
    text += without_exponent(item.starts_with('"') ? unescape_json(item, storage) : item);
  });
  Hand hand = read_hand(text);
  if (hand.size() != count) throw InputError("each item of " + quote(json) + " must be one card");
  return hand;
}

}  // namespace

void read_cards(const Value& value, Puzzle& puzzle) {
  std::string storage;
  const std::string_view text = value.text(storage);
  if (read_plain_hand(text, puzzle.cards)) return;
  if (value.kind == Value::json && value.raw.starts_with('[')) {
    puzzle.cards = read_card_list(text);
  } else {
    puzzle = read_puzzle(text, puzzle.target);
  }
}

Rational read_target(const Value& value) {
  std::string storage;
  const std::string_view text = value.text(storage);
  std::int64_t whole = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
  if (error == std::errc() && end == text.data() + text.size()) return whole;
  if (value.kind == Value::json && (value.raw.starts_with('[') || value.raw.starts_with('{'))) {
    throw InputError("the target " + quote(text) + " is not a number");
  }
  return read_target(without_exponent(text));
}

}  // namespace make24
