// Claims that there is no solution. As with signs, the harmless words are listed and not the
// harmful ones, so `impossible to tell` or `no easy solution` is no claim.
#pragma once

#include <optional>

#include "verify/extract/tokens.hpp"

namespace make24::prose {

struct Claim {
  Run run;
  int target = -1;  ///< the number that it says cannot be made, if it names one
};

std::optional<Claim> read_claim(const Tokens& tokens, Run clause);

}  // namespace make24::prose
