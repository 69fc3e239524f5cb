#include "verify/extract/claims.hpp"

namespace make24::prose {
namespace {

/// No claim is longer, and the bound keeps the search for one linear.
constexpr std::size_t kLongestClaim = 160;

/// The words with which one speaks of the puzzle.
constexpr Roles kOfPuzzle = role::small | role::subject | role::copula | role::puzzle | role::link |
                            role::make | role::solution | role::outcome | role::numeral |
                            role::concludes | role::exists | role::operation | role::possible |
                            role::right | role::then;

struct Denial {
  Run words;
  bool names_goal;  ///< it speaks of a solution or of making something
};

/// The denial that starts at `at`.
std::optional<Denial> denial_at(const Passage& p, std::size_t at) {
  const Token& first = p[at];
  if (first.has(role::impossible)) {
    return Denial{{at, at + 1},
                  !stands_at(p.spelling(at), 0, "impos") && p.spelling(at) != "不可能"};
  }
  const bool of_cards = first.has(role::negation) && p[at - 1].has(role::puzzle) &&
                        p[at + 1].has(role::make) && p[at + 2].is(Kind::number);
  if (first.has(role::cannot) || of_cards || equal_ignoring_case(p.spelling(at), "never")) {
    // "cannot be made", "unable to reach", "cannot use these cards to make"
    for (std::size_t verb = at + 1; verb < at + 12 && !p[verb].ends_sentence(); ++verb) {
      if (p[verb].has(role::make)) return Denial{{at, verb + 1}, true};
      if (p[verb].is(Kind::word) && !p[verb].has(kOfPuzzle | role::ideograph)) break;
    }
    return std::nullopt;
  }
  if (!first.has(role::no | role::negation)) {
    // A key of JSON: "solvable": false
    const bool is_false = p[at + 1].is(Kind::colon) &&
                          (stands_at(p.spelling(at + 2), 0, "false") || p[at + 2].has(role::no));
    if (first.has(role::possible) && is_false) return Denial{{at, at + 3}, true};
    return std::nullopt;
  }
  // "no valid solution", "does not have a solution", "not possible", "a solution does not exist"
  for (std::size_t next = at + 1; next < at + 6; ++next) {
    const bool qualifies = p[next + 1].has(role::solution | role::right | role::puzzle) &&
                           !p[next + 1].has(role::make);
    if (p[next].has(role::solution)) {
      const bool denies_noun = first.has(role::no) || stands_at(p.spelling(at + 1), 0, "ha") ||
                               stands_at(p.spelling(at + 1), 0, "any") ||
                               stands_at(p.spelling(at - 1), 0, "there") ||
                               stands_at(p.spelling(at - 2), 0, "there");
      return denies_noun ? std::optional(Denial{{at, next + 1}, true}) : std::nullopt;
    }
    if (first.has(role::negation) && p[next].has(role::possible) &&
        !(qualifies && p[next + 1].has(role::solution))) {
      return Denial{{at, next + 1}, !stands_at(p.spelling(next), 0, "poss")};
    }
    if (first.has(role::negation) && p[next].has(role::exists) &&
        p.has({at - std::min<std::size_t>(at, 8), at}, role::solution)) {
      return Denial{{at, next + 1}, true};
    }
    if (!p[next].has(role::small | role::possible | role::right | role::puzzle)) break;
  }
  return std::nullopt;
}

/// Whether the words before the denial, back to the start of its statement, are about the puzzle.
bool subject_is_puzzle(const Passage& p, Run sentence, const Denial& denial) {
  for (std::size_t at = denial.words.begin; at-- > sentence.begin;) {
    const Token& token = p[at];
    const bool is_object = p[at - 1].has(role::link | role::puzzle) && !p[at - 1].has(role::then);
    if (token.has(role::believes | role::concludes) ||
        (token.has(role::subject) && !token.has(role::ideograph) && !is_object))
      break;
    if (token.is(Kind::comma) && !p[at - 1].is(Kind::number)) break;
    if (token.has(role::self)) return p.has({at, denial.words.begin}, role::exists);
    if (token.has(role::ideograph) && denial.names_goal) continue;
    if (token.is(Kind::word) && !token.has(kOfPuzzle)) return false;
  }
  return true;
}

/// "impossible to make", "no solution for", but not "impossible to say" or "no solution manual".
bool object_is_puzzle(const Passage& p, Run sentence, const Denial& denial) {
  std::size_t at = denial.words.end;
  const bool infinitive = equal_ignoring_case(p.spelling(at), "to");
  if (infinitive && !p[at + 1].is(Kind::number) &&
      !p[at + 1].has(role::make | role::puzzle | role::subject | role::small) &&
      !stands_at(p.spelling(at + 1), 0, "find"))
    return false;
  // "No way!" is only a cry.
  if (stands_at(p.spelling(at - 1), 0, "way") && denial.words.begin == sentence.begin &&
      denial.words.size() == 2 && p[at].ends_clause())
    return false;
  // "No answer was given" tells what someone did.
  const std::size_t verb = p.skip(at, role::copula | role::small);
  if ((stands_at(p.spelling(verb), 0, "given") || stands_at(p.spelling(verb), 0, "provided")) &&
      p[verb + 1].ends_clause())
    return false;
  if (!denial.names_goal && p[at].has(role::ideograph) &&
      !p[at].has(role::make | role::small | role::puzzle))
    return false;
  if (infinitive) at += 2;
  for (std::size_t seen = 0; seen < 3 && at < sentence.end && !p[at].ends_clause(); ++at, ++seen) {
    if (p[at].has(role::reason) ||
        (p[at].has(role::puzzle | role::exists | role::make) && seen > 0))
      break;
    if (p[at].is(Kind::word) && !p[at].has(kOfPuzzle | role::ideograph)) return false;
  }
  return true;
}

/// Whether anything in the sentence takes back, doubts or narrows the denial.
bool is_hedged(const Passage& p, Run sentence, const Denial& denial) {
  std::size_t operations = 0;
  bool in_clause = true;
  for (std::size_t at = denial.words.begin; at-- > sentence.begin;) {
    if (p[at].is(Kind::comma) || p[at].has(role::corrects)) in_clause = false;
    if (p[at].has(role::doubts) ||
        (in_clause && p[at].has(role::negation | role::no | role::wrong)))
      return true;
    if (p[at].has(role::limits) && !p[at].has(role::corrects)) return true;
    // `answer "none"` is an order.
    if (p[at].has(role::marker) && p[at + 1].is(Kind::word) &&
        !p[at + 1].has(role::copula | role::ideograph | role::small | role::negation | role::link))
      return true;
    operations += p[at].has(role::operation) ? 1 : 0;
  }
  for (std::size_t at = denial.words.end; at < sentence.end && !p[at].has(role::reason); ++at) {
    if (p[at].has(role::doubts | role::limits | role::wrong | role::tries) &&
        !p[at].has(role::exists)) {
      // "after trying every order" only says how the writer knows.
      if (!p[at].has(role::tries) || p[at].has(role::doubts | role::limits)) return true;
    }
    if (p[at].has(role::negation) &&
        (p[at - 1].has(role::copula) || p[at - 1].is(Kind::comma, Kind::pause)))
      return true;
    if (p[at].has(role::either) && p[at + 1].is(Kind::word) && !p[at + 1].has(role::operation))
      return true;
    operations += p[at].has(role::operation) ? 1 : 0;
  }
  const bool asks = p[sentence.begin].has(role::copula) &&
                    !p[sentence.begin].has(role::subject | role::ideograph);
  return asks || p[sentence.end].is(Kind::question) || (operations > 0 && operations < 4);
}

/// The number in "cannot make a total of 24", or in "24 cannot be made".
std::optional<std::size_t> target_of(const Passage& p, Run sentence, const Denial& denial) {
  const auto stands_alone = [&](std::size_t at) {
    const auto lists = [&](std::size_t sign, std::size_t other) {
      return p[sign].is_math() ||
             ((p[sign].is(Kind::comma) || p[sign].has(role::then)) && p[other].is(Kind::number));
    };
    return p[at].is(Kind::number) && !lists(at - 1, at - 2) && !lists(at + 1, at + 2);
  };
  for (std::size_t at = sentence.begin;
       at < sentence.end && !(at >= denial.words.end && p[at].has(role::reason)); ++at) {
    if (!p[at].has(role::make) && !(p[at].has(role::impossible) && p[at].has(role::ideograph)))
      continue;
    std::size_t number = p.skip(at + 1, role::small | role::outcome);
    if (stands_at(p.spelling(number), 0, "target") || stands_at(p.spelling(number), 0, "number"))
      ++number;
    if (equal_ignoring_case(p.spelling(number), "of")) ++number;
    if (stands_alone(number)) return number;
  }
  std::size_t before = denial.words.begin - 1;
  while (p[before].has(role::copula | role::small)) --before;
  const bool is_subject =
      before + 1 > sentence.begin && stands_alone(before) && !p[before - 1].has(role::link);
  return is_subject ? std::optional(before) : std::nullopt;
}

/// `None`, `Answer: none`
bool is_only_none(const Passage& p, Run sentence) {
  std::size_t found = 0;
  for (std::size_t at = sentence.begin; at < sentence.end; ++at) {
    if (p[at].has(role::none)) {
      ++found;
    } else if (p[at].is_math() ||
               (p[at].is(Kind::word) &&
                (found > 0 || !p[at].has(role::small | role::solution | role::copula |
                                         role::concludes | role::outcome)))) {
      return false;
    }
  }
  const bool is_order =
      p[sentence.begin].has(role::marker) && p[sentence.begin + 1].has(role::none);
  return found == 1 && !is_order && !p[sentence.end].is(Kind::question);
}

}  // namespace

std::optional<Claim> read_claim(const Passage& p, Run sentence) {
  constexpr Roles kDenies =
      role::no | role::none | role::negation | role::impossible | role::possible;
  if (sentence.size() > kLongestClaim || !p.has(sentence, kDenies)) return std::nullopt;
  if (is_only_none(p, sentence)) return Claim{.is_bare = true};
  for (std::size_t at = sentence.begin; at < sentence.end; ++at) {
    const std::optional<Denial> denial = denial_at(p, at);
    if (!denial || denial->words.end > sentence.end) continue;
    if (!subject_is_puzzle(p, sentence, *denial) || !object_is_puzzle(p, sentence, *denial) ||
        is_hedged(p, sentence, *denial)) {
      return std::nullopt;
    }
    const std::optional<std::size_t> target = target_of(p, sentence, *denial);
    return Claim{target, !denial->names_goal && !target};
  }
  return std::nullopt;
}

}  // namespace make24::prose
