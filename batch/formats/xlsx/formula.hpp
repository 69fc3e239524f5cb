// The cells that a formula refers to.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "batch/formats/xlsx/address.hpp"

namespace make24 {

/// The formula that was written in the cell `from`, as it reads when it is filled into `to`.
std::string moved_formula(std::string_view formula, CellAddress from, CellAddress to);

/// `A2*B2` as `4*6`. A range, a cell of another sheet and one with no number stay as they are.
std::string with_numbers(
    std::string_view formula,
    const std::function<std::optional<std::string_view>(CellAddress)>& number_in);

}  // namespace make24
