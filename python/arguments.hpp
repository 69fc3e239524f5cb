// Python objects as the core's values. A str, an int and a list of ints are read here, for speed;
// anything else is first made into text by make24/_convert.py.
#pragma once

#include <pybind11/pybind11.h>

#include <string_view>

#include "api/request.hpp"
#include "grammar/parse.hpp"

namespace make24 {

namespace py = pybind11;

inline constexpr Voice kPythonVoice{.options = OptionSpelling::keyword};

/// The bytes of a Python object, which may be read without the GIL.
struct BorrowedText {
  py::object owner;
  std::string_view text;
};

/// Of a str or a bytes. A lone surrogate becomes bytes that are not UTF-8, which the core expects.
BorrowedText text_from(py::handle given);

/// `target` may be null or `...`, if none was given. The cards may take the memory of `spare`.
GivenHand hand_from(py::handle cards, py::handle target, const Game& game, Hand spare = {});
/// The same with its one target.
Puzzle puzzle_from(py::handle cards, py::handle target, const Game& game);
/// Each item is a tuple of cards, and perhaps a target.
std::vector<Puzzle> puzzles_from(const py::list& items, const Game& game);
/// Fills `puzzle` in place, to keep its memory.
void read_puzzle_into(Puzzle& puzzle, py::handle cards, py::handle target, const Game& game);

/// `options` is a dict of keywords, where None means "not given".
Request request_from(Task task, py::handle options);

/// A function of make24/_convert.py.
py::object converter(const char* name);

/// Bytes that are not UTF-8 become U+FFFD.
py::object lenient_str(std::string_view text);

/// A `fractions.Fraction`, from `-8/3`.
py::object to_fraction(std::string_view value);

}  // namespace make24
