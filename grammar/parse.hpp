// Text to a tree, a hand or a located error. Bad input never throws here: most real answers are
// wrong, and an exception costs more than a parse.
#pragma once

#include <boost/container/small_vector.hpp>
#include <optional>
#include <string_view>

#include "ast/hand.hpp"
#include "ast/tree.hpp"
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

/// The first of the sides that have the most numbers.
const Side& longest_side(const Equation& sides);

/// The one that stands first in the text, or null.
const Node* first_extended_operator(std::span<const Node> nodes);
const Node* first_extended_operator(const Equation& sides);

/// What J, Q and K all count, if not 11, 12 and 13.
using Faces = std::optional<std::uint64_t>;

Parsed<Equation> parse_equation(std::string_view text, Faces faces = {});
Parsed<Tree> parse_expression(std::string_view text, Faces faces = {});
Parsed<Hand> parse_hand(std::string_view text, Faces faces = {});

}  // namespace make24
