// What a passage asserts: its calculations and its claims of no solution, each with what the words
// around it say of it.
#pragma once

#include <vector>

#include "verify/extract/calculations.hpp"

namespace make24::prose {

/// What ties a statement to the one before it, from the loosest.
enum class Joint : std::uint8_t {
  afresh,  ///< `try`, `wait`
  prose,
  line,    ///< only punctuation, and words such as `then`
  comma,   ///< the same, within a sentence or with a comma
  either,  ///< `or`
};

struct Statement {
  Run run;
  const Calculation* calculation = nullptr;  ///< or else it claims that there is no solution
  int target = -1;                           ///< the number that a claim names
  Joint joint = Joint::afresh;
  bool is_check = false;    ///< as words such as `check` or `because` say
  bool corrects = false;    ///< a word such as `actually` stands between it and the one before
  bool is_negated = false;  ///< `not 3*8`, `if only we had 3*8`
  bool is_taken_back = false;
  bool shares_mark = false;  ///< with the one before it

  [[nodiscard]] bool has_result() const {
    return calculation != nullptr && calculation->has_result();
  }
};

std::vector<Statement> read_statements(const Passage& passage);

}  // namespace make24::prose
