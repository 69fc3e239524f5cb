#include "grammar/parse_error.hpp"

#include "ast/hand.hpp"
#include "grammar/limits.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

std::size_t limit_of(ErrorKind kind) {
  switch (kind) {
    case ErrorKind::too_many_cards: return kLargestHand;
    case ErrorKind::too_deep: return kMaxNesting;
    case ErrorKind::too_many_numbers: return kMaxNumbers;
    case ErrorKind::number_too_long: return kMaxDigitsInNumber;
    case ErrorKind::too_many_digits: return kMaxDigits;
    case ErrorKind::text_too_long: return kMaxRowBytes >> 20U;
    default: return 0;
  }
}

}  // namespace

Message describe(const ParseError& error, std::string_view source) {
  return {error.kind, abbreviate(error.span.in(source)), column_of(source, error.span),
          limit_of(error.kind)};
}

}  // namespace make24
