// How many samples each puzzle has, and how many of them are correct.
#pragma once

#include <compare>
#include <cstdint>
#include <vector>

#include "batch/statistics/outcome.hpp"

namespace make24 {

struct Samples {
  std::uint64_t count = 0;
  std::uint64_t correct = 0;

  Samples& operator+=(Samples more) {
    count += more.count;
    correct += more.correct;
    return *this;
  }
  [[nodiscard]] double share() const {
    return static_cast<double>(correct) / static_cast<double>(count);
  }
  auto operator<=>(const Samples&) const = default;
};

/// A hash table that may be bounded. Past its bound, it pools the puzzles by their fingerprints. A
/// random pool varies as much as its puzzles do together, so an interval is as wide as before.
class SamplesByPuzzle {
 public:
  struct Entry {
    Fingerprint puzzle = 0;
    Samples samples;
  };
  enum class Keep : std::uint8_t { pooled, all };
  static constexpr std::size_t kMostApart = 40'000;
  static constexpr Fingerprint kPools = 32'768;

  explicit SamplesByPuzzle(Keep keep) : keep_(keep) {}

  void add(Fingerprint puzzle, Samples samples);

  [[nodiscard]] std::size_t size() const { return size_; }
  /// Null if it has none.
  [[nodiscard]] const Samples* find(Fingerprint puzzle) const;

  template <typename Visit>
  void for_each(const Visit& visit) const {
    for (const Entry& entry : slots_) {
      if (entry.puzzle != 0) visit(entry);
    }
  }

 private:
  void insert(Entry entry);
  [[nodiscard]] std::size_t slot_of(Fingerprint puzzle) const;
  void rebuild(std::size_t slots);

  std::vector<Entry> slots_;
  std::size_t size_ = 0;
  Keep keep_;
  bool is_pooled_ = false;
};

}  // namespace make24
