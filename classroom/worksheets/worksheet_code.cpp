// Printed codes must open for good. So every number here is spelled out, and none comes from a
// default, a preset or the order of an enumeration elsewhere. A new rule takes a new field.
#include "classroom/worksheets/worksheet_code.hpp"

#include <algorithm>
#include <array>
#include <numeric>
#include <span>
#include <vector>

#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

/// Crockford's base 32, which has no I, L, O or U.
constexpr std::string_view kCodeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
/// `A`. With a letter first, no spreadsheet takes a code for a number or a date.
constexpr std::uint64_t kCodeFormat = 10;
constexpr std::size_t kSeedDigits = 4;
constexpr std::size_t kCheckDigits = 2;
constexpr std::size_t kDigitsInGroup = 5;
constexpr std::size_t kLongestCode = 250;

using CodeNumbers = std::vector<std::uint64_t>;

// ---- The rules as numbers

/// Each field is a list of numbers, which is empty where the rule is not set.
enum CodeField : std::uint8_t {
  kTargetsField,
  kSizesField,
  kDeckField,
  kOperatorsField,
  kUseSomeField,
  kValuesField,
  kKeepOrderField,
  kNoNegationField,
  kFacesField,
  kMaxStepField,
  kExtrasField,
  kLargeField,
  kHandField,
  kTargetDenominatorField,
  kHandDenominatorsField,
  kTargetIsCardField,
  kCodeFields
};
using CodeFields = std::array<CodeNumbers, kCodeFields>;

constexpr std::array kCodedOperators{Operator::add, Operator::subtract, Operator::multiply,
                                     Operator::divide};
constexpr std::array kCodedValues{Values::rational, Values::nonnegative, Values::whole,
                                  Values::whole_or_zero, Values::integer};
/// An extra that is not among the first eight takes the next bit by itself.
constexpr auto kCodedExtras = [] {
  std::array<Extra, kExtraNames.size()> extras{
      Extra::power, Extra::sqrt,  Extra::factorial, Extra::double_factorial,
      Extra::join,  Extra::point, Extra::negation,  Extra::zero_to_zero};
  for (std::size_t at = 8; at < extras.size(); ++at) extras[at] = static_cast<Extra>(at);
  return extras;
}();

// A code names a base game, and then the fields that differ from it. The base games are written in
// the same way, as they differ from the classic game: a field, a length, and so many numbers.
// clang-format off
constexpr auto kClassicFields = std::to_array<std::uint64_t>({
    kTargetsField, 1, 48,   kSizesField, 1, 4,    kDeckField, 3, 1, 13, 0,   kOperatorsField, 1, 15,
    kUseSomeField, 1, 0,    kValuesField, 1, 0,   kKeepOrderField, 1, 0,     kNoNegationField, 1, 0,
    kExtrasField, 1, 0});
constexpr auto kCountdownFields = std::to_array<std::uint64_t>({
    kTargetsField, 2, 202, 1998,   kSizesField, 1, 6,   kUseSomeField, 1, 1,   kValuesField, 1, 2,
    kDeckField, 15, 1, 10, 2, 25, 25, 1, 50, 50, 1, 75, 75, 1, 100, 100, 1});
constexpr auto kFourFoursFields = std::to_array<std::uint64_t>({
    kTargetsField, 2, 2, 200,   kExtrasField, 1, 119,   kHandField, 4, 8, 8, 8, 8});
constexpr auto kYearFields = std::to_array<std::uint64_t>({
    kTargetsField, 2, 2, 200,   kExtrasField, 1, 255});
constexpr auto kTrainFields = std::to_array<std::uint64_t>({
    kTargetsField, 1, 20,   kDeckField, 3, 0, 9, 0,   kKeepOrderField, 1, 1});
constexpr auto kKryptoFields = std::to_array<std::uint64_t>({
    kTargetsField, 2, 2, 50,   kSizesField, 1, 5,   kValuesField, 1, 3,   kTargetIsCardField, 1, 1,
    kDeckField, 12, 1, 6, 3, 7, 10, 4, 11, 17, 2, 18, 25, 1});
// clang-format on
constexpr std::array<std::span<const std::uint64_t>, 6> kBaseGames{
    kClassicFields, kCountdownFields, kFourFoursFields, kYearFields, kTrainFields, kKryptoFields};

/// By default, for numbers that pass the check and yet mean nothing.
struct BadCode {
  WorksheetError fault = WorksheetError::code_malformed;
};

/// A list of numbers, each of which must be there and in its range.
class NumberReader {
 public:
  explicit NumberReader(std::span<const std::uint64_t> numbers) : rest_(numbers) {}

  [[nodiscard]] bool has_more() const { return !rest_.empty(); }

