#include "verify/extract/claims.hpp"

namespace make24::prose {
namespace {

constexpr Roles kDenial = role::impossible | role::no | role::negation;
constexpr Roles kOfThePuzzle = role::small | role::puzzle | role::make | role::solution |
                               role::possible | role::numeral | role::then | role::corrects;

/// The word that must follow the one denial of a claim: `no … solution`, `cannot … make`.
Roles completion_of(const Token& denial) {
  if (denial.has(role::no)) return role::solution;
  return denial.has(role::cannot) ? role::make | role::possible : role::possible;
}

/// The number after `make`, or the one that the clause starts with.
int target_in(const Tokens& t, Run clause) {
  for (int at = clause.begin; at < clause.end; ++at) {
    if (!t[at].has(role::make | role::impossible)) continue;
    while (t[at + 1].has(role::small | role::make)) ++at;
    if (at + 1 < clause.end && t[at + 1].is(Kind::number) && !t[at + 1].respelt) return at + 1;
  }
  const bool is_subject = t[clause.begin].is(Kind::number) && t[clause.begin + 1].is(Kind::word);
  return is_subject && !t[clause.begin].respelt ? clause.begin : -1;
}

}  // namespace

std::optional<Claim> read_claim(const Tokens& t, Run clause) {
  if (t[clause.begin].has(role::so | role::but | role::either | role::then)) ++clause.begin;
  if (clause.size() <= 0) return std::nullopt;
  const Token& first = t[clause.begin];
  if (first.has(role::none) && clause.size() == 1) {
    const bool has_heading = t[clause.begin - 1].is(Kind::colon) && !first.opens_box;
    if (has_heading && !t[clause.begin - 2].has(role::marker | role::solution)) return std::nullopt;
    return Claim{clause};
  }
  // `Is there no solution` asks, and `That is impossible` is about something else.
  const Text opening = t.spelling(clause.begin);
  if (equal_ignoring_case(opening, "is") || stands_at(opening, 0, "that")) return std::nullopt;

  int denials = 0;
  Roles wanted = 0;
  for (int at = clause.begin; at < clause.end; ++at) {
    const Token& token = t[at];
    if (token.has(kDenial)) {
      ++denials;
      wanted = token.has(role::impossible) ? 0 : completion_of(token);
    } else if (token.has(role::self) || token.is_operator_word() ||
               (token.is(Kind::word, Kind::stray) && !token.has(kOfThePuzzle))) {
      return std::nullopt;
    } else if (token.has(wanted)) {
      wanted = 0;
    }
  }
  if (denials != 1 || wanted != 0) return std::nullopt;
  return Claim{clause, target_in(t, clause)};
}

}  // namespace make24::prose
