#include "batch/statistics/samples_by_puzzle.hpp"

#include <algorithm>
#include <cassert>
#include <cmath>
#include <utility>

namespace make24 {

void SamplesByPuzzle::add(Fingerprint puzzle, Samples samples) {
  assert(puzzle != 0);
  if (!admits(puzzle)) return;
  if (4 * (size_ + 1) > 3 * slots_.size()) rebuild(std::max<std::size_t>(4, 2 * slots_.size()));
  Entry& entry = slots_[slot_of(puzzle)];
  entry.samples += samples;
  if (std::exchange(entry.puzzle, puzzle) != 0) return;
  ++size_;
  while (keep_ == Keep::sample && size_ > kLargestSample) {
    ++halvings_;
    rebuild(slots_.size());
  }
}

double SamplesByPuzzle::weight() const { return std::ldexp(1.0, halvings_); }

const Samples* SamplesByPuzzle::find(Fingerprint puzzle) const {
  if (slots_.empty()) return nullptr;
  const Entry& entry = slots_[slot_of(puzzle)];
  return entry.puzzle == 0 ? nullptr : &entry.samples;
}

std::size_t SamplesByPuzzle::slot_of(Fingerprint puzzle) const {
  const std::size_t mask = slots_.size() - 1;
  auto slot = static_cast<std::size_t>(puzzle & mask);
  while (slots_[slot].puzzle != puzzle && slots_[slot].puzzle != 0) slot = (slot + 1) & mask;
  return slot;
}

void SamplesByPuzzle::rebuild(std::size_t slots) {
  size_ = 0;
  for (const Entry& entry : std::exchange(slots_, std::vector<Entry>(slots))) {
    if (entry.puzzle == 0 || !admits(entry.puzzle)) continue;
    slots_[slot_of(entry.puzzle)] = entry;
    ++size_;
  }
}

}  // namespace make24
