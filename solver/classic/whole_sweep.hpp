// Which of many targets each of many hands can make in whole steps, as in a census of Countdown.
#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "rules/game.hpp"
#include "rules/rules.hpp"
#include "solver/classic/groups.hpp"

namespace make24 {

/// Whole values can be kept in sorted lists of plain integers. For one value of the small side and
/// one operator, the values of the large side that land among the targets are then one stretch of
/// its list, and nothing else is looked at.
class WholeSweep {
 public:
  /// The steps are whole, the order is free, no card is zero, and every table value fits 32 bits.
  static bool suits(const Game& game);

  WholeSweep(const Game& game, Budget& budget);

  /// Fills, on all threads, the tables that `mark` will need for these sorted hands.
  void prepare(std::span<const Hand> hands);

  /// Sets `made[t - targets.first]` to whether the prepared hand `index` makes t.
  void mark(std::size_t index, unsigned worker, std::span<std::uint8_t> made);

 private:
  using List = std::vector<std::uint32_t>;

  struct alignas(64) Worker {
    Meter meter;
    Reservation memory;
    std::vector<std::uint64_t> bits;
    std::vector<std::uint8_t> bytes;
    List large;
  };

  void want(Group& group, std::vector<std::vector<Group*>>& by_size);
  void fill(const Group& group, Worker& worker);

  Rules rules_;
  TargetRange targets_;
  std::size_t hand_size_;
  std::uint64_t largest_step_;
  /// A group one card short of a hand cannot bring a larger value back among the targets.
  std::uint64_t largest_useful_;
  Meter meter_;
  std::unique_ptr<Groups> groups_;
  std::vector<Worker> workers_;
  std::vector<Group*> hands_;
  std::vector<List> lists_;  ///< by group id
  std::vector<bool> wanted_;
};

}  // namespace make24
