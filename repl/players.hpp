// Players' names as they are typed.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/board.hpp"

namespace make24 {

/// `A,B` as names. Throws InputError unless each is short and no two are alike.
std::vector<std::string> read_players(std::string_view text);

/// In any letter case.
std::optional<std::size_t> find_player(std::span<const std::string> players, std::string_view name);

/// Who typed `line`, whose name is then taken off it. The colon after a name may be left out, and a
/// lone player needs no name. `board` tells a player called A from an ace.
std::optional<std::size_t> take_name(std::span<const std::string> players, std::string_view& line,
                                     const Board& board);

}  // namespace make24
