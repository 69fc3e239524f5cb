// The actions that build trees while expression_rules.hpp matches.
#include <algorithm>
#include <limits>
#include <utility>

#include "grammar/expression_rules.hpp"
#include "grammar/limits.hpp"
#include "grammar/numerals.hpp"
#include "grammar/parse.hpp"
#include "support/text/ascii.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace grammar {
namespace {

/// Receives the tokens in order. Operands are pushed as they are met and an operator once its right
/// operand is complete, which is the postfix order of a Tree.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, Parsed<Equation>& result, const Dialect& dialect,
              bool takes_commas)
      : text_(text), result_(result), dialect_(dialect), takes_commas_(takes_commas) {}

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] bool is_extended() const { return dialect_.extended; }

  /// Only the first error counts: later ones are its echoes.
  [[gnu::noinline]] void fail(ErrorKind kind, Span where) {
    if (result_.error) return;
    if (kind == ErrorKind::unfinished && trim(text_).empty()) kind = ErrorKind::empty_expression;
    result_.error = {kind, kind == ErrorKind::unclosed_bracket ? open_tokens_.back() : where};
  }
  [[gnu::always_inline]] void number(Span where) {
    const std::string_view text = where.in(text_);
    const std::optional<std::uint64_t> value = short_integer(text);
    if (!value || dialect_.extended) return unusual_number(where);
    if (admit(where, text.size())) tree().push_integer(*value, where);
  }
  /// `1,875.5`
  [[gnu::cold, gnu::noinline]] void grouped_number(Span where) {
    const std::string_view text = where.in(text_);
    join_groups(where, text.find('.') != std::string_view::npos ||
                           text.find("．") != std::string_view::npos);
  }
  /// `0,2`
  [[gnu::cold, gnu::noinline]] void comma_number(Span where) { join_groups(where, true); }

  [[gnu::cold, gnu::noinline]] void mixed_number(Span where) {
    const auto [whole, numerator, denominator] = mixed_number_in(where.in(text_));
    if (numerator >= denominator) fail(ErrorKind::improper_mixed_number, where);
    if (!admit(where, 1) || !admit(where, 1)) return;
    tree().push_integer(whole * denominator + numerator, where);
    tree().push_integer(denominator, where);
    tree().push_operation(Operator::divide, where);
    std::optional<Span>& first = result_.value.back().mixed_number;
    if (!first && is_digit(text_[where.begin])) first = where;
  }
  void letter(Span where) {
    if (!admit(where, 1)) return;
    tree().push_integer(letter_value(where.in(text_), dialect_.faces), where);
    tree().mark_one_card();
  }

  /// An operator or bracket whose operand is still to come.
  void open(Span where) { open_tokens_.push_back(where); }
  Span close() {
    const Span where = open_tokens_.back();
    open_tokens_.pop_back();
    return where;
  }
  [[gnu::always_inline]] void close_operation(Operator op) {
    const Span where = close();
    // A run of suffixes needs no recursion and holds no number, so no other limit would end it.
    if (traits(op).fixity == Fixity::postfix &&
        (suffixes_ += traits(op).plain.size()) > kMaxNumbers)
      fail(ErrorKind::too_deep, where);
    if (building()) tree().push_operation(op, where);
  }

  /// `⁻²` is `^ -2`.
  [[gnu::cold, gnu::noinline]] void raised_number(Span where) {
    constexpr std::string_view kMinus = "⁻";
    const bool negative = where.in(text_).starts_with(kMinus);
    unusual_number(
        {static_cast<std::uint32_t>(where.begin + (negative ? kMinus.size() : 0)), where.end});
    if (!building()) return;
    if (negative) tree().push_operation(Operator::negate, where);
    tree().push_operation(Operator::power, where);
  }

  void end_side(Span where) {
    if (building()) result_.value.back().span = where;
    tree_ = nullptr;
  }
  bool descend() { return ++depth_ <= kMaxNesting; }
  void ascend() { --depth_; }

 private:
  /// The value of up to 19 ASCII digits, which cannot overflow.
  static std::optional<std::uint64_t> short_integer(std::string_view text) {
    if (text.size() > std::numeric_limits<std::uint64_t>::digits10) return std::nullopt;
    std::uint64_t value = 0;
    for (const char c : text) {
      if (c < '0' || c > '9') return std::nullopt;
      value = 10 * value + static_cast<unsigned>(c - '0');
    }
    return value;
  }

  [[gnu::noinline]] void unusual_number(Span where) {
    const std::size_t written = count_digits(where.in(text_));
    if (!admit(where, written)) return;
    std::string digits = ascii_numeral(where.in(text_));
    const std::size_t kept = count_digits(digits);
    if (dialect_.extended && kept > written) digits.erase(0, 1);  // the 0 that `.4` was given
    push_digits(std::move(digits), where);
    if (kept < written) tree().mark_one_card();
  }

  void join_groups(Span where, bool ends_in_decimals) {
    const std::string_view text = where.in(text_);
    const std::size_t comma = text.find(',');
    if (!takes_commas_ && comma != std::string_view::npos && is_digit(text[comma - 1]) &&
        is_digit(text[comma + 1])) {
      fail(ErrorKind::expected_operator, Span{0, 1}.shifted(where.begin + comma));
    }
    std::vector<std::string> groups = digit_groups(text);
    if (ends_in_decimals) groups.back().insert(0, ".");
    std::string digits;
    for (const std::string& group : groups) digits += group;
    if (admit(where, count_digits(digits))) push_digits(ascii_numeral(digits), where);
  }

  void push_digits(std::string digits, Span where) {
    if (dialect_.extended) {
      tree().push_numeral(std::move(digits), where);
    } else if (const std::optional<std::uint64_t> value = short_integer(digits)) {
      tree().push_integer(*value, where);
    } else {
      tree().push_decimal(std::move(digits), where);
    }
  }

  static std::size_t count_digits(std::string_view text) {
    std::size_t digits = 0;
    while (!text.empty() && digits <= kMaxDigitsInNumber) {
      const CodePoint c = first_code_point(text);
      if (to_ascii(c.value) != '.') ++digits;
      text.remove_prefix(c.length);
    }
    return digits;
  }

  [[nodiscard]] bool building() const { return !result_.error; }

  Tree& tree() {
    if (tree_ == nullptr) start_side();
    return *tree_;
  }
  [[gnu::noinline]] void start_side() { tree_ = &result_.value.emplace_back().tree; }

  /// Counts one more number against the limits, and says whether to build it.
  [[gnu::always_inline]] bool admit(Span where, std::size_t digits) {
    digits_ += digits;
    if (digits > kMaxDigitsInNumber) fail(ErrorKind::number_too_long, where);
    if (++numbers_ > kMaxNumbers) fail(ErrorKind::too_many_numbers, where);
    if (digits_ > kMaxDigits) fail(ErrorKind::too_many_digits, where);
    return building();
  }

  std::string_view text_;
  Parsed<Equation>& result_;
  Dialect dialect_;
  bool takes_commas_;
  boost::container::small_vector<Span, 16> open_tokens_;
  Tree* tree_ = nullptr;  ///< of the side being built
  std::size_t depth_ = 0;
  std::size_t numbers_ = 0;
  std::size_t digits_ = 0;
  std::size_t suffixes_ = 0;
};

