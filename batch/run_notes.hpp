// What there is to say of a whole run, once its rows have been read.
#pragma once

#include <set>
#include <vector>

#include "batch/fields/field_reader.hpp"

namespace make24 {

/// Rows that all fail, from the first on, are likely to fail alike.
inline constexpr std::size_t kMostBadFirstRowsListed = 10;

/// What the files of a run turned out to be like.
struct FilesSeen {
  FieldUsage usage;
  std::set<FileFormat> formats;
  bool all_state_encoding = true;
};

/// A note for each option that was given and changed nothing.
std::vector<Message> unused_options(const FilesSeen& seen, const ReadOptions& options);

/// Which fields were used, unless the rows are text.
std::optional<Message> fields_note(const FieldUsage& usage);

/// If some rows have no target, and nobody chose one for them.
std::optional<Message> default_target_note(const FieldUsage& usage, const ReadOptions& options);

Message at_line(std::string_view file, std::uint64_t line, Message what);

/// For a message, cut short if there are many.
std::vector<std::string> listed_lines(const std::set<std::uint64_t>& lines);

/// If they are many.
std::optional<Message> cut_off_note(std::uint64_t cut_off, std::uint64_t answers);

}  // namespace make24
