// The inner loop of the largest searches: a quick test that most pairs of values fail.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/classic/fraction.hpp"

namespace make24 {

/// A table of fractions laid out for vector instructions, with a Bloom filter of their magnitudes.
/// Doubles hold the terms exactly, and equal fractions have equal quotients, so the filter lets
/// through some pairs in vain and stops none that matters.
class BloomFilter {
 public:
  BloomFilter() = default;
  explicit BloomFilter(std::span<const Fraction> values);

  static constexpr std::size_t kBytesPerValue = 2 * sizeof(double) + 16;

  /// Sets `passed` to the positions in `others` of every value whose sum, difference, product or
  /// quotient with `known` is, up to its sign, in this table; and of a few more.
  void sift(Fraction known, const BloomFilter& others, std::vector<std::uint32_t>& passed) const;

 private:
  std::vector<double> tops_;
  std::vector<double> bottoms_;
  std::vector<std::uint32_t> filter_;
  unsigned shift_ = 0;  ///< turns a hash into a position in `filter_`
};

}  // namespace make24