// clang-format off
template <typename Rule> struct Build : pegtl::nothing<Rule> {};
template <> struct Build<simple_number> : Call<&TreeBuilder::number> {};
template <> struct Build<other_number> : Call<&TreeBuilder::number> {};
template <> struct Build<grouped_number> : Call<&TreeBuilder::grouped_number> {};
template <> struct Build<comma_number> : Call<&TreeBuilder::comma_number> {};
template <> struct Build<mixed_number> : Call<&TreeBuilder::mixed_number> {};
template <> struct Build<lone_digit> : Call<&TreeBuilder::number> {};
template <> struct Build<letter> : Call<&TreeBuilder::letter> {};
template <> struct Build<side> : Call<&TreeBuilder::end_side> {};
template <> struct Build<raised_number> : Call<&TreeBuilder::raised_number> {};
template <typename Token> struct Build<opening<Token>> : Call<&TreeBuilder::open> {};
// clang-format on

template <typename... Parts>
struct Build<enclosed<Parts...>> {
  static void apply0(TreeBuilder& builder) { builder.close(); }
};

template <>
struct Build<fraction> {
  static void apply0(TreeBuilder& builder) { builder.close_operation(Operator::divide); }
};

template <Operator Op, typename... Parts>
struct Build<operation<Op, Parts...>> {
  static void apply0(TreeBuilder& builder) { builder.close_operation(Op); }
};

