// What a passage states, and how the writer stands to each statement. The words around a
// calculation tell: "the answer is", "let me check", "is wrong".
#pragma once

#include <optional>
#include <vector>

#include "verify/extract/claims.hpp"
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

/// What stands between a calculation and the one before it.
enum class Joint : std::uint8_t {
  none,    ///< the writer starts afresh
  prose,   ///< a sentence of words
  line,    ///< only the end of a line or a sentence
  comma,   ///< they share a sentence
  either,  ///< "or"
  semicolon,
  resumed,  ///< ", plus 1"
};

struct Statement {
  enum Type : std::uint8_t {
    calculation,
    number,      ///< a bare result
    claim,       ///< that there is no solution
    other,       ///< a box or marker that holds none of those
    doubt,       ///< "wait"
    retraction,  ///< "no, that is wrong"
  };

  Type type = calculation;
  Stance stance = Stance::plain;
  Joint joint = Joint::none;
  Run run;
  bool is_bare = false;  ///< its sentence has no words
  bool has_equals = false;
  bool leads = false;  ///< a marker or a box opens just before it
  bool tries_again = false;
  Claim denial;
};

/// With `after_marker`, the passage follows a marker that has been cut off.
std::vector<Statement> read_statements(const Passage& passage, bool after_marker);

}  // namespace make24::prose
