// The actions that collect cards while hand_rules.hpp matches.
#include <algorithm>
#include <charconv>
#include <numeric>

#include "grammar/hand_rules.hpp"
#include "grammar/limits.hpp"
#include "grammar/numerals.hpp"
#include "grammar/parse.hpp"
#include "support/expected.hpp"

namespace make24 {
namespace grammar {
namespace {

/// More places than this come from a float, such as 2.6666666666666665, and not from a person.
constexpr std::size_t kMostCardPlaces = 13;

/// Nothing if it is above the largest card.
std::optional<std::int64_t> read_card_term(const std::string& digits) {
  Rank term = kLargestCard + 1;  // stays so if the digits overflow
  std::from_chars(digits.data(), digits.data() + digits.size(), term);
  return term > kLargestCard ? std::nullopt : std::optional(static_cast<std::int64_t>(term));
}

/// The value of a `card_number`.
[[gnu::cold]] Expected<Card, ErrorKind> read_card_number(std::string_view text) {
  const CodePoint first = first_code_point(text);
  const bool negative = first.value == U'-' || first.value == U'−' || first.value == U'－';
  if (negative) text.remove_prefix(first.length);
  const std::size_t mark = std::min(text.find_first_of("./"), text.size());
  std::string top = ascii_numeral(text.substr(0, mark));
  std::string bottom = "1";
  if (text.substr(mark).starts_with('/')) {
    bottom = ascii_numeral(text.substr(mark + 1));
  } else if (mark < text.size()) {
    std::string places = digit_groups(text.substr(mark)).front();
    places.erase(places.find_last_not_of('0') + 1);
    if (places.size() > kMostCardPlaces) return ErrorKind::rounded_card;
    top += places;
    bottom.append(places.size(), '0');
  }
  const std::optional<std::int64_t> numerator = read_card_term(top);
  const std::optional<std::int64_t> denominator = read_card_term(bottom);
  if (!numerator || !denominator) return ErrorKind::card_too_large;
  if (*denominator == 0) return ErrorKind::unknown_card;
  const std::int64_t common = std::gcd(*numerator, *denominator);
  return Card::fraction((negative ? -*numerator : *numerator) / common, *denominator / common);
}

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
    if (result.value.size() == kLargestHand) fail(ErrorKind::too_many_cards, where);
    if (!result.error) result.value.push_back(card);
  }
};

template <typename Rule>
struct Collect : pegtl::nothing<Rule> {};

template <>
struct Collect<card_number> {
  template <typename Match>
  static void apply(const Match& match, HandBuilder& builder) {
    const std::string_view text = match.string_view();
    const Span where = span_of(match, builder.text);
    // Nearly every card is a few plain digits.
    std::uint32_t plain = 0;
    const std::from_chars_result read = std::from_chars(match.begin(), match.end(), plain);
    if (read.ec == std::errc() && read.ptr == match.end()) return builder.add(plain, where);
    const Expected<Card, ErrorKind> card = read_card_number(text);
    if (!card) return builder.fail(card.error(), where);
    builder.add(*card, where);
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
