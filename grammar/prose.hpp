// Recognising answers in running text. Each function takes time in proportion to its text.
#pragma once

#include <string_view>

namespace make24 {

/// Whether `text` says that the puzzle has no solution, and holds no calculation.
bool claims_no_solution(std::string_view text);

}  // namespace make24
