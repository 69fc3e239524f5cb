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
  TreeBuilder(std::string_view text, Parsed<Equation>& result, Faces faces, bool takes_commas)
      : text_(text), result_(result), faces_(faces), takes_commas_(takes_commas) {}

  [[nodiscard]] std::string_view text() const { return text_; }

  /// Only the first error counts: later ones are its echoes.
  [[gnu::noinline]] void fail(ErrorKind kind, Span where) {
    if (result_.error) return;
    if (kind == ErrorKind::unfinished && trim(text_).empty()) kind = ErrorKind::empty_expression;
    result_.error = {kind, kind == ErrorKind::unclosed_bracket ? open_tokens_.back() : where};
  }
  [[gnu::always_inline]] void number(Span where) {
    const std::string_view text = where.in(text_);
    const std::optional<std::uint64_t> value = short_integer(text);
    if (!value) return unusual_number(where);
    if (admit(where, text.size())) tree().push_integer(*value, where);
  }
  /// `1,875.5`
  [[gnu::noinline]] void grouped_number(Span where) {
    const std::string_view text = where.in(text_);
    join_groups(where, text.find('.') != std::string_view::npos ||
                           text.find("．") != std::string_view::npos);
  }
  /// `0,2`
  [[gnu::noinline]] void comma_number(Span where) { join_groups(where, true); }

  [[gnu::noinline]] void mixed_number(Span where) {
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
    if (admit(where, 1)) tree().push_integer(letter_value(where.in(text_), faces_), where);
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
    if (traits(op).fixity == Fixity::postfix && ++suffixes_ > kMaxNumbers)
      fail(ErrorKind::too_deep, where);
    if (building()) tree().push_operation(op, where);
  }

  /// `⁻²` is `^ -2`.
  [[gnu::noinline]] void raised_number(Span where) {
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
    if (!admit(where, count_digits(where.in(text_)))) return;
    push_digits(ascii_numeral(where.in(text_)), where);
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
    if (const std::optional<std::uint64_t> value = short_integer(digits)) {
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
  Faces faces_;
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
struct Build<blame<Kind, Culprit>> {
  template <typename Match>
  static void apply(const Match& match, TreeBuilder& builder) {
    builder.fail(Kind, span_of(match, builder.text()));
  }
};

/// PEGTL's `limit_depth` does this by throwing.
template <typename Rule>
struct Build<nested<Rule>> : pegtl::maybe_nothing {
  template <typename, pegtl::apply_mode Apply, pegtl::rewind_mode Rewind,
            template <typename...> class Action, template <typename...> class Control>
  static bool match(Input& input, TreeBuilder& builder) {
    using TooDeep = refuse<ErrorKind::too_deep, pegtl::success>;
    const bool matched =
        builder.descend()
            ? Control<Rule>::template match<Apply, Rewind, Action, Control>(input, builder)
            : Control<TooDeep>::template match<Apply, Rewind, Action, Control>(input, builder);
    builder.ascend();
    return matched;
  }
};

template <typename Grammar>
Parsed<Equation> parse_sides(std::string_view text, Faces faces) {
  Parsed<Equation> result;
  if (text.size() > kMaxRowBytes) {
    result.error = {ErrorKind::text_too_long, {}};
    return result;
  }
  // Outside an answer, `1,100` may be meant as a list, and there is no arithmetic to tell.
  TreeBuilder builder(text, result, faces, std::is_same_v<Grammar, equation>);
  Input input(text.data(), text.size(), "");
  pegtl::parse<Grammar, Build>(input, builder);
  return result;
}

}  // namespace
}  // namespace grammar

Parsed<Equation> parse_equation(std::string_view text, Faces faces) {
  return grammar::parse_sides<grammar::equation>(text, faces);
}

const Side& longest_side(const Equation& sides) {
  return *std::ranges::max_element(sides, {},
                                   [](const Side& side) { return side.tree.count_numbers(); });
}

const Node* first_extended_operator(std::span<const Node> nodes) {
  const Node* first = nullptr;
  for (const Node& node : nodes) {
    if (node.is_leaf() || !is_extended(node.op)) continue;
    if (first == nullptr || node.span.begin < first->span.begin) first = &node;
  }
  return first;
}

const Node* first_extended_operator(const Equation& sides) {
  for (const Side& side : sides) {
    if (const Node* node = first_extended_operator(side.tree.nodes())) return node;
  }
  return nullptr;
}

Parsed<Tree> parse_expression(std::string_view text, Faces faces) {
  Parsed<Equation> parsed = grammar::parse_sides<grammar::expression>(text, faces);
  if (parsed.error) return {{}, parsed.error};
  return {std::move(parsed.value.front().tree), {}};
}

}  // namespace make24
