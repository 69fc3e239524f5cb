// Tables under a header, with commas or another delimiter between their cells.
#pragma once

#include <string>
#include <vector>

#include "batch/formats/header.hpp"
#include "batch/formats/text_file_reader.hpp"

namespace make24 {

inline constexpr std::string_view kUsualDelimiters = ",;\t|";

struct CsvHeader {
  char delimiter;
  std::vector<std::string> names;
  std::size_t begin;  ///< in the input's view
  std::size_t end;
};

/// Reads the row that starts at `begin` in the view as if it were a header.
CsvHeader read_csv_header(TextInput& input, std::size_t begin, char delimiter);

/// Of several readings of one line, the one that suits the row below it. Throws InputError if that
/// leaves more than one.
CsvHeader choose_delimiter(std::vector<CsvHeader> readings, TextInput& input);

/// The `~` of a line `sep=~`, with which a file tells Excel its delimiter. Throws InputError if it
/// names one that cannot be used.
std::optional<char> declared_delimiter(std::string_view line);

std::unique_ptr<RowReader> open_csv(TextInput input, CsvHeader header, const ReadOptions& options);

}  // namespace make24
