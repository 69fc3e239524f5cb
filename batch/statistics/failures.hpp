// The failures that a report shows: a bounded sample, each cut around the part that was judged.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string_view>
#include <vector>

#include "batch/statistics/outcome.hpp"

namespace make24 {

/// `judgement` is of `judged`, which is a view into `output`.
std::vector<Failure::Piece> mark_output(std::string_view output, std::string_view judged,
                                        const Judgement& judgement);

/// Each failure draws a lot from its place in the input, and the lowest lots are kept.
class FailureSample {
 public:
  static constexpr std::size_t kMost = 500;

  void add(Failure&& failure);

  /// In input order. The verdicts have equal shares as far as they fill them, so a rare one is
  /// seen.
  [[nodiscard]] std::vector<const Failure*> chosen() const;

 private:
  struct Numbered {
    std::uint64_t number;
    Failure failure;
  };
  using ByLot = std::map<std::uint64_t, Numbered>;

  std::array<ByLot, kVerdictNames.size()> by_verdict_;
  std::array<std::uint64_t, kVerdictNames.size()> highest_lots_{};  ///< zero until one is lost
  std::uint64_t seen_ = 0;
  std::size_t kept_ = 0;
};

}  // namespace make24
