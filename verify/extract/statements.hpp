// What a passage states, sentence by sentence: calculations, bare results, claims and retractions.
#pragma once

#include <optional>
#include <vector>

#include "verify/extract/claims.hpp"
#include "verify/extract/stance.hpp"

namespace make24::prose {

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
