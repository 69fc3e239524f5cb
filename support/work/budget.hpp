// Holds running work to its Limits, on any number of threads.
#pragma once

#include <atomic>
#include <cstdint>
#include <new>
#include <optional>
#include <thread>
#include <utility>

#include "support/work/limits.hpp"

namespace make24 {

/// Unwinds a search. It never leaves the solver: results carry the reason instead.
struct Stopped {
  Stop reason;
};

/// Shared by all the threads of one piece of work.
class Budget {
 public:
  explicit Budget(Limits limits) : limits_(std::move(limits)) {}

  [[nodiscard]] const Limits& limits() const { return limits_; }

  /// Counts effort, calls the hook if this is the asking thread, and throws Stopped if the work
  /// should end.
  void check(std::uint64_t effort = 0);

  /// Throws Stopped if this would pass the memory limit.
  void allocate(std::size_t bytes);
  void release(std::size_t bytes) { memory_ -= bytes; }

  /// Marks the time during which a `parallel_for` has the threads.
  class LoopScope {
   public:
    explicit LoopScope(Budget& budget) : budget_(budget) { budget_.in_loop_ = true; }
    LoopScope(const LoopScope&) = delete;
    LoopScope& operator=(const LoopScope&) = delete;
    ~LoopScope() { budget_.in_loop_ = false; }

   private:
    Budget& budget_;
  };
  [[nodiscard]] bool in_loop() const { return in_loop_; }

  /// A stretch of work for the hook to report. One that starts inside another stays silent.
  class Stage {
   public:
    Stage(Budget& budget, Activity activity, std::uint64_t total);
    Stage(const Stage&) = delete;
    Stage& operator=(const Stage&) = delete;
    ~Stage();

    void advance(std::uint64_t parts = 1) const {
      if (budget_ != nullptr) budget_->done_ += parts;
    }

   private:
    Budget* budget_ = nullptr;
  };

 private:
  Limits limits_;
  std::thread::id asking_thread_ = std::this_thread::get_id();
  std::atomic<Stop> stop_ = Stop::none;
  std::atomic<std::uint64_t> effort_ = 0;
  std::atomic<std::size_t> memory_ = 0;
  bool in_loop_ = false;
  std::optional<Activity> activity_;  ///< empty outside a stage
  std::uint64_t total_ = 0;
  std::atomic<std::uint64_t> done_ = 0;
};

/// One thread's access to a Budget. It counts locally, so that inner loops share no cache line.
class Meter {
 public:
  explicit Meter(Budget& budget) : budget_(&budget) {}

  [[nodiscard]] Budget& budget() const { return *budget_; }

  void spend(std::uint64_t effort) {
    unreported_ += effort;
    if (unreported_ >= kReportEvery) report();
  }

  /// For a meter that may not live long enough to report by itself.
  void report() { budget_->check(std::exchange(unreported_, 0)); }

 private:
  static constexpr std::uint64_t kReportEvery = 1U << 14U;
  Budget* budget_;
  std::uint64_t unreported_ = 0;
};

/// Memory counted against a Budget for as long as this lives.
class Reservation {
 public:
  explicit Reservation(Budget& budget) : budget_(&budget) {}
  Reservation(Reservation&& other) noexcept
      : budget_(other.budget_),
        used_(std::exchange(other.used_, 0)),
        held_(std::exchange(other.held_, 0)) {}
  Reservation(const Reservation&) = delete;
  Reservation& operator=(const Reservation&) = delete;
  Reservation& operator=(Reservation&&) = delete;
  ~Reservation() { clear(); }

  void add(std::size_t bytes) {
    if (used_ + bytes > held_) {
      const std::size_t more = bytes + kSpare;
      budget_->allocate(more);
      held_ += more;
    }
    used_ += bytes;
  }
  void clear() {
    if (held_ > 0) budget_->release(held_);
    used_ = held_ = 0;
  }
  [[nodiscard]] std::size_t bytes() const { return used_; }

 private:
  static constexpr std::size_t kSpare = 4096;
  Budget* budget_;
  std::size_t used_ = 0;
  std::size_t held_ = 0;
};

/// Runs `work`, and says why it was stopped if it was.
template <typename Work>
Stop run_until_stopped(Work work) {
  try {
    work();
  } catch (const Stopped& stopped) {
    return stopped.reason;
  } catch (const std::bad_alloc&) {
    return Stop::memory;
  }
  return Stop::none;
}

}  // namespace make24
