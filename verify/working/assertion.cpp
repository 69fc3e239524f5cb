#include "verify/working/assertion.hpp"

namespace make24::prose {
namespace {

constexpr Roles kLinks = role::then | role::so | role::but | role::either | role::reason;

bool is_bullet_sign(const Tokens& t, int at) {
  return t[at].is(Kind::sign) && !t[at].in_words && t[at - 1].ends_line();
}

bool breaks_before_equals(const Tokens& t, int at) {
  return t[at].is(Kind::line_break) && t[at + 1].is(Kind::equals);
}

/// Not so after `if`, `we need`, `half of`, `between 5 and` or `something -`.
bool starts_freely(const Tokens& t, int begin) {
  const Token& before = t[begin - 1];
  if (t[begin].is(Kind::sign) && !(t[begin].is_sign('-') && t[begin].touches(t[begin + 1])))
    return false;
  if (before.is(Kind::pause))
    return t[begin - 2].is_punctuation() || t.spelling(begin - 1) == "(" ||
           before.has(role::yields);
  if (before.is_arithmetic()) return false;
  if (before.is_punctuation()) return true;
  const bool goes_on =
      t[begin - 2].is(Kind::number) && (!t[begin - 3].is(Kind::equals) || before.has(role::either));
  if (goes_on || before.has(role::letter)) return false;
  if (before.has(role::make)) return t.spelling(begin - 1) == "gives";
  return before.value == kHarmlessWord ||
         before.has(kLinks | role::small | role::tries | role::check | role::corrects);
}

/// Not so before `?`, `more than 20`, `(mod 5)`, `- something`, `... + 1` or `is impossible`.
bool ends_freely(const Tokens& t, int end) {
  const Token& after = t[end];
  if (after.is(Kind::question) || t[end + 1].has(role::modifies)) return false;
  const int past_dots = end + (stands_at(t.text, after.span.begin, "...") ? 3 : 1);
  if (after.is(Kind::stop) && t[past_dots].is(Kind::sign, Kind::close)) return false;
  if (after.is(Kind::pause)) return after.value != '-';
  return after.is_punctuation() || after.is(Kind::note) ||
         (after.has(kLinks | role::small | role::negation | role::wrong) &&
          !after.has(role::yields));
}

/// Whether the token has only the meaning that the grammar gives it.
bool is_unambiguous(const Tokens& t, int at, const Calculation& equation) {
  const Token& token = t[at];
  const Token& next = t[at + 1];
  const Text spelling = t.spelling(at);
  // `2(3)` may be a product or a remark, and `3 1/4` one number or two.
  if (token.ends_operand() && next.starts_operand() && at + 1 < equation.run.end &&
      t.spelling(at + 1) != "{")
    return false;
  switch (token.kind) {
    case Kind::number: return token.respelt || !is_letter(spelling[0]);  // `a` may be an unknown
    case Kind::equals:
      return spelling == "=" || spelling == "＝" ||
             (t[equation.run.end].is_punctuation() &&
              (spelling == "is" || spelling == "equals" || spelling == "等于"));
    case Kind::sign: {
      // `6 / 1/4`
      const bool over_fraction = (token.value == '/' || spelling == "÷" || spelling == "\\div") &&
                                 t[at + 2].is_sign('/') && t[at + 2].touches(t[at + 3]);
      const bool is_unknown = to_lower(spelling[0]) == 'x' && next.is(Kind::sign);
      // Words have no precedence.
      return !over_fraction && !is_unknown && spelling != ":" && spelling != "：" &&
             (!token.is_operator_word() || equation.operands <= 2);
    }
    case Kind::suffix: return token.value != '!';  // as in `!=`
    case Kind::comma: return t.spelling(at + 1).size() == 3 && !token.skipped;
    case Kind::line_break: return breaks_before_equals(t, at);
    default: return token.is_arithmetic();
  }
}

}  // namespace

Calculation by_itself(const Tokens& t, Calculation calculation) {
  auto& [begin, end] = calculation.run;
  bool has_equals = false;
  for (int at = begin; at < end; ++at) {
    const bool is_prose = t[at].skipped || (t[at].is_punctuation() && !t[at].is(Kind::comma));
    const bool is_gap = (is_prose && !breaks_before_equals(t, at)) || t.spelling(at) == ":";
    if (has_equals && (is_gap || (t[at].is(Kind::equals) && t[at].respelt))) end = at;
    if (!has_equals && is_gap && at + 1 < end) begin = at + 1;
    has_equals = has_equals || t[at].is(Kind::equals);
  }
  if (is_bullet_sign(t, begin) && begin + 1 < end) ++begin;
  calculation.carried = {};
  return calculation;
}

bool is_asserted(const Tokens& t, const Calculation& equation) {
  const auto [begin, end] = equation.run;
  for (int at = begin; at < end; ++at) {
    if (!is_unambiguous(t, at, equation)) return false;
  }
  return (is_bullet_sign(t, begin - 1) || starts_freely(t, begin)) && ends_freely(t, end);
}

}  // namespace make24::prose
