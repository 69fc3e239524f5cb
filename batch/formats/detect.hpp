// Telling a file's format from its first lines.
#pragma once

#include <memory>
#include <string_view>

#include "batch/bytes/source.hpp"
#include "batch/formats/row_reader.hpp"

namespace make24 {

/// Gives the rows of a file as JSON Lines, or null if the file is not of its format.
using TableOpener = std::unique_ptr<Source> (*)(std::string_view path, const ReadOptions& options);
/// For a host that reads more formats, as Python does Parquet. Call it before any file is read.
void set_table_opener(TableOpener opener);

/// Throws InputError for an unknown encoding or a bad pattern.
void check_read_options(const ReadOptions& options);

/// Throws InputError if the file cannot be read, or a table lacks a column that is needed. The
/// file's `name` counts only where its content does not tell. `options` must outlive the reader.
std::unique_ptr<RowReader> open_rows(std::unique_ptr<Source> source, std::string_view name,
                                     const ReadOptions& options);

}  // namespace make24