  std::uint64_t next(std::uint64_t least, std::uint64_t most) {
    if (rest_.empty() || rest_[0] < least || rest_[0] > most) throw BadCode{};
    return std::exchange(rest_, rest_.subspan(1))[0];
  }
  std::size_t size(std::size_t least, std::size_t most) {
    return static_cast<std::size_t>(next(least, most));
  }
  std::int64_t positive() { return static_cast<std::int64_t>(next(1, kLargestCard)); }
  std::int64_t with_sign() {
    const auto coded = static_cast<std::int64_t>(next(0, 2 * kLargestCard));
    return coded % 2 == 0 ? coded / 2 : -(coded + 1) / 2;
  }
  template <typename Set, typename Members>
  Set set(const Members& members, std::uint64_t least) {
    const std::uint64_t bits = next(least, (1U << members.size()) - 1);
    Set result;
    for (std::size_t at = 0; at < members.size(); ++at) {
      if ((bits >> at & 1U) != 0) result.insert(members[at]);
    }
    return result;
  }

 private:
  std::span<const std::uint64_t> rest_;
};

void replace_fields(CodeFields& fields, NumberReader reader) {
  while (reader.has_more()) {
    const std::size_t field = reader.size(0, UINT8_MAX);
    if (field >= kCodeFields) throw BadCode{WorksheetError::code_too_new};
    fields[field].clear();
    for (std::size_t left = reader.size(0, kLongestCode); left > 0; --left) {
      fields[field].push_back(reader.next(0, UINT64_MAX));
    }
  }
}

CodeFields base_game(std::size_t base) {
  CodeFields fields;
  replace_fields(fields, NumberReader(kClassicFields));
  replace_fields(fields, NumberReader(kBaseGames[base]));
  return fields;
}

/// 0, -1, 1, -2, 2 become 0, 1, 2, 3, 4.
std::uint64_t zigzag(std::int64_t number) {
  return 2 * static_cast<std::uint64_t>(std::abs(number)) - (number < 0 ? 1 : 0);
}

template <typename Set, typename Members>
std::uint64_t set_as_bits(const Set& set, const Members& members) {
  std::uint64_t bits = 0;
  for (std::size_t at = 0; at < members.size(); ++at) bits |= set.contains(members[at]) << at;
  return bits;
}

CodeFields fields_of(const WorksheetPlan& plan) {
  const Game& game = plan.game;
  const Rules& rules = game.rules;
  CodeFields fields = base_game(0);
  if (game.targets) {
    fields[kTargetsField] = {zigzag(game.targets->first), zigzag(game.targets->last)};
  } else {
    const std::optional<Card> target = game.target.to_card();
    if (!target) throw InputError(WorksheetError::rules_without_code);
    fields[kTargetsField] = {zigzag(target->numerator())};
    if (target->denominator() > 1) fields[kTargetDenominatorField].push_back(target->denominator());
  }
  if (const std::optional<Hand> hand = plan.hand ? plan.hand : game.only_hand()) {
    for (const Card card : *hand) {
      fields[kHandField].push_back(zigzag(card.numerator()));
      if (!is_whole(*hand)) fields[kHandDenominatorsField].push_back(card.denominator());
    }
  } else {
    if (game.target_is_card) fields[kTargetIsCardField].push_back(1);
    fields[kSizesField] = {game.size};
    if (game.largest_size) fields[kSizesField].push_back(*game.largest_size);
    CodeNumbers& deck = fields[kDeckField] = {};
    for (const Deck::Run& run : game.deck.runs()) {
      const std::size_t copies = run.copies <= WorksheetPlan::kMostCards ? run.copies : 0;
      for (const Rank number : {run.first, run.last, Rank{copies}}) deck.push_back(number);
    }
    if (plan.large) fields[kLargeField] = {*plan.large};
  }
  fields[kOperatorsField][0] = set_as_bits(rules.operators, kCodedOperators);
  fields[kUseSomeField][0] = rules.use == Use::some ? 1 : 0;
  fields[kValuesField][0] = std::ranges::find(kCodedValues, rules.values) - kCodedValues.begin();
  fields[kKeepOrderField][0] = rules.keep_order ? 1 : 0;
  fields[kNoNegationField][0] = rules.negation ? 0 : 1;
  fields[kExtrasField][0] = set_as_bits(rules.extras, kCodedExtras);
  if (rules.faces) fields[kFacesField].push_back(*rules.faces);
  if (rules.max_step) fields[kMaxStepField].push_back(*rules.max_step);
  return fields;
}

