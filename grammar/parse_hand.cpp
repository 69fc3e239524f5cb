// The actions that collect cards while hand_rules.hpp matches.
#include <charconv>

#include "grammar/hand_rules.hpp"
#include "grammar/limits.hpp"
#include "grammar/numerals.hpp"
#include "grammar/parse.hpp"

namespace make24 {
namespace grammar {
namespace {

struct HandBuilder {
  std::string_view text;
  Faces faces;
  Parsed<Hand> result;
  Span list_start;

  void fail(ErrorKind kind, Span where) {
    if (result.error) return;
    result.error = {kind, kind == ErrorKind::unclosed_bracket ? list_start : where};
  }

  void add(Card card, Span where) {
    if (card > kLargestCard) fail(ErrorKind::card_too_large, where);
    if (result.value.size() == kLargestHand) fail(ErrorKind::too_many_cards, where);
    if (!result.error) result.value.push_back(card);
  }
};

template <typename Rule>
struct Collect : pegtl::nothing<Rule> {};

template <>
struct Collect<rank_digits> {
  template <typename Match>
  static void apply(const Match& match, HandBuilder& builder) {
    const std::string digits = ascii_numeral(match.string_view());
    Card card = kLargestCard + 1;  // stays so if the digits overflow
    std::from_chars(digits.data(), digits.data() + digits.size(), card);
    builder.add(card, span_of(match, builder.text));
  }
};

template <>
struct Collect<rank_letter> {
  template <typename Match>
  static void apply(const Match& match, HandBuilder& builder) {
    builder.add(letter_value(match.string_view(), builder.faces), span_of(match, builder.text));
  }
};

template <>
struct Collect<list_start> {
  template <typename Match>
  static void apply(const Match& match, HandBuilder& builder) {
    builder.list_start = span_of(match, builder.text);
  }
};

template <ErrorKind Kind, typename Culprit>
struct Collect<blame<Kind, Culprit>> {
  template <typename Match>
  static void apply(const Match& match, HandBuilder& builder) {
    builder.fail(Kind, span_of(match, builder.text));
  }
};

}  // namespace
}  // namespace grammar

Parsed<Hand> parse_hand(std::string_view text, Faces faces) {
  if (text.size() > kMaxRowBytes) return {{}, ParseError{ErrorKind::text_too_long, {}}};
  grammar::HandBuilder builder{text, faces};
  builder.result.value.reserve(6);
  grammar::Input input(text.data(), text.size(), "");
  grammar::pegtl::parse<grammar::hand, grammar::Collect>(input, builder);
  if (builder.result.value.empty()) builder.fail(ErrorKind::empty_hand, {});
  return std::move(builder.result);
}

}  // namespace make24
