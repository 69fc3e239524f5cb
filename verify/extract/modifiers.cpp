#include "verify/extract/modifiers.hpp"

namespace make24::prose {

std::size_t start_with_modifiers(const Passage& p, std::size_t limit, Run run) {
  const Run clause = p.clause_before(limit, run.begin);
  if (clause.size() == 0) return run.begin;
  const std::size_t last = run.begin - 1;
  const bool is_unknown = p[last].is(Kind::word) && p[last].roles == 0;
  const bool is_variable = p.spelling(last).size() == 1;
  const bool is_glued = p[last].touches(p[run.begin]) &&
                        is_letter(p.spelling(last).empty() ? ' ' : p.spelling(last).back());
  if (is_unknown &&
      (is_glued || (p[run.begin].is(Kind::infix) && (is_variable || !p[run.begin].is_minus()))))
    return last;

  std::size_t at = run.begin;
  while (at > clause.begin &&
         p[at - 1].has(role::small | role::outcome | role::solution | role::link | role::subject) &&
         !p[at - 1].has(role::modifies)) {
    --at;
  }
  if (at == clause.begin) return run.begin;
  const bool is_linked = p.has({at, run.begin}, role::link);
  const Token& head = p[at - 1];
  if (head.has(role::modifies) && (is_linked || !head.has(role::limits | role::outcome)))
    return at - 1;
  if (head.is(Kind::prefix)) return at - 1;
  if (head.is(Kind::infix) && (head.spelt_out || p[at - 2].ends_operand())) return at - 1;
  if (head.is(Kind::number) && is_linked && p.has({clause.begin, at}, role::verb | role::modifies))
    return clause.begin;
  const bool takes_more = p[run.end].has(role::link) && p.operand_at(run.end + 1);
  return head.has(role::verb) && (takes_more || is_linked) ? at - 1 : run.begin;
}

std::size_t end_with_modifiers(const Passage& p, Run run) {
  std::size_t at = run.end;
  if (p[at].is(Kind::word) && p[at - 1].touches(p[at]) && p.spelling(at).size() == 1) return at + 1;
  const bool paused = p[at].ends_clause() && !p[at].is(Kind::colon, Kind::question);
  const bool new_sentence = p[at].ends_sentence();
  if (paused) ++at;
  const Run lead{at, p.skip(at, role::then | role::small)};
  if (new_sentence && !p.has(lead, role::then)) return run.end;
  const Token& word = p[lead.end];
  const std::size_t amount = word.has(role::link) ? lead.end + 1 : lead.end;
  const bool is_amount =
      p[amount].has(role::numeral) || (p[amount].is(Kind::number) && amount > at);
  if (is_amount && p[amount + 1].has(role::modifies | role::verb) && !p[amount + 2].is_math())
    return amount + 2;
  // "3*8 and 1": a number that only a joining word leads to, and that starts nothing of its own.
  const bool joined = !paused && lead.size() == 1 && p[at].has(role::then) && p[at].has(role::link);
  if (joined && (word.is(Kind::number) || word.has(role::numeral)) &&
      p[lead.end + 1].ends_sentence())
    return lead.end + 1;
  const std::size_t link = p.skip(lead.end + 1, role::subject);
  if (word.has(role::verb) && p[link].has(role::link) && p[link + 1].is(Kind::number) &&
      p[link + 2].ends_sentence())
    return link + 2;
  if (!word.has(role::modifies) || word.has(role::outcome)) return run.end;
  // "more or less" and "sum the cards" say nothing of this calculation.
  const Token& object = p[lead.end + 1];
  const bool applies =
      object.ends_clause() || object.is_math() ||
      object.has(role::subject | role::outcome | role::yields | role::copula | role::ideograph) ||
      (!paused && !word.has(role::limits)) || p[lead.end + 2].has(role::outcome);
  return applies && !object.is(Kind::colon) ? lead.end + 1 : run.end;
}

}  // namespace make24::prose
