// Sums and products as lists of their members, however they are grouped.
#pragma once

#include <boost/container/small_vector.hpp>

#include "ast/tree.hpp"

namespace make24 {

/// A term or a factor: a subtree, and whether it is subtracted or divided by.
struct Member {
  Tree::Index at;
  bool inverted;
};
using Members = boost::container::small_vector<Member, 8>;

/// Whether a minus sign is looked through, or stays a part of its member.
enum class MinusSigns : bool { lift, keep };

/// Collects the members of the sum or product at `at`, through brackets. Returns the sign that a
/// product's lifted minus signs amount to.
template <MinusSigns Signs = MinusSigns::lift>
int flatten(const Tree& tree, Tree::Index at, Precedence level, bool inverted, Members& members) {
  const Node& node = tree[at];
  if (Signs == MinusSigns::lift && node.is(Operator::negate)) {
    if (level == Precedence::sum) return flatten(tree, Tree::right(at), level, !inverted, members);
    return -flatten(tree, Tree::right(at), level, inverted, members);
  }
  if (node.precedence() != level || is_extended(node.op)) {
    members.emplace_back() = {at, inverted};
    return 1;
  }
  const int left = flatten<Signs>(tree, tree.left(at), level, inverted, members);
  return left * flatten<Signs>(tree, Tree::right(at), level,
                               inverted == traits(node.op).commutative, members);
}

}  // namespace make24
