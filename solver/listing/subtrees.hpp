// A long list asks the same small groups for the same values again and again, so it keeps their
// trees.
#pragma once

#include <deque>
#include <vector>

#include "solver/classic/groups.hpp"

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
    std::size_t first;  ///< among the tokens
    std::size_t end;
  };

  const Group* group;
  Number value;
  std::vector<Run> runs;
  std::vector<PostfixToken> tokens;
};

template <typename Number>
class SubtreeStore {
 public:
  explicit SubtreeStore(Budget& budget) : memory_(budget) {}

  /// Calls `fill(subtrees)` the first time, which may ask for others.
  template <typename Filler>
  const Subtrees<Number>& of(const Group& group, const Number& value, const Filler& fill) {
    const std::uint64_t hash = value.hash() + group.id * std::uint64_t{0xD6E8FEB86659FD93};
    const auto known = index_.find(hash, [&](std::uint32_t at) {
      return all_[at].group == &group && all_[at].value == value;
    });
    if (known) return all_[*known];
    memory_.add(sizeof(Subtrees<Number>));
    index_.add(hash, memory_);
    Subtrees<Number>& subtrees = all_.emplace_back(Subtrees<Number>{&group, value});
    fill(subtrees);
    return subtrees;
  }

  void add(Subtrees<Number>& subtrees, Operator op, const Number& right_value,
           std::span<const PostfixToken> tree) {
    const std::size_t size = subtrees.tokens.size();
    if (subtrees.runs.empty() || subtrees.runs.back().op != op ||
        !(subtrees.runs.back().right_value == right_value)) {
      memory_.add(2 * sizeof(subtrees.runs.front()));
      subtrees.runs.push_back({op, right_value, size, size});
    }
    memory_.add(2 * tree.size());
    subtrees.tokens.insert(subtrees.tokens.end(), tree.begin(), tree.end());
    subtrees.runs.back().end += tree.size();
  }

 private:
  Reservation memory_;
  std::deque<Subtrees<Number>> all_;
  HashIndex index_;
};

}  // namespace make24
