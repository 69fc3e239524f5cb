// Whether one group does better than another, on the puzzles that both have answered.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "batch/statistics/estimates.hpp"
#include "batch/statistics/groups.hpp"

namespace make24 {

/// Pairs grow with the square of this.
inline constexpr std::size_t kMostCompared = 100;

/// A puzzle's score in a group is the share of its samples that are correct.
struct Comparison {
  enum class Test : std::uint8_t { sign, paired_t };

  std::string first;
  std::string second;
  std::uint64_t puzzles = 0;
  std::uint64_t wins = 0;  ///< puzzles on which `first` scores more
  std::uint64_t losses = 0;
  double first_share = 0;
  double second_share = 0;
  double difference = 0;
  ConfidenceInterval interval{};  ///< from the same test as `p`
  Test test = Test::sign;
  double p = 1;
  double p_holm = 1;  ///< allowing for how many pairs were tested
};

/// Each pair that shares a puzzle. The groups must have kept all of their puzzles.
std::vector<Comparison> compare_groups(const GroupTallies& groups);

}  // namespace make24
