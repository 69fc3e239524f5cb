#include "solver/large/bloom_filter.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace make24 {
namespace {

constexpr std::size_t kBlock = 128;
constexpr std::size_t kResults = 5;

/// Two bits of one word of the filter.
struct Probe {
  std::uint32_t word;
  std::uint32_t bits;
};

[[gnu::always_inline]] inline Probe probe_for(double quotient, unsigned shift) {
  const auto bits = std::bit_cast<std::uint64_t>(std::fabs(quotient));
  const auto folded = static_cast<std::uint32_t>(bits ^ (bits >> 32U) ^ (bits >> 45U));
  const std::uint32_t hash = folded * 0x9E3779B1U;
  return {hash >> shift, (1U << (hash & 31U)) | (1U << ((hash >> 5U) & 31U))};
}

struct Probes {
  std::array<std::array<std::uint32_t, kBlock>, kResults> words;
  std::array<std::array<std::uint32_t, kBlock>, kResults> bits;
};

struct Block {
  double top;
  double bottom;
  const double* tops;
  const double* bottoms;
  std::size_t size;
  unsigned shift;
};

/// Written so that the compiler vectorises it. A division by zero only gives a useless probe.
[[gnu::always_inline]] inline void make_probes(Block block, Probes& __restrict out) {
  for (std::size_t i = 0; i < block.size; ++i) {
    const double x = block.top * block.bottoms[i];
    const double y = block.tops[i] * block.bottom;
    const double below = block.bottom * block.bottoms[i];
    const auto put = [&](std::size_t result, double quotient) {
      const Probe probe = probe_for(quotient, block.shift);
      out.words[result][i] = probe.word;
      out.bits[result][i] = probe.bits;
    };
    put(0, (x + y) / below);
    put(1, (x - y) / below);
    put(2, block.top * block.tops[i] / below);
    put(3, x / y);
    put(4, y / x);
  }
}

#ifdef __x86_64__
[[gnu::target("avx2")]] void make_probes_avx2(Block block, Probes& __restrict out) {
  make_probes(block, out);
}
#endif

void make_probes_here(Block block, Probes& __restrict out) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2")) return make_probes_avx2(block, out);
#endif
  make_probes(block, out);
}

}  // namespace

BloomFilter::BloomFilter(std::span<const Fraction> values)
    : filter_(std::bit_ceil(2 * values.size() + 2)), shift_(32 - std::countr_zero(filter_.size())) {
  tops_.reserve(values.size());
  bottoms_.reserve(values.size());
  for (const Fraction value : values) {
    tops_.push_back(static_cast<double>(value.top));
    bottoms_.push_back(static_cast<double>(value.bottom));
    const Probe probe = probe_for(tops_.back() / bottoms_.back(), shift_);
    filter_[probe.word] |= probe.bits;
  }
}

void BloomFilter::sift(Fraction known, const BloomFilter& others,
                       std::vector<std::uint32_t>& passed) const {
  passed.clear();
  Probes probes;
  const std::uint32_t* filter = filter_.data();
  for (std::size_t first = 0; first < others.tops_.size(); first += kBlock) {
    const std::size_t size = std::min(kBlock, others.tops_.size() - first);
    make_probes_here({static_cast<double>(known.top), static_cast<double>(known.bottom),
                      &others.tops_[first], &others.bottoms_[first], size, shift_},
                     probes);
    for (std::size_t i = 0; i < size; ++i) {
      const auto hit = [&](std::size_t result) {
        return (probes.bits[result][i] & ~filter[probes.words[result][i]]) == 0;
      };
      if (hit(0) || hit(1) || hit(2) || hit(3) || hit(4))
        passed.push_back(static_cast<std::uint32_t>(first + i));
    }
  }
}

}  // namespace make24
