// Questions that were answered with no, for as long as there is room to remember them.
#pragma once

#include <vector>

#include "solver/general/groups.hpp"

namespace make24::general {

class DeadEnds {
 public:
  explicit DeadEnds(Budget& budget)
      : most_slots_(std::min<std::size_t>(kMostSlots, budget.limits().memory / 16 / sizeof(Slot) /
                                                          std::max(budget.limits().threads, 1U))),
        memory_(budget) {}

  [[nodiscard]] bool has(const Group& group, Value goal, Rarity allowance) const {
    if (slots_.empty()) return false;
    const Slot& slot = slots_[place_of(group, goal)];
    return slot.group == group.number && slot.goal == goal && slot.allowance >= allowance;
  }

  /// It takes the place of whichever was there.
  void add(const Group& group, Value goal, Rarity allowance) {
    if (++added_ > slots_.size() / 2 && 4 * slots_.size() <= most_slots_) grow();
    slots_[place_of(group, goal)] = {goal, group.number, allowance};
  }

 private:
  static constexpr std::size_t kMostSlots = 1U << 20U;

  struct Slot {
    Value goal;
    std::uint32_t group = 0;
    Rarity allowance = -1;
  };

  [[nodiscard]] std::size_t place_of(const Group& group, Value goal) const {
    return place_of(group.number, goal);
  }
  [[nodiscard]] std::size_t place_of(std::uint32_t group, Value goal) const {
    const std::uint64_t hash = goal.hash() + group * 0x9E3779B97F4A7C15;
    return static_cast<std::size_t>(hash >> 32U) & (slots_.size() - 1);
  }

  void grow() {
    const std::size_t size = std::max<std::size_t>(256, 4 * slots_.size());
    memory_.add((size - slots_.size()) * sizeof(Slot));
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(size))) {
      if (slot.allowance >= 0) slots_[place_of(slot.group, slot.goal)] = slot;
    }
  }

  std::size_t most_slots_;
  std::size_t added_ = 0;
  std::vector<Slot> slots_;
  Reservation memory_;
};

}  // namespace make24::general
