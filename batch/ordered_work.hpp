// Jobs that are done on many threads and delivered in order, with a bound on what is under way.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <condition_variable>
#include <cstdint>
#include <exception>
#include <functional>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace make24 {

/// The thread that owns this fills jobs and delivers them, and does some itself when it is ahead.
/// So N threads keep N cores busy, and one thread starts no other. Jobs are reused, buffers and
/// all.
template <typename Job>
class OrderedWork {
 public:
  struct Steps {
    std::function<void(Job&)> work;     ///< on any thread
    std::function<void(Job&)> deliver;  ///< on the owner's; takes what the job has made so far
    std::function<void()> wait;         ///< on the owner's, now and then while it has nothing to do
  };

  /// No job is added while those under way weigh more than `most_weight`.
  OrderedWork(unsigned threads, std::size_t most_weight, Steps steps)
      : steps_(std::move(steps)),
        threads_(threads),
        most_weight_(most_weight),
        slots_(threads + std::min(kSpareJobsPerHelper * (threads - 1), kMostSpareJobs)) {}
  OrderedWork(const OrderedWork&) = delete;
  OrderedWork& operator=(const OrderedWork&) = delete;

  /// Abandons the jobs that have not been delivered.
  ~OrderedWork() {
    with_lock([this] { abandoned_ = true; });
    for (std::thread& helper : helpers_) helper.join();
  }

  /// The job to fill.
  Job& next() { return slot(submitted_); }

  void submit(std::size_t weight) {
    slot(submitted_).weight = weight;
    weight_ += weight;
    with_lock([this] { slot(submitted_++).state = State::open; });
    if (submitted_ - delivered_ > 1 && helpers_.size() + 1 < threads_) start_helper();
    while (submitted_ - delivered_ == slots_.size() || weight_ > most_weight_) advance(true);
  }

  /// Delivers every job that was submitted.
  void drain() {
    while (delivered_ < submitted_) advance(true);
  }

  // For `Steps::work` to call.

  [[nodiscard]] bool on_owner_thread() const { return std::this_thread::get_id() == owner_; }
  [[nodiscard]] bool abandoned() const { return abandoned_; }

  /// Waits for the job's turn and has it delivered unfinished, so that its results do not pile up.
  void deliver_early(Job& job) {
    Slot& mine = static_cast<Slot&>(job);
    if (on_owner_thread()) {
      while (&slot(delivered_) != &mine) advance(false);
      return steps_.deliver(job);
    }
    with_lock([&] { mine.state = State::full; });
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return mine.state == State::open || abandoned_; });
  }

 private:
  // Spare jobs keep the helpers busy while the owner is working or delivering.
  static constexpr std::size_t kSpareJobsPerHelper = 6;
  static constexpr std::size_t kMostSpareJobs = 32;
  static constexpr std::chrono::milliseconds kPatience{20};

  enum class State : std::uint8_t { open, full, done };

  struct Slot : Job {
    State state = State::open;
    std::size_t weight = 0;
    std::exception_ptr failure;
  };

  Slot& slot(std::uint64_t index) { return slots_[index % slots_.size()]; }

  template <typename Change>
  void with_lock(const Change& change) {
    {
      const std::lock_guard lock(mutex_);
      change();
    }
    changed_.notify_all();
  }

  void start_helper() {
    try {
      helpers_.emplace_back([this] { help(); });
    } catch (const std::system_error&) {
      threads_ = helpers_.size() + 1;  // fewer threads give the same results
    }
  }

  void help() {
    while (true) {
      std::unique_lock lock(mutex_);
      changed_.wait(lock, [this] { return started_ < submitted_ || abandoned_; });
      if (abandoned_) return;
      Slot& job = slot(started_++);
      lock.unlock();
      try {
        steps_.work(job);
      } catch (...) {
        job.failure = std::current_exception();
      }
      with_lock([&] { job.state = State::done; });
    }
  }

  /// Delivers the oldest job, or else does one, or else waits a little.
  void advance(bool may_work) {
    std::unique_lock lock(mutex_);
    Slot& oldest = slot(delivered_);
    if (const State state = oldest.state; state != State::open) {
      lock.unlock();
      if (oldest.failure) std::rethrow_exception(oldest.failure);
      steps_.deliver(oldest);
      if (state == State::full) return with_lock([&] { oldest.state = State::open; });
      weight_ -= oldest.weight;
      ++delivered_;
    } else if (may_work && started_ < submitted_) {
      Slot& job = slot(started_++);
      lock.unlock();
      steps_.work(job);
      job.state = State::done;
    } else {
      changed_.wait_for(lock, kPatience);
      lock.unlock();
      steps_.wait();
    }
  }

  Steps steps_;
  std::size_t threads_;
  std::size_t most_weight_;
  std::thread::id owner_ = std::this_thread::get_id();
  std::vector<Slot> slots_;
  std::vector<std::thread> helpers_;
  std::uint64_t delivered_ = 0;
  std::size_t weight_ = 0;

  std::mutex mutex_;  ///< guards what follows, and the state of each slot
  std::condition_variable changed_;
  std::uint64_t submitted_ = 0;
  std::uint64_t started_ = 0;
  std::atomic<bool> abandoned_ = false;
};

}  // namespace make24