template <ErrorKind Kind, typename Culprit>
struct Build<blame<Kind, Culprit>> : Call<&TreeBuilder::fail, Kind> {};

/// PEGTL's `limit_depth` does this by throwing.
template <typename Rule>
struct Build<nested<Rule>> : pegtl::maybe_nothing {
  template <typename, pegtl::apply_mode Apply, pegtl::rewind_mode Rewind,
            template <typename...> class Action, template <typename...> class Control>
  static bool match(auto& input, TreeBuilder& builder) {
    using TooDeep = refuse<ErrorKind::too_deep, pegtl::success>;
    const bool matched =
        builder.descend()
            ? Control<Rule>::template match<Apply, Rewind, Action, Control>(input, builder)
            : Control<TooDeep>::template match<Apply, Rewind, Action, Control>(input, builder);
    builder.ascend();
    return matched;
  }
};

template <>
struct Build<if_extended> : pegtl::maybe_nothing {
  template <typename, pegtl::apply_mode, pegtl::rewind_mode, template <typename...> class,
            template <typename...> class>
  static bool match(auto& /*input*/, TreeBuilder& builder) {
    return builder.is_extended();
  }
};

/// A bit for each operator that a rule may start with.
struct OperatorsRead {
  static constexpr unsigned by(const void* /*rule*/) { return 0; }
  template <Operator Op, typename... Parts>
  static constexpr unsigned by(const operation<Op, Parts...>* /*rule*/) {
    return 1U << static_cast<unsigned>(Op);
  }
  template <typename First, typename... Rest>
  static constexpr unsigned by(const seq<First, Rest...>* /*rule*/) {
    return by(static_cast<const First*>(nullptr));
  }
  template <typename... Choices>
  static constexpr unsigned by(const sor<Choices...>* /*rule*/) {
    return (by(static_cast<const Choices*>(nullptr)) | ...);
  }
};
static_assert(OperatorsRead::by(static_cast<sor<sum_tail, product_tail, prefixed, suffix>*>(
                  nullptr)) == (1U << kOperators.size()) - 1,
              "an operator has no rule in expression_rules.hpp");

template <typename Grammar>
Parsed<Equation> parse_sides(std::string_view text, const Dialect& dialect) {
  Parsed<Equation> result;
  if (text.size() > kMaxRowBytes) {
    result.error = {ErrorKind::text_too_long, {}};
    return result;
  }
  // Outside an answer, `1,100` may be meant as a list, and there is no arithmetic to tell.
  TreeBuilder builder(text, result, dialect, std::is_same_v<Grammar, equation>);
  match_text<Grammar, Build>(builder);
  return result;
}

}  // namespace
}  // namespace grammar

Parsed<Equation> parse_equation(std::string_view text, const Dialect& dialect) {
  return grammar::parse_sides<grammar::equation>(text, dialect);
}

std::size_t count_operands(const Equation& sides, const Side& side, const Dialect& dialect) {
  const std::size_t numbers = side.tree.count_numbers();
  if (!dialect.extended || numbers != 2 || &side == &sides.front()) return numbers;
  const auto is_part_of_fraction = [](const Node& node) {
    return node.kind == NodeKind::integer || node.is(Operator::divide) || node.is(Operator::negate);
  };
  const bool is_result =
      std::ranges::all_of(side.tree.nodes(), is_part_of_fraction) &&
      (sides.front().tree.nodes().size() > 1 || sides.front().tree[0].has_text());
  return is_result ? 1 : numbers;
}

const Side& longest_side(const Equation& sides, const Dialect& dialect) {
  return *std::ranges::max_element(sides, {}, [&](const Side& side) {
    return std::pair(count_operands(sides, side, dialect),
                     dialect.extended && (side.tree.nodes().size() > 1 || side.tree[0].has_text()));
  });
}

Parsed<Tree> parse_expression(std::string_view text, const Dialect& dialect) {
  Parsed<Equation> parsed = grammar::parse_sides<grammar::expression>(text, dialect);
  if (parsed.error) return {{}, parsed.error};
  return {std::move(parsed.value.front().tree), {}};
}

}  // namespace make24
