#pragma once

#include <deque>

#include "solver/classic/groups.hpp"
#include "solver/hash_index.hpp"

namespace make24 {

/// Keeps what has been worked out for a group and a goal. The solutions of a large hand come to the
/// same few pairs again and again.
template <typename Number, typename Result>
class GoalMemo {
 public:
  explicit GoalMemo(Budget& budget) : memory_(budget) {}

  /// Calls `fill(result)` the first time, which may ask for others.
  template <typename Filler>
  const Result& of(const Group& group, const Number& goal, const Filler& fill) {
    const std::uint64_t hash = goal.hash() + group.id * std::uint64_t{0xD6E8FEB86659FD93};
    const auto known = index_.find(hash, [&](std::uint32_t at) {
      return entries_[at].group == &group && entries_[at].goal == goal;
    });
    if (known) return entries_[*known].result;
    memory_.add(sizeof(Entry));
    index_.add(hash, memory_);
    Result& result = entries_.emplace_back(Entry{&group, goal}).result;
    fill(result);
    return result;
  }

  [[nodiscard]] Reservation& memory() { return memory_; }

 private:
  struct Entry {
    const Group* group;
    Number goal;
    Result result{};
  };

  Reservation memory_;
  std::deque<Entry> entries_;
  HashIndex index_;
};

}  // namespace make24
