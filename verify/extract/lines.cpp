#include "verify/extract/lines.hpp"

#include <algorithm>

#include "verify/extract/working.hpp"

namespace make24::prose {
namespace {

/// Whether the sign at `at`, which starts a line, carries on from `above`, the end of the last.
/// `- `, `* ` and `+ ` also start the items of a list.
bool carries_on(const Passage& p, std::size_t above, std::size_t at, bool in_list) {
  if (!p[above].ends_operand()) return false;
  if (p[at].is(Kind::equals, Kind::close)) return true;
  if (!p[at].is(Kind::infix) || !p.operand_at(at + 1)) return false;
  const bool may_negate = p.dialect.extended && p[at].is_minus() && p[at].touches(p[at + 1]);
  if (!is_one_of(p.spelling(at), "-*+") && !may_negate) return true;

  const bool spaced = !p[at].touches(p[at + 1]);
  const Run item = p.math_from(at + 1);
  if (p[item.end].is(Kind::word, Kind::comma, Kind::colon) && (spaced || !p.calculates(item)))
    return false;
  Run last{above, above + 1};
  while (p[last.begin - 1].is_math()) --last.begin;
  if (!p.calculates(item) && (spaced || !p.calculates({at, item.end})))
    return !(in_list && spaced && item.size() == 1 && !p.calculates(last));
  if (in_list && spaced) return false;
  // A lone number above is an operand only if nothing but a marker leads up to it.
  const Token& lead = p[last.begin - 1];
  if (!p.calculates(last))
    return last.size() == 1 && (lead.ends_sentence() || p[last.begin - 2].has(role::marker));
  if (spaced && p[item.end].is(Kind::line_break) && p.spelling(item.end + 1) == p.spelling(at))
    return false;
  // An equation after an equation, or one that is true as it stands, is a statement of its own.
  const Arithmetic own = arithmetic_of(p, spaced ? item : Run{at, item.end});
  return !own.stated || !(own.stated == own.value || arithmetic_of(p, last).stated);
}

}  // namespace

void settle_lines(Passage& p) {
  bool in_list = false;  // the line above starts with a bullet
  const bool is_one_line =
      std::ranges::none_of(p.tokens, [](const Token& t) { return t.is(Kind::line_break); });
  std::size_t above = kNowhere;
  for (std::size_t at = 0; at < p.size(); ++at) {
    if (p[at].is(Kind::line_break)) continue;
    if (p[at - 1].is(Kind::line_break)) {
      const bool awaits = p[above].is(Kind::infix, Kind::equals, Kind::open) &&
                          p[above - 1].is_math() && p.operand_at(at) &&
                          (at - above == 2 || !p[above].is(Kind::equals));
      if (awaits || carries_on(p, above, at, in_list)) {
        for (std::size_t i = above + 1; i < at; ++i) p.tokens[i].kind = Kind::nothing;
      } else {
        const bool is_sign =
            p[at].is(Kind::infix) && is_one_of(p.spelling(at), "-*+") && !p[at].touches(p[at + 1]);
        if (is_sign && (!is_one_line || !p[at + 1].is_math() || p[at].value == '*'))
          p.tokens[at].kind = Kind::bullet;
        in_list = p[at].is(Kind::bullet);
      }
    }
    above = at;
  }
}

}  // namespace make24::prose
