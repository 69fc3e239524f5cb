// Telling a file's format from its first lines.
#pragma once

#include <string_view>

#include "batch/header.hpp"
#include "batch/input.hpp"

namespace make24 {

struct Layout {
  Format format = Format::text;  ///< never `automatic`, and `csv` for any table
  Header header;                 ///< of a table
};

/// A line that only opens or closes a Markdown block, and was copied with its content.
bool is_fence(std::string_view line);

/// Leaves `input` at the first row, past a table's title and header. Throws InputError if a table
/// lacks a column that is needed. The file's `name` counts only where its content does not tell.
Layout detect_layout(Input& input, std::string_view name, const FieldNames& names,
                     const ReadOptions& options);

}  // namespace make24
