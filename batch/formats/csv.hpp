// Tables under a header, with commas or another delimiter between their cells.
#pragma once

#include <string>
#include <vector>

#include "batch/formats/header.hpp"
#include "batch/formats/text_file_reader.hpp"

namespace make24 {

struct CsvHeader {
  char delimiter;
  std::vector<std::string> names;
};

/// Reads any line as if it were a header.
CsvHeader read_csv_header(std::string_view line, char delimiter);

/// What stands above a header.
struct CsvPreface {
  std::vector<std::pair<std::string, std::uint64_t>> rows;  ///< with their lines
  std::vector<Message> notes;
};

/// `text` is all that comes before the header, which `test` has just passed.
CsvPreface read_csv_preface(std::string_view text, char delimiter, const HeaderTest& test);

/// The `~` of a line `sep=~`, with which a file tells Excel its delimiter. Throws InputError if it
/// names one that cannot be used.
std::optional<char> declared_delimiter(std::string_view line);

/// `input` stands after the header.
std::unique_ptr<RowReader> open_csv(TextInput input, CsvHeader header, CsvPreface preface,
                                    const ReadOptions& options);

}  // namespace make24
