// Which of many whole targets each of many hands can make, as in a census of Countdown.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <deque>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "eval/rules/game.hpp"
#include "eval/rules/rules.hpp"
#include "solver/classic/groups.hpp"
#include "solver/classic/sorted_values.hpp"

namespace make24 {

/// The tables are sorted, and shared by all threads. For one value of the small side and one
/// operator, the values of the large side that can land on a target are then a few stretches of its
/// table, and nothing else is looked at.
class Sweep {
 public:
  static constexpr std::int64_t kLargestTarget = 1 << 24;

  /// What the hands are like. Their cards are whole.
  struct Hands {
    Hand greatest;  ///< sorted, and no hand has a greater card in any place
    bool have_zero;
  };

  /// The order is free, no step need be negative, and the terms of every table value fit 32 bits.
  static bool suits(const Rules& rules, TargetRange targets, const Hands& hands);

  Sweep(const Rules& rules, TargetRange targets, const Hands& hands, Budget& budget);

  /// Many hands make every target without their largest tables, which can then wait to be asked
  /// for.
  enum class Tables : std::uint8_t { all, all_but_largest };

  /// Fills, on all threads, the tables that `mark` will need for these sorted hands.
  void prepare(std::span<const Hand> hands, Tables tables);

  /// Sets `made[t - targets.first]` for each t that the prepared hand `index` makes.
  void mark(std::size_t index, unsigned worker, std::span<std::uint8_t> made);

 private:
  /// Under `Values::whole` it has only `wholes`, and otherwise only `fractions`.
  struct Table {
    std::vector<std::uint32_t> wholes;
    std::unique_ptr<const SortedFractions> fractions;
    /// If the wholes lie thick among the targets: a byte for each number near those, set if
    /// it or its negation is one of the wholes.
    std::vector<std::uint8_t> has;
  };
  struct Entry {
    bool wanted = false;
    std::atomic<bool> filled = false;
    Table table;
  };
  struct alignas(64) Worker {
    Meter meter;
    Reservation tables;
    Reservation scratch;
    std::vector<std::uint64_t> bits;
    std::vector<std::uint8_t> bytes;
    std::vector<std::uint32_t> large;
    Table spare;
  };

  void want(Group& group, std::vector<std::vector<Group*>>& by_size);
  const Table& table(const Group& group, Worker& worker);
  std::vector<std::uint32_t> find_wholes(const Group& group, Worker& worker);
  [[nodiscard]] std::vector<std::uint8_t> spread(std::span<const std::uint32_t> wholes) const;
  SortedFractions find_fractions(const Group& group, Worker& worker);
  // The last step of one split. Only the targets from `first` to `last` are still in doubt.
  void mark_wholes(const Table& knowns, const Table& others, std::uint64_t first,
                   std::uint64_t last, Worker& worker) const;
  void mark_fractions(const SortedFractions& knowns, const SortedFractions& others,
                      std::uint64_t last, Worker& worker) const;

  Rules rules_;
  TargetRange targets_;
  std::size_t hand_size_;
  std::uint64_t largest_card_;
  std::uint64_t largest_step_;
  /// A group one card short of a hand cannot bring a larger value back among the targets.
  std::uint64_t largest_useful_;
  std::size_t most_bytes_;
  std::size_t least_on_demand_ = 0;  ///< the size of the groups whose tables wait
  Meter meter_;
  std::unique_ptr<Groups> groups_;
  std::vector<Worker> workers_;
  std::vector<Group*> hands_;
  std::deque<Entry> entries_;  ///< by group id
  /// Each guards the filling of many entries, which so stay small enough for the cache.
  std::array<std::mutex, 256> mutexes_;
};

}  // namespace make24
