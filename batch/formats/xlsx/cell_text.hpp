// What a cell's stored value stands for, as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/formats/xlsx/xml.hpp"

namespace make24 {

/// Of a shared or inline string: its runs in one piece, without the guide to their pronunciation.
std::string rich_text(const XmlElement& string);

/// `_x000D_` is how a workbook writes a character that XML cannot hold.
std::string without_hex_escapes(std::string text);

/// A spreadsheet stores `0.1` as `0.10000000000000001`. This is the shortest text of that number.
std::string typed_number(std::string_view stored);

/// For each style of a workbook, whether it shows a number as a date or a time.
std::vector<bool> date_styles(const ZipMember& styles);

/// `2026-03-08`, `10:15:00` or both, for a count of days. Nothing if it is no date's count.
std::optional<std::string> date_text(std::string_view stored, bool from_1904);

}  // namespace make24