Rules rules_of(const CodeFields& fields) {
  const auto field = [&](CodeField name) { return NumberReader(fields[name]); };
  Rules rules;
  rules.operators = field(kOperatorsField).set<OperatorSet>(kCodedOperators, 1);
  rules.use = field(kUseSomeField).next(0, 1) == 1 ? Use::some : Use::all;
  rules.values = kCodedValues[field(kValuesField).size(0, kCodedValues.size() - 1)];
  rules.keep_order = field(kKeepOrderField).next(0, 1) == 1;
  rules.negation = field(kNoNegationField).next(0, 1) == 0;
  rules.extras = field(kExtrasField).set<Extras>(kCodedExtras, 0);
  if (field(kFacesField).has_more()) rules.faces = field(kFacesField).positive();
  if (field(kMaxStepField).has_more()) rules.max_step = field(kMaxStepField).positive();
  return rules;
}

void read_puzzle_fields(const CodeFields& fields, WorksheetPlan& plan) {
  Game& game = plan.game;
  NumberReader targets(fields[kTargetsField]);
  const std::int64_t first = targets.with_sign();
  if (targets.has_more()) {
    game.targets = {first, targets.with_sign()};
    if (game.targets->last < first) throw BadCode{};
  } else {
    NumberReader denominator(fields[kTargetDenominatorField]);
    game.target = Rational(first) / (denominator.has_more() ? denominator.positive() : 1);
  }

  NumberReader sizes(fields[kSizesField]);
  game.size = sizes.size(1, WorksheetPlan::kMostCards);
  if (sizes.has_more()) game.largest_size = sizes.size(game.size + 1, WorksheetPlan::kMostCards);
  if (NumberReader large(fields[kLargeField]); large.has_more())
    plan.large = large.size(0, kLargestHand);

  std::vector<Deck::Run> runs;
  for (NumberReader deck(fields[kDeckField]); runs.empty() || deck.has_more();) {
    const Rank least = deck.next(runs.empty() ? 0 : runs.back().last + 1, kLargestCard);
    const Rank most = deck.next(least, kLargestCard);
    const std::size_t copies = deck.size(0, WorksheetPlan::kMostCards);
    runs.push_back({least, most, copies == 0 ? Deck::kUnlimited : copies, copies != 0});
  }
  game.deck = Deck(std::move(runs));
  game.target_is_card = !fields[kTargetIsCardField].empty();

  NumberReader denominators(fields[kHandDenominatorsField]);
  for (NumberReader hand(fields[kHandField]); hand.has_more();) {
    const std::int64_t numerator = hand.with_sign();
    const std::int64_t denominator = denominators.has_more() ? denominators.positive() : 1;
    if (!plan.hand) plan.hand.emplace();
    plan.hand->push_back(Card::fraction(numerator, denominator));
    if (std::gcd(numerator, denominator) != 1 || plan.most_cards() > WorksheetPlan::kMostCards) {
      throw BadCode{};
    }
  }
}

// ---- Numbers as digits of base 32

/// Four bits in each digit, the lowest first. The fifth bit says that another digit follows.
void append_varint(CodeNumbers& digits, std::uint64_t number) {
  for (; number >= 16; number /= 16) digits.push_back(16 + number % 16);
  digits.push_back(number);
}

CodeNumbers read_varints(std::span<const std::uint64_t> digits) {
  CodeNumbers numbers;
  unsigned shift = 0;
  for (const std::uint64_t digit : digits) {
    if (shift == 64) throw BadCode{};
    if (shift == 0) numbers.push_back(0);
    numbers.back() |= digit % 16 << shift;
    shift = digit < 16 ? 0 : shift + 4;
  }
  if (shift != 0) throw BadCode{};
  return numbers;
}

/// A polynomial modulo a prime, so a wrong digit or a swap of neighbours always changes it. The
/// factor makes the check digits two more terms of it, so that this holds for them too.
std::uint64_t check_of(std::span<const std::uint64_t> digits) {
  constexpr std::uint64_t kPrime = 1021;
  std::uint64_t sum = 1;
  for (const std::uint64_t digit : digits) sum = (sum * 32 + digit) % kPrime;
  return (kPrime - sum * 32 * 32 % kPrime) % kPrime;
}

CodeNumbers digits_of_rules(const CodeFields& fields) {
  CodeNumbers shortest;
  for (std::size_t base = 0; base < kBaseGames.size(); ++base) {
    const CodeFields usual = base_game(base);
    CodeNumbers digits{base};
    for (std::size_t field = 0; field < kCodeFields; ++field) {
      if (fields[field] == usual[field]) continue;
      append_varint(digits, field);
      append_varint(digits, fields[field].size());
      for (const std::uint64_t number : fields[field]) append_varint(digits, number);
    }
    if (base == 0 || digits.size() < shortest.size()) shortest = std::move(digits);
  }
  return shortest;
}

