// The words that bear on an answer, by the part that each plays. Every later stage states its rules
// in these roles, so another wording or another language needs only words in vocabulary.cpp.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace make24::prose {

/// A word may have several.
using Roles = std::uint64_t;

namespace role {
// clang-format off
enum : Roles {
  // Words that lead up to an answer.
  small      = 1ULL << 0,   ///< "the", "just": changes nothing
  subject    = 1ULL << 1,   ///< "it", "there": starts a statement
  copula     = 1ULL << 2,   ///< "is"
  marker     = 1ULL << 3,   ///< "answer"
  solution   = 1ULL << 4,   ///< "expression", "way"
  outcome    = 1ULL << 5,   ///< "result", "total"
  label      = 1ULL << 6,   ///< "step", before its number
  concludes  = 1ULL << 7,   ///< "so"
  corrects   = 1ULL << 8,   ///< "wait", "actually"
  tries      = 1ULL << 9,   ///< "try", "another"
  aside      = 1ULL << 10,  ///< "check", "note"
  reason     = 1ULL << 11,  ///< "because"
  // Words that carry a calculation on.
  yields     = 1ULL << 12,  ///< "equals", "gives"
  then       = 1ULL << 13,  ///< "then", "and"
  either     = 1ULL << 14,  ///< "or"
  modifies   = 1ULL << 15,  ///< "twice", "squared"
  verb       = 1ULL << 16,  ///< "add"; its value is the operator
  link       = 1ULL << 17,  ///< "to", "from", "by"
  numeral    = 1ULL << 18,  ///< "three"; its value is the number
  // Words that pass judgement on one.
  negation   = 1ULL << 19,  ///< "not"
  right      = 1ULL << 20,  ///< "works"
  wrong      = 1ULL << 21,  ///< "incorrect"
  misses     = 1ULL << 22,  ///< "too big"
  gives_up   = 1ULL << 23,  ///< "I give up"
  supposes   = 1ULL << 38,  ///< "if", "wish"
  unreal     = 1ULL << 39,  ///< "could", "were": after "if", it is not so
  // Words of a claim of no solution.
  no         = 1ULL << 24,  ///< "no", before "solution"
  none       = 1ULL << 25,  ///< a claim when it stands alone
  impossible = 1ULL << 26,
  possible   = 1ULL << 27,
  cannot     = 1ULL << 28,
  make       = 1ULL << 29,  ///< "reach", "obtained"
  exists     = 1ULL << 30,
  puzzle     = 1ULL << 31,  ///< "cards", "problem": what a claim may be about
  operation  = 1ULL << 32,  ///< "addition"
  self       = 1ULL << 33,  ///< "I"
  believes   = 1ULL << 34,  ///< "think", "conclude"
  doubts     = 1ULL << 35,  ///< "if", "maybe", "say"
  limits     = 1ULL << 36,  ///< "without", "other", "yet"
  ideograph  = 1ULL << 37,  ///< any Chinese character, listed or not
};
// clang-format on
}  // namespace role

struct Word {
  std::size_t length = 0;  ///< in bytes; 0 if no word is listed
  Roles roles = 0;
  std::uint16_t value = 0;
};

/// The longest listed word or phrase with which `text` starts, in any letter case.
Word look_up(std::string_view text);

}  // namespace make24::prose
