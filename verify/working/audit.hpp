// The audit of an output's working: its equations, reasoning included, and its first solution. It
// changes no verdict.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "verify/judge.hpp"

namespace make24 {

struct JudgedOutput {
  const Judgement& judgement;
  std::string_view text;
  std::string_view judged;     ///< the part of `text` that the judge was given
  std::string_view reasoning;  ///< if it was kept apart from `text`
};

struct AuditedEquation {
  Span span;
  bool is_true;
};

struct WorkingAudit {
  std::string text;  ///< with any reasoning that was apart on a line before it
  std::vector<AuditedEquation> equations;  ///< in their order; those in doubt are left out
  std::optional<Span> first_solution;      ///< an expression, an equation, or steps in a row

  [[nodiscard]] std::size_t count_false() const;
};

/// Takes time in proportion to the text. Finds nothing in one that is too long to judge.
WorkingAudit audit_working(const JudgedOutput& output, const Puzzle& puzzle, const Rules& rules,
                           const JudgeOptions& options);

}  // namespace make24
