// The cells of one worksheet.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "batch/bytes/zip.hpp"

namespace make24 {

/// The limit of a workbook's file, of its XML, and of the text in its cells.
inline constexpr std::size_t kMostWorkbookBytes = 64U << 20U;

struct SheetCell {
  enum class Kind : std::uint8_t { text, number, date };

  std::uint32_t column;
  Kind kind = Kind::text;
  std::string text;     ///< what it shows, without outer space; its formula if it has no result
  std::string formula;  ///< with its `=`; empty unless it works out a number or an error
};

struct SheetRow {
  std::uint32_t number;
  std::vector<SheetCell> cells;  ///< those that hold something, from the left; never none
};

/// A small file can repeat one long text, or spread a few cells far apart. So all that its sheets
/// make of it is counted. Both methods throw InputError past the limit.
class WorkbookBudget {
 public:
  void count_text(std::size_t bytes);
  void count_cells(std::uint64_t cells);

 private:
  std::uint64_t bytes_ = 0;
  std::uint64_t cells_ = 0;
};

/// What the sheets of a workbook share.
struct SheetContext {
  std::vector<std::string> strings;
  std::vector<bool> date_styles;
  bool dates_from_1904 = false;
  WorkbookBudget budget;
};

/// From the top, without the rows that hold nothing. Cells that are merged downward count in each
/// of their rows. Throws InputError.
std::vector<SheetRow> read_sheet(const ZipMember& part, SheetContext& context);

}  // namespace make24
