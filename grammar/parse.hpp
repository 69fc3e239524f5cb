// Text to a tree, a hand or a located error. Bad input never throws here: most real answers are
// wrong, and an exception costs more than a parse.
#pragma once

#include <boost/container/small_vector.hpp>
#include <optional>
#include <string_view>

#include "ast/hand.hpp"
#include "ast/tree.hpp"
#include "grammar/dialect.hpp"
#include "grammar/parse_error.hpp"

namespace make24 {

/// `value` means something only if there is no error.
template <typename Value>
struct Parsed {
  Value value;
  std::optional<ParseError> error;
};

struct Side {
  Tree tree;
  Span span;
  /// The first one, such as `2⅔`. It stands in `tree` as `8 / 3`, though the writer did not divide.
  std::optional<Span> mixed_number;
};

/// The expressions between `=` signs. A lone expression is an equation with one side.
using Equation = boost::container::small_vector<Side, 2>;

/// How many numbers one of `sides` works with. Beyond the four operators one number can make a
/// fraction, as in `sqrt(.25) = 1/2`, so a fraction that stands as a result counts as one.
std::size_t count_operands(const Equation& sides, const Side& side, const Dialect& dialect);

/// The first of the sides that have the most operands, and of those, `4!` rather than `24`.
const Side& longest_side(const Equation& sides, const Dialect& dialect = {});

Parsed<Equation> parse_equation(std::string_view text, const Dialect& dialect = {});
Parsed<Tree> parse_expression(std::string_view text, const Dialect& dialect = {});
Parsed<Hand> parse_hand(std::string_view text, Faces faces = {});

}  // namespace make24
