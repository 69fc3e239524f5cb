// A class's marks as a spreadsheet: a row for each pupil, with the name first and the total last.
#pragma once

#include <cstdint>
#include <string>

#include "api/wording/say.hpp"
#include "classroom/marking/gradebook.hpp"

namespace make24 {

enum class GridFormat : std::uint8_t { xlsx, csv, tsv };
inline constexpr auto kGridFormatNames = std::to_array<std::string_view>({"xlsx", "csv", "tsv"});

/// The bytes of the file. Throws InputError if the grid is too large.
std::string marks_grid(const Gradebook& book, GridFormat format, Voice voice);

}  // namespace make24
