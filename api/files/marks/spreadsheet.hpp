// A grid of texts and numbers as a file that a spreadsheet opens. A text never runs as a formula,
// and what `printable` escapes is escaped here too, but for line breaks.
#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace make24 {

struct Spreadsheet {
  /// A total that follows when someone changes a mark. CSV keeps only its value.
  struct Sum {
    std::int64_t value;
    std::size_t first;  ///< the first and the last column of its row that it adds, from 0
    std::size_t last;
  };
  /// A text on yellow, to be typed over with a number. CSV keeps only the text.
  struct Flagged {
    std::string text;
  };
  using Cell = std::variant<std::string, std::int64_t, Sum, Flagged>;

  std::string name;  ///< of its tab: at most 31 characters, and none of `\/?*[]:`
  std::vector<std::vector<Cell>> rows;  ///< the first is the header
};

/// With the byte order mark that tells Excel it is UTF-8.
std::string as_csv(const Spreadsheet& sheet);

/// To be pasted into a spreadsheet or a chat. A line break in a cell is escaped too.
std::string as_tsv(const Spreadsheet& sheet);

/// The header and the first column stay in view. Throws InputError if the sheet is larger than
/// spreadsheets allow.
std::string as_xlsx(const Spreadsheet& sheet);

}  // namespace make24
