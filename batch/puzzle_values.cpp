#include "batch/puzzle_values.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <charconv>

#include "ast/source_text.hpp"
#include "batch/json_text.hpp"
#include "eval/input_error.hpp"
#include "verify/puzzle_text.hpp"

namespace make24 {
namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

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

/// `2.4e1` as `24`, by moving the point. Any other text stays as it is.
std::string without_exponent(std::string_view text) {
  const std::size_t e = text.find_first_of("eE");
  if (e == std::string_view::npos) return std::string(text);
  const std::string sign(text.starts_with('-') ? 1 : 0, '-');
  std::string digits(text.substr(sign.size(), e - sign.size()));
  const std::size_t whole = std::min(digits.find('.'), digits.size());
  digits.erase(whole, 1);

  const std::string_view power = text.substr(e + (text.substr(e + 1).starts_with('+') ? 2 : 1));
  std::int16_t exponent = 0;
  const auto [end, error] = std::from_chars(power.data(), power.data() + power.size(), exponent);
  if (error != std::errc() || end != power.data() + power.size() || digits.empty() ||
      !std::ranges::all_of(digits, is_digit)) {
    return std::string(text);
  }
  const std::ptrdiff_t point = static_cast<std::ptrdiff_t>(whole) + exponent;
  if (point <= 0) return fmt::format("{}0.{}{}", sign, std::string(-point, '0'), digits);
  if (point >= std::ssize(digits)) return fmt::format("{}{:0<{}}", sign, digits, point);
  return fmt::format("{}{}.{}", sign, digits.substr(0, point), digits.substr(point));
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
