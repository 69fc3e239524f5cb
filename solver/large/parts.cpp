#include "solver/large/parts.hpp"

#include <algorithm>
#include <cassert>

namespace make24 {
namespace {

std::size_t run_length(std::span<const Rational> cards, std::size_t first) {
  return std::ranges::count(cards, cards[first]);
}

}  // namespace

std::uint64_t Parts::count_of(std::span<const Rational> cards) {
  std::uint64_t count = 1;
  for (std::size_t first = 0; first < cards.size() && count <= kMost;) {
    const std::size_t length = run_length(cards, first);
    count *= length + 1;
    first += length;
  }
  return count;
}

Parts::Parts(std::span<const Rational> cards) : sizes_{0} {
  assert(std::ranges::is_sorted(cards) && count_of(cards) <= kMost);
  for (std::size_t first = 0; first < cards.size(); first += runs_.back().length) {
    const Run run{first, static_cast<Part>(run_length(cards, first)),
                  static_cast<Part>(sizes_.size())};
    runs_.push_back(run);
    for (Part part = 0; part < run.length * run.stride; ++part) sizes_.push_back(sizes_[part] + 1);
  }
}

std::vector<std::size_t> Parts::positions(Part part, Part skipped) const {
  std::vector<std::size_t> found;
  for (std::size_t run = 0; run < runs_.size(); ++run) {
    for (Part copy = 0; copy < copies(part, run); ++copy) {
      found.push_back(runs_[run].first + copies(skipped, run) + copy);
    }
  }
  return found;
}

}  // namespace make24
