#include "verify/extract/stance.hpp"

#include <algorithm>

namespace make24::prose {
namespace {

/// "if we could use", "if only", "I wish": what the writer supposes is not so. "If I had to guess"
/// and "if we were to multiply" only hedge, and "see if we could" asks.
bool supposes_unreal(const Passage& p, Run clause) {
  bool supposed = false;
  for (std::size_t at = clause.begin; at < clause.end; ++at) {
    const bool is_only =
        p[at - 1].has(role::supposes) && equal_ignoring_case(p.spelling(at), "only");
    const bool asks = p[at - 1].has(role::aside) || stands_at(p.spelling(at - 1), 0, "see");
    supposed = supposed || (p[at].has(role::supposes) && !asks);
    const bool hedges = p[at + 1].has(role::link) || p[at + 1].has(role::yields);
    if (supposed && (is_only || (p[at].has(role::unreal) && !hedges))) return true;
  }
  return false;
}

/// "3*8 if we had an 8", "3*8 would work if we could use it", "If there were an 8, 3*8 would work".
/// `after` follows the calculation, and a later clause of it may suppose something else.
bool rests_on_unreal(const Passage& p, Run after) {
  constexpr std::size_t kLongestSentence = 64;
  const bool would = stands_at(p.spelling(after.begin), 0, "would");
  if (!would && !p[after.begin].has(role::supposes)) return false;
  Run words{after.begin, after.begin};
  while (words.end < after.end && !p[words.end].ends_clause()) ++words.end;
  while (would && words.size() < kLongestSentence && !p[words.begin - 1].ends_sentence() &&
         !p[words.begin].has(role::corrects | role::concludes))
    --words.begin;
  return supposes_unreal(p, words);
}

/// "but we don't have those cards", where `at` is the negation. "no cards left" is no fault.
bool lacks_cards(const Passage& p, Run words, std::size_t at) {
  return p.has(p.clause_before(words.begin, at), role::corrects) &&
         equal_ignoring_case(p.spelling(at + 1), "have") && !p.has({at, words.end}, role::limits) &&
         !stands_at(p.spelling(at + 2), 0, "to") && !stands_at(p.spelling(at + 2), 0, "any") &&
         (p[at + 2].is(Kind::number) || p[at + 3].is(Kind::number) ||
          stands_at(p.spelling(at + 3), 0, "card") || stands_at(p.spelling(at + 3), 0, "number"));
}

}  // namespace

std::optional<Stance> verdict_after(const Passage& p, Run words, bool has_equals) {
  if (rests_on_unreal(p, words)) return Stance::denied;

  bool first_clause = true;
  bool about_it = true;  // the clause has had no subject of its own
  for (std::size_t at = words.begin; at < words.end; ++at) {
    const Token& token = p[at];
    if (token.ends_clause()) {
      first_clause = false;
      about_it = true;
    }
    if (token.has(role::doubts | role::reason) && !token.has(role::misses)) break;
    if (token.has(role::negation) && lacks_cards(p, words, at)) return Stance::denied;
    if (!about_it) continue;
    if (equal_ignoring_case(p.spelling(at), "also") && p[at + 1].has(role::right)) break;
    if (token.has(role::misses)) return Stance::missed;
    if (token.has(role::wrong | role::impossible)) {
      if (at + 2 == words.end && p[at + 1].is(Kind::colon) && !first_clause) break;
      return p.has({at, words.end}, role::limits) && token.has(role::impossible)
                 ? std::nullopt
                 : std::optional(Stance::denied);
    }
    if (token.has(role::no) && !token.has(role::negation) && p[at + 1].ends_clause())
      return Stance::denied;
    if (token.has(role::negation)) {
      const std::size_t next = p.skip(at + 1, role::small | role::yields | role::link);
      if (token.has(role::cannot) && p[at + 1].ends_clause())
        return Stance::denied;       // "but we can't"
      if (next >= words.end) break;  // "not 8*3" is said of the next calculation
      if (p[next].is(Kind::number))
        return has_equals && !first_clause ? Stance::missed : Stance::denied;
      const bool faults =
          p[next].has(role::right | role::possible | role::solution | role::outcome) ||
          (p[next].has(role::subject) && p[next + 1].ends_clause()) ||
          (token.has(role::cannot) && p[next].has(role::puzzle | role::make));
      if (faults) return Stance::denied;
      about_it = false;
    } else if (token.has(role::right | role::marker) ||
               (token.has(role::solution) && p.has({words.begin, at}, role::copula))) {
      const bool names_next =
          p[words.end].is_math() && (!first_clause || p[words.end - 1].has(role::copula));
      if (!names_next && !p.has({at, words.end}, role::corrects)) return Stance::named;
    } else if (token.is(Kind::word) && !token.has(kLeadIn | role::corrects | role::then |
                                                  role::concludes | role::outcome | role::make)) {
      about_it = false;
    }
  }
  return std::nullopt;
}

bool is_denied_before(const Passage& p, Run words) {
  const bool labelled = words.size() > 0 && p[words.end - 1].is(Kind::colon);
  const Run clause = p.clause_before(words.begin, labelled ? words.end - 1 : words.end);
  if (!labelled && supposes_unreal(p, clause)) return true;
  for (std::size_t at = clause.end; at-- > clause.begin;) {
    if (p[at].has(role::wrong | role::negation) && p[at - 1].has(role::copula) &&
        p[at - 2].is_math())
      break;
    if (p[at].has(role::wrong))
      return !labelled ||
             !p.has({clause.begin, at}, role::subject | role::self | role::corrects | role::small);
    if (p[at].has(role::negation))
      return !p[at - 1].has(role::aside) && !(labelled && p[at + 1].has(role::right));
    if (p[at].has(role::corrects | role::concludes)) break;
    const Roles between =
        labelled ? kLeadIn
                 : kLeadIn | role::puzzle | role::make | role::yields | role::doubts | role::link;
    if (!p[at].has(between)) break;
  }
  return false;
}

std::optional<Stance> name_in(const Passage& p, Run words) {
  std::optional<Stance> stance;
  bool connected = false;  // by a colon, a line break or "is"
  bool adjacent = true;    // by nothing but a lead-in
  bool by_colon = false;
  if (p[words.end].ends_sentence()) connected = by_colon = true;
  for (std::size_t at = words.end; at-- > words.begin;) {
    const Token& token = p[at];
    if (token.is(Kind::colon, Kind::equals, Kind::pause, Kind::arrow) || token.has(role::copula)) {
      connected = true;
      by_colon = !token.has(role::copula) || token.has(role::ideograph);
    } else if (token.has(role::solution) && (connected || at + 1 == words.end)) {
      const bool is_final = stands_at(p.spelling(at - 1), 0, "final") || token.quoted;
      const bool is_marker = token.has(role::marker) && (by_colon || at + 1 == words.end);
      if (adjacent && (is_marker || is_final)) return Stance::marked;
      stance = Stance::named;
    } else if (!token.has(kLeadIn)) {
      adjacent = false;
      if (token.is(Kind::comma) && !p[at - 1].is(Kind::number)) break;
    }
  }
  return stance;
}

Stance stance_from(const Passage& p, Run words) {
  if (is_denied_before(p, words)) return Stance::denied;
  const std::optional<Stance> name = name_in(p, words);
  if (name == Stance::marked) return *name;
  Stance stance = name.value_or(Stance::plain);
  for (std::size_t at = words.end; at-- > words.begin;) {
    const bool is_noun = name && p[at + 1].has(role::solution | role::possible | role::right);
    if (p[at].has(role::aside | role::reason) && !(is_noun && stands_at(p.spelling(at), 0, "best")))
      return Stance::aside;
    if (p[at].has(role::tries)) return Stance::plain;
    // "If we had powers, ..."
    if (equal_ignoring_case(p.spelling(at), "if") && p.clause_before(at, words.end).begin > at)
      return Stance::aside;
    if (p[at].has(role::concludes | role::corrects)) return std::max(stance, Stance::concluded);
    if (name && p[at].has(role::solution)) stance = *name;
  }
  return stance;
}

bool takes_back(const Passage& p, Run sentence) {
  constexpr Roles kOfAnswer =
      kLeadIn | role::corrects | role::no | role::make | role::then | role::concludes;
  for (std::size_t at = sentence.begin; at < sentence.end; ++at) {
    const Token& token = p[at];
    if (token.has(role::gives_up)) return p[at + 1].ends_clause() || p[at + 1].has(role::small);
    if (token.has(role::wrong | role::misses)) {
      const bool has_none = p[at - 1].has(role::no);
      return !has_none && !p[sentence.end].is(Kind::question) &&
             !p.has({at, sentence.end}, role::doubts | role::limits) &&
             (p[at + 1].ends_clause() || p[at + 1].has(kLeadIn | role::reason | role::link) ||
              p[at + 1].has(role::ideograph));
    }
    if (token.has(role::negation)) {
      const std::size_t next = p.skip(at + 1, role::small | role::yields | role::link);
      if (p[next].has(role::right | role::marker) ||
          (p[next].is(Kind::number) && p[next + 1].ends_clause())) {
        return !p.has({at, sentence.end}, role::limits | role::doubts);
      }
      return false;
    }
    if (token.is(Kind::word) ? !token.has(kOfAnswer) : token.is_math()) return false;
  }
  const std::size_t last = sentence.end - 1;
  return sentence.size() > 0 && p[last].has(role::no) && !p[last].has(role::ideograph) &&
         !p[sentence.end].is(Kind::question);
}

}  // namespace make24::prose
