// Writing numbers with the cards that are left on the table, under `join` and `point`.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "eval/rules/rules.hpp"

namespace make24 {

/// For each value on the table, the digits that it is written with. A step's result has none.
using TableDigits = std::span<const std::string>;

/// Some of those values, side by side as one number. With no `digits`, one that stays as it is.
struct Writing {
  std::vector<std::size_t> places;
  std::string digits;
};

/// The ways to make a new number `digits`. Of two that differ only in equal cards, one is given.
std::vector<Writing> ways_to_write(std::string_view digits, TableDigits table, const Rules& rules);

/// All of the table as numbers.
using Layout = std::vector<Writing>;

/// Every way to lay the table out, starting with the one that writes nothing. Nothing if there are
/// more than could be searched.
std::optional<std::vector<Layout>> layouts_of(TableDigits table, const Rules& rules);

}  // namespace make24
