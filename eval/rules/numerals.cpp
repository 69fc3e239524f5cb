#include "eval/rules/numerals.hpp"

#include <algorithm>

namespace make24 {

std::vector<Numeral> numerals_of(std::span<const Card> cards, const Rules& rules) {
  std::vector<Numeral> numerals;
  if (cards.size() == 1) numerals.push_back({cards[0], Tree(cards[0])});
  if (cards.empty() || !std::ranges::all_of(cards, is_digit_card)) return numerals;

  std::string digits;
  for (const Card card : cards) digits += card.to_string();
  const auto add_if_legal = [&](std::string text) {
    if (spellings_of(text, rules).empty()) return;
    numerals.push_back({Rational::from_decimal(text), {}});
    numerals.back().leaf.push_numeral(std::move(text));
  };
  if (digits == "0") return numerals;  // `.0` changes nothing
  if (digits.size() > 1) add_if_legal(digits);
  for (std::size_t before = digits.size(); before-- > 0;)
    add_if_legal(std::string(digits).insert(before, "."));
  return numerals;
}

std::string joinable_digits(const Tree& tree, const Node& number) {
  if (number.one_card) return {};
  if (number.kind == NodeKind::decimal) return tree.digits(number);
  const bool is_long = number.kind == NodeKind::integer && number.integer() > 9;
  return is_long ? std::to_string(number.integer()) : "";
}

std::optional<Extras> extras_for(std::string_view digits) {
  // The 0 of `0.4` belongs to the point, and needs no `join`.
  if (digits.starts_with("0.")) digits.remove_prefix(1);
  const auto points = static_cast<std::size_t>(std::ranges::count(digits, '.'));
  if (points > 1 || (digits.size() > 1 && digits[0] == '0')) return std::nullopt;
  Extras needed;
  if (points > 0) needed.insert(Extra::point);
  if (digits.size() > points + 1) needed.insert(Extra::join);
  return needed;
}

std::vector<std::string_view> spellings_of(std::string_view digits, const Rules& rules) {
  const std::optional<Extras> needed = extras_for(digits);
  if (digits.empty() || !needed || !needed->without(rules.extras).empty()) return {};
  if (digits.starts_with("0.")) return {digits, digits.substr(1)};
  return {digits};
}

Hand cards_in(std::string_view digits) {
  Hand cards;
  for (const char digit : digits) {
    if (digit != '.') cards.emplace_back(digit - '0');
  }
  return cards;
}

}  // namespace make24
