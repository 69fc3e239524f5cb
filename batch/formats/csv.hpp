// Tables under a header, with commas or another delimiter between their cells.
#pragma once

#include <string>
#include <vector>

#include "batch/formats/text_file_reader.hpp"

namespace make24 {

struct CsvHeader {
  char delimiter;
  std::vector<std::string> names;
};

/// Reads any line as if it were a header.
CsvHeader read_csv_header(std::string_view line, char delimiter);

/// `input` stands after the header.
std::unique_ptr<RowReader> open_csv(TextInput input, CsvHeader header, const ReadOptions& options);

}  // namespace make24