CodeNumbers read_code_digits(std::string_view code) {
  constexpr char32_t kFullWidthOffset = 0xFEE0;
  CodeNumbers digits;
  for (std::string_view rest = code; !rest.empty();) {
    auto [value, length, valid] = first_code_point(rest);
    const std::string_view written = rest.substr(0, length);
    rest.remove_prefix(length);
    if (value > U'\uFF00' && value < U'\uFF5F') value -= kFullWidthOffset;
    if (valid &&
        std::u32string_view(U" \t\r\n-\u00A0\u2010\u2011\u2013\u2014\u2212\u3000").find(value) !=
            std::u32string_view::npos) {
      continue;
    }
    char letter = value < 128 ? to_lower(static_cast<char>(value)) : '?';
    if (letter == 'o') letter = '0';
    if (letter == 'i' || letter == 'l') letter = '1';
    const std::size_t found = lower_case(kCodeAlphabet).find(letter);
    if (found == std::string::npos) throw InputError(WorksheetError::code_character, code, written);
    digits.push_back(found);
    if (digits.size() > kLongestCode) throw BadCode{};
  }
  return digits;
}

/// The numbers after the seed, up to the first field. Zeros at their end are left out.
constexpr std::size_t kHeadNumbers = 5;

WorksheetPlan read_checked_code(std::string_view code) {
  const CodeNumbers all = read_code_digits(code);
  if (all.size() <= 1 + kSeedDigits + kCheckDigits) throw BadCode{WorksheetError::code_mistyped};
  const auto digits = std::span(all).first(all.size() - kCheckDigits);
  if (check_of(digits) != all[digits.size()] * 32 + all.back()) {
    throw BadCode{WorksheetError::code_mistyped};
  }
  if (digits[0] > kCodeFormat) throw BadCode{WorksheetError::code_too_new};
  if (digits[0] < kCodeFormat) throw BadCode{};

  WorksheetPlan plan;
  for (const std::uint64_t digit : digits.subspan(1, kSeedDigits))
    plan.seed = plan.seed * 32 + static_cast<std::uint32_t>(digit);
  CodeNumbers numbers = read_varints(digits.subspan(1 + kSeedDigits));
  numbers.resize(std::max(numbers.size(), kHeadNumbers));
  NumberReader reader(numbers);
  plan.count = reader.size(1, WorksheetPlan::kMostPuzzles);
  plan.level = static_cast<WorksheetLevel>(reader.next(0, 5));
  plan.versions = reader.size(0, WorksheetPlan::kMostVersions - 1) + 1;
  plan.version = reader.size(0, plan.versions);
  CodeFields fields = base_game(reader.size(0, kBaseGames.size() - 1));
  replace_fields(fields, reader);
  plan.game.rules = rules_of(fields);
  read_puzzle_fields(fields, plan);
  return plan;
}

}  // namespace

std::string print_worksheet_code(const WorksheetPlan& plan) {
  if (plan.most_cards() > WorksheetPlan::kMostCards) {
    throw InputError(WorksheetError::too_many_cards, WorksheetPlan::kMostCards);
  }
  const CodeFields fields = fields_of(plan);
  if (rules_of(fields) != plan.game.rules) throw InputError(WorksheetError::rules_without_code);

  if (plan.version > plan.versions)
    throw InputError(WorksheetError::no_such_version, plan.version, plan.versions);

  assert(plan.seed < WorksheetPlan::kSeeds && plan.count > 0);
  CodeNumbers digits{kCodeFormat};
  for (std::size_t left = kSeedDigits; left-- > 0;) digits.push_back(plan.seed >> (5 * left) & 31U);
  for (const std::size_t number : {plan.count, static_cast<std::size_t>(plan.level),
                                   plan.versions - 1, plan.versions > 1 ? plan.version : 0}) {
    append_varint(digits, number);
  }
  const CodeNumbers rules = digits_of_rules(fields);
  digits.insert(digits.end(), rules.begin(), rules.end());
  while (rules.size() == 1 && digits.back() == 0) digits.pop_back();
  const std::uint64_t check = check_of(digits);
  digits.insert(digits.end(), {check / 32, check % 32});
  if (digits.size() > kLongestCode) throw InputError(WorksheetError::rules_without_code);

  std::string code;
  for (std::size_t at = 0; at < digits.size(); ++at) {
    if (at > 0 && at % kDigitsInGroup == 0 && at + 1 < digits.size()) code += '-';
    code += kCodeAlphabet[static_cast<std::size_t>(digits[at])];
  }
  return code;
}

WorksheetPlan read_worksheet_code(std::string_view code) {
  try {
    return read_checked_code(code);
  } catch (const BadCode& bad) {
    throw InputError(bad.fault, code);
  }
}

}  // namespace make24
