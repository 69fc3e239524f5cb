// The standings of a match, laid out.
#pragma once

#include <string>

#include "game/match.hpp"
#include "repl/terminal/terminal.hpp"

namespace make24 {

/// A table of the rounds, if any were played, and one of the players.
std::string draw_standings(const Standings& standings, const Terminal& terminal, Voice voice);

}  // namespace make24
