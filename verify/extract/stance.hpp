// How the writer stands to a calculation. The words around it tell: "the answer is", "let me
// check", "is wrong".
#pragma once

#include <optional>

#include "verify/extract/tokens.hpp"

namespace make24::prose {

/// Ordered from the weakest.
enum class Stance : std::uint8_t {
  denied,  ///< "not 8*3", "8*3 is wrong"
  missed,  ///< "8*4 = 32, too big"
  aside,   ///< "check: 8*3 = 24"
  plain,
  concluded,  ///< "so 8*3", "actually 8*3"
  named,      ///< "the expression is 8*3", "8*3 works"
  marked,     ///< in a box, or after `Answer:`
};

/// Words that may stand between a name such as "answer" and what it names.
inline constexpr Roles kLeadIn = role::small | role::subject | role::copula | role::solution |
                                 role::self | role::believes | role::right;

/// What the words after a calculation say of it.
std::optional<Stance> verdict_after(const Passage& p, Run words, bool has_equals);

/// Whether the words just before a calculation turn it down: "not 8*3", "Wrong: 8*3".
bool is_denied_before(const Passage& p, Run words);

/// The stance that a name gives: `Answer:` marks, and "the expression is" names.
std::optional<Stance> name_in(const Passage& p, Run words);

/// What the words before a calculation make of it. The nearest cue counts.
Stance stance_from(const Passage& p, Run words);

/// "No, that is wrong", "That doesn't work", "I give up": it has no subject but the last answer.
bool takes_back(const Passage& p, Run sentence);

}  // namespace make24::prose
