// Rows that only Python can read or write. They pass to and from make24/_rows.py as JSON Lines.
#pragma once

#include <pybind11/pybind11.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/verify_files.hpp"

namespace make24 {

/// Each source is a path, as bytes, or else a DataFrame, a table or any iterable. What it raises is
/// passed on. `sources` must outlive the files, which take the GIL as they need it.
std::vector<AnswerFile> files_from(const pybind11::list& sources, const std::string& name_of_rows);

/// Null unless `path` is a Parquet or Arrow file, and pyarrow is installed.
std::unique_ptr<Source> open_table_file(std::string_view path, const ReadOptions& options);

/// Nothing unless pyarrow is installed.
std::optional<std::string> encode_parquet(std::string_view json_lines);

}  // namespace make24
