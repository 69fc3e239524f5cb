// Rows that only Python can read. make24/_rows.py writes them as JSON Lines, a batch at a time.
#pragma once

#include <pybind11/pybind11.h>

#include <memory>
#include <string_view>

#include "batch/bytes/source.hpp"
#include "batch/read_options.hpp"

namespace make24 {

// Both take the GIL as they need it.

/// `rows` is a DataFrame, a table or any iterable. What it raises is passed on.
std::unique_ptr<Source> open_python_rows(pybind11::handle rows, const ReadOptions& options);

/// Null unless `path` is a Parquet or Arrow file, and pyarrow is installed.
std::unique_ptr<Source> open_table_file(std::string_view path, const ReadOptions& options);

}  // namespace make24
