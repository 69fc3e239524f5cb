#include "eval/rules/ambiguous_numbers.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "support/text/ascii.hpp"

namespace make24 {
namespace {

constexpr std::string_view kDigits = "0123456789";

/// The longest start of `text` that has only these characters.
std::string_view leading(std::string_view characters, std::string_view text) {
  return text.substr(0, text.find_first_not_of(characters));
}

/// `1,500` or `12,000,000`, where `mark` is the comma.
bool is_in_thousands(std::string_view word, char mark) {
  const std::size_t lead = leading(kDigits, word).size();
  if (lead > 3 || lead == word.size() || word[0] == '0') return false;
  for (word.remove_prefix(lead); !word.empty(); word.remove_prefix(4)) {
    if (word[0] != mark || leading(kDigits, word.substr(1)).size() != 3) return false;
  }
  return true;
}

/// `000` or `025`. Nobody writes a card so, whatever stands before it.
bool is_padded_group(std::string_view digits) { return digits.size() == 3 && digits[0] == '0'; }

std::size_t count_commas(std::string_view text) {
  return static_cast<std::size_t>(std::ranges::count(text, ','));
}

/// `word` is digits, with any commas and points between them.
bool may_be_one_number(std::string_view word, std::string_view hand, std::size_t cards) {
  const bool in_brackets = hand.starts_with('[') || hand.starts_with('(');
  // A decimal would have been written without its last zero, unless a program wrote it.
  if (is_in_thousands(word, '.')) return word.ends_with('0') && !in_brackets;
  // A hand that has a comma in every gap is a list, as `25,50,100` and `3,8` are.
  if (count_commas(hand) + 1 == cards && hand.find(", ") == std::string_view::npos)
    return cards == 2 && is_in_thousands(word, ',') && !in_brackets;
  if (is_in_thousands(word, ',')) return true;
  // A decimal comma, unless commas are seen to part the cards.
  return count_commas(word) == 1 && word.find('.') == std::string_view::npos &&
         hand.find(", ") == std::string_view::npos;
}

/// Whether `numerator / scale` is less than `1 / scale` from another fraction, whose denominator
/// is too small for that to be chance. The candidates are the convergents of its continued
/// fraction. Each is off by a remainder of Euclid's algorithm, over `denominator * scale`.
bool is_near_simple_fraction(std::uint64_t numerator, std::uint64_t scale) {
  constexpr std::uint64_t kOdds = 100;  // fewer than one decimal in so many is that near by chance
  std::uint64_t dividend = scale;
  std::uint64_t remainder = numerator;
  std::uint64_t earlier = 0;
  for (std::uint64_t denominator = 1;
       remainder != 0 && denominator <= scale / kOdds / denominator;) {
    if (remainder < denominator) return true;
    earlier = std::exchange(denominator, dividend / remainder * denominator + earlier);
    dividend = std::exchange(remainder, dividend % remainder);
  }
  return false;
}

}  // namespace

std::optional<std::string_view> find_split_number(std::string_view hand, std::size_t cards) {
  hand = trim(hand);
  std::size_t previous = std::string_view::npos;
  for (std::size_t at = hand.find_first_of(kDigits); at < hand.size();) {
    std::size_t end = at;
    while (true) {
      const std::string_view digits = leading(kDigits, hand.substr(end));
      const bool starts_card = end == 0 || (hand[end - 1] != '.' && hand[end - 1] != '/');
      if (starts_card && previous < end && is_padded_group(digits))
        return hand.substr(previous, end + digits.size() - previous);
      previous = end;
      end += digits.size();
      if (end + 1 >= hand.size() || !is_digit(hand[end + 1])) break;
      if (hand[end] != ',' && hand[end] != '.') break;
      ++end;
    }
    if (may_be_one_number(hand.substr(at, end - at), hand, cards)) return hand.substr(at, end - at);
    at = hand.find_first_of(kDigits, end);
  }
  return std::nullopt;
}

bool looks_rounded(std::string_view number) {
  constexpr std::size_t kFewestPlaces = 3;
  constexpr std::size_t kMostPlaces = 18;     // that 64 bits hold
  constexpr std::size_t kDigitsOfFloat = 15;  // Python prints 16 or 17, and a spreadsheet 15
  const std::size_t point = number.find('.');
  if (point == std::string_view::npos) return false;
  const std::string_view places = leading(kDigits, number.substr(point + 1));
  const std::size_t needed = places.find_last_not_of('0') + 1;
  if (needed < kFewestPlaces) return false;

  const std::size_t first = number.find_first_of("123456789");
  const std::size_t significant = point + needed - first + (first > point ? 1 : 0);
  if (significant >= kDigitsOfFloat) return true;
  if (places.size() > kMostPlaces) return false;
  std::uint64_t scale = 1;
  for (std::size_t place = 0; place < places.size(); ++place) scale *= 10;
  return is_near_simple_fraction(to_integer<std::uint64_t>(places).value_or(0), scale);
}

}  // namespace make24
