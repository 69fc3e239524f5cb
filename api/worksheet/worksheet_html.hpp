// A worksheet as one HTML file that needs nothing else, to print on A4 or Letter.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "api/wording/say.hpp"
#include "classroom/worksheets/worksheet.hpp"

namespace make24 {

/// With no title, the game gives one. With an empty key, none is printed.
std::string worksheet_html(const Worksheet& sheet, const WorksheetKey& key, std::string_view title,
                           Language language);

/// The code of the worksheet, if `start` is how a file of one begins.
std::optional<std::string_view> code_in_worksheet_html(std::string_view start);

/// Whether the whole of such a file is still as it was written.
bool is_unedited_worksheet(std::string_view html);

}  // namespace make24
