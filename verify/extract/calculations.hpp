// Step 4 of the rule: the calculations in a text, each with all that touches it.
#pragma once

#include <vector>

#include "grammar/dialect.hpp"
#include "verify/extract/excerpt.hpp"
#include "verify/extract/tokens.hpp"

namespace make24::prose {

/// An expression or an equation, or a number that stands by itself.
struct Calculation {
  Run run;
  Run result;        ///< what follows its last `=`, if it has one
  Run carried;       ///< the earlier result that it goes on from, as `+1=24` does
  int operands = 0;  ///< before its first `=`
  bool is_number = false;

  [[nodiscard]] bool has_result() const { return result.size() > 0; }
};

struct Passage {
  Tokens tokens;
  Dialect dialect;
  std::vector<Calculation> calculations;  ///< in their order

  /// Appends `run` as the grammar reads it. It must hold `calculation.run`.
  void write(const Calculation& calculation, Run run, Excerpt& out) const;
};

/// Whether more numbers follow from `at` on, as after the 1 of `add 1, 2 and 3`.
bool starts_list(const Tokens& tokens, int at);

/// Takes time in proportion to `part`. `tokens.span_of(run)` is a calculation's place in `text`.
Passage read_calculations(Text text, Span part, const Dialect& dialect);

}  // namespace make24::prose
