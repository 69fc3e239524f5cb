// What there is to say of a whole run, once its rows have been read.
#pragma once

#include <set>
#include <vector>

#include "batch/fields/field_reader.hpp"

namespace make24 {

/// What the files of a run turned out to be like.
struct FilesSeen {
  FieldUsage usage;
  std::set<FileFormat> formats;
  bool all_state_encoding = true;
};

/// A note for each option that was given and changed nothing.
std::vector<Message> unused_options(const FilesSeen& seen, const ReadOptions& options);

}  // namespace make24
