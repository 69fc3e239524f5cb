// Tables in an order that shows which pairs of their values can give a whole target.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "eval/rules/rules.hpp"

namespace make24 {

/// Divides by multiplying with the inverse modulo 2^64. That is exact for a multiple of the 32-bit
/// divisor, and gives at least 2^32 for any other number.
class ExactDivisor {
 public:
  explicit ExactDivisor(std::uint32_t divisor) : twos_(std::countr_zero(divisor)) {
    const std::uint64_t odd = divisor >> twos_;
    inverse_ = odd;
    for (int correct_bits = 3; correct_bits < 64; correct_bits *= 2) inverse_ *= 2 - odd * inverse_;
  }
  [[nodiscard]] std::uint64_t divide(std::uint64_t number) const {
    return std::rotr(number * inverse_, twos_);
  }

 private:
  int twos_;
  std::uint64_t inverse_;
};

/// Calls `take` with every whole result from `least` to `most` of `a` and a value of `others`,
/// which are sorted and positive. It may also get smaller results, or zero, which means nothing.
template <typename Taker>
void combine_wholes(std::uint64_t a, std::span<const std::uint32_t> others, OperatorSet operators,
                    std::uint64_t least, std::uint64_t most, Taker take) {
  const auto each_between = [&](std::uint64_t low, std::uint64_t high, auto use) {
    auto b = low <= others.front() ? others.begin() : std::ranges::lower_bound(others, low);
    for (; b != others.end() && *b <= high; ++b) use(*b);
  };
  // Finding where to start pays only if it skips most of the results.
  const std::uint64_t start = 2 * least > most ? least : 0;
  if (operators.contains(Operator::add) && a < most) {
    each_between(start - std::min(start, a), most - a, [&](std::uint64_t b) { take(a + b); });
  }
  if (operators.contains(Operator::subtract)) {
    each_between(a - std::min(a, most), a + most,
                 [&](std::uint64_t b) { take(a > b ? a - b : b - a); });
  }
  if (operators.contains(Operator::multiply)) {
    each_between(start == 0 ? 0 : start / a, most / a, [&](std::uint64_t b) { take(a * b); });
  }
  if (!operators.contains(Operator::divide)) return;
  if (a >= least) {
    each_between(a / most, a / least, [&](std::uint32_t b) {
      const auto dividend = static_cast<std::uint32_t>(a);
      take(dividend % b == 0 && dividend / b <= most ? dividend / b : 0);
    });
  }
  if (a * least > others.back()) return;
  const ExactDivisor divisor(static_cast<std::uint32_t>(a));
  each_between(a * least, a * most, [&](std::uint64_t b) {
    const std::uint64_t quotient = divisor.divide(b);
    take(quotient <= most ? quotient : 0);
  });
}

/// Fractions that are not negative, in lowest terms, in a run for each denominator.
class SortedFractions {
 public:
  struct Terms {
    std::uint32_t top;
    std::uint32_t bottom;
  };

  SortedFractions() = default;
  /// Keeps only what is needed for known values with no term above `most_term`.
  SortedFractions(std::span<const Terms> values, std::uint64_t most_term);

  [[nodiscard]] std::span<const Terms> list() const { return values_.terms; }
  [[nodiscard]] std::size_t bytes() const;

  /// Sets `made[t]` for each whole t from 1 to `most` that one step makes of `known` and a value.
  /// It may set `made[0]` and `made[most + 1]` too.
  void mark_whole_results(Terms known, OperatorSet operators, std::uint64_t most,
                          std::uint8_t* made) const;

 private:
  struct Runs {
    struct Run {
      std::uint32_t bottom;
      std::uint32_t first;
      ExactDivisor divisor;
    };

    Runs() = default;
    explicit Runs(std::vector<Terms> unsorted);
    [[nodiscard]] std::span<const Terms> of(const Run& run) const;
    void mark_products(Terms factor, std::uint64_t most, std::uint8_t* made) const;

    std::vector<Terms> terms;
    std::vector<Run> runs;
  };

  Runs values_;
  Runs reciprocals_;
};

}  // namespace make24
