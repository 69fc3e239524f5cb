// A long list asks the same small groups for the same values again and again, so it keeps their
// trees.
#pragma once

#include <boost/container/small_vector.hpp>
#include <span>

#include "ast/operator.hpp"
#include "support/work/budget.hpp"

namespace make24 {

/// One node of a tree in postfix order: a basic operator, or after those a card of the hand.
using PostfixToken = std::uint8_t;

/// The trees by which a group makes a value.
template <typename Number>
struct Subtrees {
  /// Trees that have the same last step.
  struct Run {
    Operator op;
    Number right_value;
    std::uint32_t first;  ///< among the tokens
    std::uint32_t end;
  };

  void add(Operator op, const Number& right_value, std::span<const PostfixToken> tree,
           Reservation& memory) {
    if (runs.empty() || runs.back().op != op || !(runs.back().right_value == right_value)) {
      memory.add(2 * sizeof(Run));
      const auto size = static_cast<std::uint32_t>(tokens.size());
      runs.push_back({op, right_value, size, size});
    }
    memory.add(2 * tree.size());
    tokens.insert(tokens.end(), tree.begin(), tree.end());
    runs.back().end += tree.size();
  }

  boost::container::small_vector<Run, 2> runs;
  boost::container::small_vector<PostfixToken, 16> tokens;
};

}  // namespace make24
