// Rows that lie inside a JSON document, at `ReadOptions::rows_path`. The document is never held
// whole: what is off the path is passed over as it arrives.
#pragma once

#include "batch/formats/text_file_reader.hpp"

namespace make24 {

std::unique_ptr<RowReader> open_json_document(TextInput input, const ReadOptions& options);

}  // namespace make24
