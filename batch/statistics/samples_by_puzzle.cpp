#include "batch/statistics/samples_by_puzzle.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace make24 {

void SamplesByPuzzle::add(Fingerprint puzzle, Samples samples) {
  assert(puzzle != 0);
  if (4 * (size_ + 1) > 3 * slots_.size()) rebuild(std::max<std::size_t>(4, 2 * slots_.size()));
  insert({puzzle, samples});
  if (keep_ == Keep::all || size_ <= kMostApart) return;
  is_pooled_ = true;
  rebuild(slots_.size());
}

void SamplesByPuzzle::insert(Entry entry) {
  const Fingerprint key = is_pooled_ ? kPools + entry.puzzle % kPools : entry.puzzle;
  Entry& slot = slots_[slot_of(key)];
  slot.samples += entry.samples;
  if (std::exchange(slot.puzzle, key) == 0) ++size_;
}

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
    if (entry.puzzle != 0) insert(entry);
  }
}

}  // namespace make24
