// Any bytes as the rows of a sheet: they are read in order or refused. And any bytes as the text of
// a cell: what is written reads back as that text, made printable.
#include <algorithm>
#include <functional>
#include <utility>

#include "api/files/marks/spreadsheet.hpp"
#include "batch/formats/xlsx/workbook.hpp"
#include "support/text/input_error.hpp"
#include "tests/fuzz/properties.hpp"

namespace make24::fuzz {
namespace {

void try_as_rows(std::string_view xml) {
  SheetContext context{.strings = {"3 3 8 8", ""}, .date_styles = {false, true}};
  try {
    std::uint32_t last = 0;
    for (const SheetRow& row : read_sheet({"sheet.xml", std::string(xml)}, context)) {
      require(row.number > std::exchange(last, row.number), "rows are in order");
      require(!row.cells.empty(), "a row holds something");
      require(std::ranges::adjacent_find(row.cells, std::greater_equal(), &SheetCell::column) ==
                  row.cells.end(),
              "cells are in order");
    }
  } catch (const InputError& error) {
    require(!say(error.message()).empty(), "a refusal has words");
  }
}

void try_as_cell(std::string_view text) {
  const std::string line =
      '[' + std::string(text.substr(0, std::min(text.find('\n'), std::size_t{2000}))) + ']';
  const Spreadsheet sheet{"S", {{line}}};
  const std::vector<Sheet> read = read_workbook(unzip_xml(as_xlsx(sheet), kMostWorkbookBytes));
  const SheetCell& cell = read.at(0).rows.at(0).cells.at(0);
  require(cell.formula.empty(), "a text is no formula");
  require(printable(cell.text, true) == printable(line, true), "a text reads back");
  require(printable(cell.text) == cell.text, "no control character or direction mark is live");
}

}  // namespace

void try_text(std::string_view text) {
  // Zipping is slow, so it is spared the inputs that are meant as XML.
  text.starts_with('<') ? try_as_rows(text) : try_as_cell(text);
}

}  // namespace make24::fuzz
