// When to give up a kind of puzzle as too rare. It goes by the puzzles alone, so that dealing ends
// at the same point on every machine.
#pragma once

#include <algorithm>
#include <cstdint>

namespace make24 {

class Patience {
 public:
  /// What failures in a row may cost, where turning down four ordinary cards costs 1.
  static constexpr std::uint64_t kBudget = 300'000;

  void succeed() {
    ++successes_;
    earlier_failures_ += in_a_row_;
    in_a_row_ = wasted_ = 0;
  }

  /// However dear a puzzle is, a few of them in a row say nothing. So this one counts for no more
  /// than a share of the budget that leaves `least_tries`.
  void fail(std::uint64_t cost, std::uint64_t least_tries, std::uint64_t times = 1) {
    in_a_row_ += times;
    wasted_ += times * std::min(cost, kBudget / least_tries);
  }

  /// A long deal has long gaps by chance, so a gap must also be far beyond the usual one.
  [[nodiscard]] bool has_run_out() const {
    constexpr std::uint64_t kUsualGaps = 40;
    return wasted_ > kBudget &&
           (successes_ == 0 || in_a_row_ > kUsualGaps * earlier_failures_ / successes_);
  }

  [[nodiscard]] std::uint64_t wasted() const { return wasted_; }

 private:
  std::uint64_t successes_ = 0;
  std::uint64_t earlier_failures_ = 0;
  std::uint64_t in_a_row_ = 0;
  std::uint64_t wasted_ = 0;
};

}  // namespace make24
