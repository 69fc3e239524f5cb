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

class HandBuilder {
 public:
  HandBuilder(std::string_view text, Parsed<Hand>& result, Faces faces)
      : text_(text), result_(result), faces_(faces) {}

  [[nodiscard]] std::string_view text() const { return text_; }

  void fail(ErrorKind kind, Span where) {
    if (result_.error) return;
    result_.error = {kind, kind == ErrorKind::unclosed_bracket ? list_start_ : where};
  }
  void number(Span where) {
    const std::string_view text = where.in(text_);
    // Nearly every card is a few plain digits.
    std::uint32_t plain = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), plain);
    if (error == std::errc() && end == text.data() + text.size()) return add(plain, where);
    const Expected<Card, ErrorKind> card = read_card_number(text);
    if (!card) return fail(card.error(), where);
    add(*card, where);
  }
  void letter(Span where) { add(letter_value(where.in(text_), faces_), where); }
  void start_list(Span where) { list_start_ = where; }

 private:
  void add(Card card, Span where) {
    if (result_.value.size() == kLargestHand) fail(ErrorKind::too_many_cards, where);
    if (!result_.error) result_.value.push_back(card);
  }

  std::string_view text_;
  Parsed<Hand>& result_;
  Faces faces_;
  Span list_start_;
};

// clang-format off
template <typename Rule> struct Collect : pegtl::nothing<Rule> {};
template <> struct Collect<card_number> : Call<&HandBuilder::number> {};
template <> struct Collect<rank_letter> : Call<&HandBuilder::letter> {};
template <> struct Collect<list_start> : Call<&HandBuilder::start_list> {};
// clang-format on

template <ErrorKind Kind, typename Culprit>
struct Collect<blame<Kind, Culprit>> : Call<&HandBuilder::fail, Kind> {};

}  // namespace
}  // namespace grammar

Parsed<Hand> parse_hand(std::string_view text, Faces faces) {
  if (text.size() > kMaxRowBytes) return {{}, ParseError{ErrorKind::text_too_long, {}}};
  Parsed<Hand> result;
  result.value.reserve(6);
  grammar::HandBuilder builder(text, result, faces);
  grammar::match_text<grammar::hand, grammar::Collect>(builder);
  if (result.value.empty()) builder.fail(ErrorKind::empty_hand, {});
  return result;
}

}  // namespace make24
