// The actions that build trees while expression_rules.hpp matches.
#include <algorithm>
#include <limits>
#include <utility>

#include "grammar/expression_rules.hpp"
#include "grammar/limits.hpp"
#include "grammar/numerals.hpp"
#include "grammar/parse.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace grammar {
namespace {

/// Receives the tokens in order. Operands are pushed as they are met and an operator once its right
/// operand is complete, which is the postfix order of a Tree.
class TreeBuilder {
 public:
  TreeBuilder(std::string_view text, Parsed<Equation>& result) : text_(text), result_(result) {}

  [[nodiscard]] std::string_view text() const { return text_; }

  /// Only the first error counts: later ones are its echoes.
  [[gnu::noinline]] void fail(ErrorKind kind, Span where) {
    if (result_.error) return;
    result_.error = {kind, kind == ErrorKind::unclosed_bracket ? open_tokens_.back() : where};
  }
  void forbid(ErrorKind kind, Span where) {
    if (!forbidden_) forbidden_ = {kind, where};
  }

  void number(Span where) {
    const std::string_view text = where.in(text_);
    const std::optional<std::uint64_t> value = short_integer(text);
    if (!value) return unusual_number(where);
    if (admit(where, text.size())) tree().push_integer(*value, where);
  }
  void letter(Span where) {
    if (admit(where, 1)) tree().push_integer(letter_value(where.in(text_)), where);
  }

  /// An operator or bracket whose operand is still to come.
  void open(Span where) { open_tokens_.push_back(where); }
  Span close() {
    const Span where = open_tokens_.back();
    open_tokens_.pop_back();
    return where;
  }
  void close_negation() {
    const Span where = close();
    if (building()) tree().push_negation(where);
  }
  void close_operation(Operator op) {
    const Span where = close();
    if (building()) tree().push_operation(op, where);
  }

  void end_side(Span where) {
    if (building()) result_.value.back().span = where;
    tree_ = nullptr;
  }
  void finish() {
    if (!result_.error) result_.error = forbidden_;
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
    std::string digits = ascii_numeral(where.in(text_));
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

  [[nodiscard]] bool building() const { return !result_.error && !forbidden_; }

  Tree& tree() {
    if (tree_ == nullptr) start_side();
    return *tree_;
  }
  [[gnu::noinline]] void start_side() { tree_ = &result_.value.emplace_back().tree; }

  /// Counts one more number against the limits, and says whether to build it.
  bool admit(Span where, std::size_t digits) {
    digits_ += digits;
    if (digits > kMaxDigitsInNumber) fail(ErrorKind::number_too_long, where);
    if (++numbers_ > kMaxNumbers) fail(ErrorKind::too_many_numbers, where);
    if (digits_ > kMaxDigits) fail(ErrorKind::too_many_digits, where);
    return building();
  }

  std::string_view text_;
  Parsed<Equation>& result_;
  std::optional<ParseError> forbidden_;
  boost::container::small_vector<Span, 16> open_tokens_;
  Tree* tree_ = nullptr;  ///< of the side being built
  std::size_t depth_ = 0;
  std::size_t numbers_ = 0;
  std::size_t digits_ = 0;
};

// clang-format off
template <typename Rule> struct Build : pegtl::nothing<Rule> {};
template <> struct Build<number> : Call<&TreeBuilder::number> {};
template <> struct Build<lone_digit> : Call<&TreeBuilder::number> {};
template <> struct Build<letter> : Call<&TreeBuilder::letter> {};
template <> struct Build<side> : Call<&TreeBuilder::end_side> {};
template <> struct Build<negation_sign> : Call<&TreeBuilder::open> {};
template <> struct Build<fraction_start> : Call<&TreeBuilder::open> {};
template <typename Open> struct Build<opening<Open>> : Call<&TreeBuilder::open> {};
template <Operator Op, typename Sign> struct Build<infix<Op, Sign>> : Call<&TreeBuilder::open> {};
// clang-format on

template <typename Open, typename Close>
struct Build<enclosed<Open, Close>> {
  static void apply0(TreeBuilder& builder) { builder.close(); }
};

template <>
struct Build<negated> {
  static void apply0(TreeBuilder& builder) { builder.close_negation(); }
};

template <>
struct Build<fraction> {
  static void apply0(TreeBuilder& builder) { builder.close_operation(Operator::divide); }
};

template <Operator Op, typename Sign, typename Operand>
struct Build<operation<Op, Sign, Operand>> {
  static void apply0(TreeBuilder& builder) { builder.close_operation(Op); }
};

template <ErrorKind Kind, typename Culprit>
struct Build<blame<Kind, Culprit>> {
  template <typename Match>
  static void apply(const Match& match, TreeBuilder& builder) {
    builder.fail(Kind, span_of(match, builder.text()));
  }
};

template <ErrorKind Kind, typename Sign>
struct Build<forbidden<Kind, Sign>> {
  template <typename Match>
  static void apply(const Match& match, TreeBuilder& builder) {
    builder.forbid(Kind, span_of(match, builder.text()));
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
Parsed<Equation> parse_sides(std::string_view text) {
  Parsed<Equation> result;
  if (text.size() > kMaxRowBytes) {
    result.error = {ErrorKind::text_too_long, {}};
    return result;
  }
  TreeBuilder builder(text, result);
  Input input(text.data(), text.size(), "");
  pegtl::parse<Grammar, Build>(input, builder);
  builder.finish();
  return result;
}

}  // namespace
}  // namespace grammar

Parsed<Equation> parse_equation(std::string_view text) {
  return grammar::parse_sides<grammar::equation>(text);
}

const Side& longest_side(const Equation& sides) {
  return *std::ranges::max_element(sides, {},
                                   [](const Side& side) { return side.tree.count_numbers(); });
}

Parsed<Tree> parse_expression(std::string_view text) {
  Parsed<Equation> parsed = grammar::parse_sides<grammar::expression>(text);
  if (parsed.error) return {{}, parsed.error};
  return {std::move(parsed.value.front().tree), {}};
}

}  // namespace make24
