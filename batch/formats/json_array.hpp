// A JSON array, or a run of objects that span lines. It is cut into rows without being held whole.
#pragma once

#include "batch/formats/text_file_reader.hpp"

namespace make24 {

std::unique_ptr<RowReader> open_json_array(TextInput input, const ReadOptions& options);

}  // namespace make24
