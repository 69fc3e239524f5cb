// Why a text did not parse. An error is a value: a kind and a place.
#pragma once

#include <cstdint>
#include <string_view>

#include "support/text/message.hpp"
#include "support/text/span.hpp"

namespace make24 {

enum class ErrorKind : std::uint8_t {
  // Not an expression.
  empty_expression,
  unfinished,
  expected_operand,
  expected_operator,
  unclosed_bracket,
  mismatched_bracket,
  unopened_bracket,
  ambiguous_product,
  ambiguous_factorial,
  root_with_index,
  incomplete_fraction,
  improper_mixed_number,
  unexpected_equals,
  // Not a hand.
  empty_hand,
  unknown_card,
  card_too_large,
  rounded_card,
  too_many_cards,
  // Past a limit.
  too_deep,
  too_many_numbers,
  number_too_long,
  too_many_digits,
  text_too_long,
};

struct ParseError {
  ErrorKind kind;
  Span span;

  [[nodiscard]] bool is_too_large() const { return kind >= ErrorKind::too_deep; }
};

/// Its values are the culprit, its column in `source`, and the limit if one was passed.
Message describe(const ParseError& error, std::string_view source);

}  // namespace make24
