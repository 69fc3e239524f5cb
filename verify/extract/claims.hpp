// Whether a sentence says that the puzzle has no solution.
//
// It needs a denial: "no solution", "not possible", "cannot be made", "算不出". The denial must be
// about the puzzle, so only words for the puzzle may be its subject. And the sentence must not ask,
// doubt, quote or narrow it: "if", "maybe", "say", "without fractions", "yet".
#pragma once

#include <optional>

#include "verify/extract/tokens.hpp"

namespace make24::prose {

struct Claim {
  std::optional<std::size_t> target;  ///< the token of the number that cannot be made
  bool is_bare = false;               ///< only "impossible", which could also be said of a guess
};

std::optional<Claim> read_claim(const Passage& passage, Run sentence);

}  // namespace make24::prose
