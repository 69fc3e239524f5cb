#include "grammar/parse_error.hpp"

#include <fmt/format.h>

#include "ast/hand.hpp"
#include "grammar/limits.hpp"
#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {

std::string describe(const ParseError& error, std::string_view source) {
  const std::string_view culprit = error.span.in(source);
  const std::string here =
      fmt::format("{} at column {}", quote(culprit), column_of(source, error.span));
  const auto forbidden = [&](std::string_view name) {
    return fmt::format("{} is {}, which is not allowed", here, name);
  };

  switch (error.kind) {
    case ErrorKind::expected_operand:
      if (trim(source).empty()) return "the expression is empty";
      if (culprit.empty()) return "a number is missing at the end";
      return "expected a number or an opening bracket, not " + here;
    case ErrorKind::expected_operator: return "expected an operator, not " + here;
    case ErrorKind::unclosed_bracket: return here + " is never closed";
    case ErrorKind::mismatched_bracket: return here + " closes another kind of bracket";
    case ErrorKind::unopened_bracket: return here + " closes nothing";
    case ErrorKind::ambiguous_product:
      return here + " is ambiguous after a division: write a / b * (c) or a / (b * (c))";
    case ErrorKind::incomplete_fraction:
      return fmt::format("\\frac needs two parts in braces; one is missing at column {}",
                         column_of(source, error.span));
    case ErrorKind::unexpected_equals: return here + " makes an equation; give one expression";
    case ErrorKind::empty_hand: return "the hand is empty";
    case ErrorKind::unknown_card:
      return here + " is not a card: use a whole number from 0 to 10^18, or A, J, Q or K";
    case ErrorKind::card_too_large: return here + " is above the largest card, 10^18";
    case ErrorKind::too_many_cards:
      return fmt::format("a hand holds at most {} cards", kLargestHand);
    case ErrorKind::power: return forbidden("a power");
    case ErrorKind::floor_division: return forbidden("floor division");
    case ErrorKind::remainder: return forbidden("a remainder");
    case ErrorKind::factorial: return forbidden("a factorial");
    case ErrorKind::root: return forbidden("a root");
    case ErrorKind::too_deep:
      return fmt::format("more than {} levels of brackets and signs", kMaxNesting);
    case ErrorKind::too_many_numbers: return fmt::format("more than {} numbers", kMaxNumbers);
    case ErrorKind::number_too_long:
      return fmt::format("{} has more than {} digits", here, kMaxDigitsInNumber);
    case ErrorKind::too_many_digits: return fmt::format("more than {} digits in all", kMaxDigits);
    case ErrorKind::text_too_long:
      return fmt::format("the text is longer than {} MiB", kMaxRowBytes >> 20U);
  }
  return {};
}

}  // namespace make24
