// The audit of an output's working as users get it.
#pragma once

#include <cstdint>
#include <string>

#include "api/wording/say.hpp"
#include "verify/working/audit.hpp"

namespace make24 {

enum class WorkingText : std::uint8_t {
  count,
  false_equation,
  first_solution,
  no_solution,
  too_long
};

/// An object with `equations` and `first_solution`.
void append_working_json(std::string& out, const WorkingAudit& audit);

/// Indented lines for the count, each false equation, and the first solution.
void append_working_text(std::string& out, const WorkingAudit& audit, Voice voice);

}  // namespace make24
