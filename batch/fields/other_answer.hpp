// Whether another field of a row may be the answer to judge, and the judged one only a reference.
#pragma once

#include <string_view>

#include "batch/fields/layout.hpp"

namespace make24 {

/// `row` is as for `rule_out_rivals`.
bool has_other_answer(const FileLayout& layout, const FileLayout::Rival& rival,
                      const Record& record, const Puzzle& puzzle, std::size_t row);

/// A date or a mark such as `3/5` is none, unless its numbers are those of `cards`.
bool holds_calculation(std::string_view text, const Hand& cards);

}  // namespace make24
