// Cutting a JSON array, or a run of objects that span lines, into rows without holding it all.
#pragma once

#include <optional>

#include "batch/input.hpp"

namespace make24 {

/// Finds only where each row ends. Whether it is good JSON is for `scan_json` to say.
class JsonRows {
 public:
  /// Throws InputError if the file ends inside the array.
  std::optional<Line> next(Input& input);

 private:
  bool skip_to_row(Input& input);

  bool in_array_ = false;
  std::size_t indent_ = 0;  ///< of the row to come
};

}  // namespace make24
