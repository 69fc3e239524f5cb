// What stands against a layout: a field that it lacks, and other fields that could be meant.
#pragma once

#include <optional>
#include <string_view>

#include "batch/fields/layout.hpp"

namespace make24 {

/// Says which names there are, and which flag is likely to help.
std::optional<fault::Unread> what_is_missing(const FileLayout& layout, const Record& record,
                                             const ReadOptions& options);

/// Throws InputError if this row has another answer or another target than those that were read.
/// Returns false if it cannot tell, because a field that could hold the answer is empty.
/// `row` counts from 0, and need go no higher than `kRowsReadClosely`.
bool rule_out_rivals(const FileLayout& layout, const Record& record, const Puzzle& puzzle,
                     std::size_t row);

Message question_about_target(std::string_view path, const FieldValue& value);

/// Blank, or the NaN that pandas puts in a gap.
bool is_empty_cell(const FieldValue& value);
/// In any country's spelling.
bool is_written_as_number(const FieldValue& value);

}  // namespace make24
