// One thread's effort, and its reasons to end early.
#pragma once

#include <atomic>
#include <cstdint>

#include "support/work/budget.hpp"

namespace make24::general {

/// Unwinds a thread whose answer is no longer needed.
struct Overtaken {};

class Pace {
 public:
  explicit Pace(Budget& budget) : budget_(budget) {}

  /// Throws Stopped or Overtaken.
  void spend(std::uint64_t effort) {
    if ((spent_ += effort) - reported_ >= kReportEvery) report();
  }
  [[nodiscard]] std::uint64_t spent() const { return spent_; }

  /// The effort that is left before the thread gives up.
  [[nodiscard]] std::uint64_t patience() const { return patience_; }
  void set_patience(std::uint64_t effort) { patience_ = effort; }

  /// While this lives, the thread is overtaken once `winner` is below `place`.
  class Race {
   public:
    Race(Pace& pace, const std::atomic<std::size_t>& winner, std::size_t place) : pace_(pace) {
      pace.winner_ = &winner;
      pace.place_ = place;
    }
    Race(const Race&) = delete;
    Race& operator=(const Race&) = delete;
    ~Race() { pace_.winner_ = nullptr; }

   private:
    Pace& pace_;
  };

 private:
  static constexpr std::uint64_t kReportEvery = 1U << 13U;

  void report() {
    const std::uint64_t effort = spent_ - std::exchange(reported_, spent_);
    budget_.check(effort);
    if (winner_ != nullptr && *winner_ < place_) throw Overtaken{};
    if (effort > patience_) throw Stopped{Stop::effort};
    patience_ -= effort;
  }

  Budget& budget_;
  std::uint64_t spent_ = 0;
  std::uint64_t reported_ = 0;
  std::uint64_t patience_ = UINT64_MAX;
  const std::atomic<std::size_t>* winner_ = nullptr;
  std::size_t place_ = 0;
};

}  // namespace make24::general
