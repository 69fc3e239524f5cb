// A hand as a picture.
#pragma once

#include <span>
#include <string>

#include "eval/rules/rules.hpp"
#include "repl/terminal/terminal.hpp"

namespace make24 {

/// Playing cards if each is from A to K, and tiles otherwise, in rows that fit the terminal and
/// with the target after the last. Every line ends with a line break.
std::string draw_cards(const Puzzle& puzzle, const Terminal& terminal);

/// The same for the values on the table halfway through a hand, which are always tiles.
std::string draw_tiles(std::span<const Rational> values, const Rational& target,
                       const Terminal& terminal);

}  // namespace make24
