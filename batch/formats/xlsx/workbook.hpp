// An xlsx file: a zip of XML parts, which name each other through lists of relationships.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "batch/formats/xlsx/sheet.hpp"

namespace make24 {

struct Sheet {
  std::string name;
  bool hidden = false;  ///< if so, its rows are not read
  std::vector<SheetRow> rows;
};

/// The worksheets, in the order of their tabs. Throws InputError.
std::vector<Sheet> read_workbook(std::span<const ZipMember> members);

}  // namespace make24
