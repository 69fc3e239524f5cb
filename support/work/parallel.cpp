#include "support/work/parallel.hpp"

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <system_error>
#include <vector>

namespace make24 {
namespace {

using Work = std::function<void(std::size_t, unsigned)>;

class Loop {
 public:
  Loop(std::size_t count, unsigned threads, const Work& work)
      : count_(count),
        // Neighbouring indexes tend to share tables, and short ones would fight over the counter.
        stride_(std::clamp<std::size_t>(count / (std::size_t{threads} * 64), 1, 64)),
        work_(work) {}

  void run(unsigned threads, Budget& budget) {
    std::vector<std::thread> helpers;
    helpers.reserve(threads);
    try {
      while (helpers.size() + 1 < threads) {
        helpers.emplace_back(&Loop::help, this, static_cast<unsigned>(helpers.size() + 1));
      }
    } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): fewer threads will do
    }
    guarded([&] { take_indexes(0); });
    // Only this thread may call the hook, so it goes on doing that while it waits.
    while (!wait_for(helpers.size())) guarded([&] { budget.check(); });
    for (std::thread& helper : helpers) helper.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void take_indexes(unsigned worker) {
    for (std::size_t first = 0; (first = next_.fetch_add(stride_)) < count_;) {
      const std::size_t end = std::min(first + stride_, count_);
      for (std::size_t index = first; index < end && !failed_; ++index) work_(index, worker);
      if (failed_) return;
    }
  }

  template <typename Action>
  void guarded(Action action) {
    try {
      action();
    } catch (...) {
      if (!failed_.exchange(true)) failure_ = std::current_exception();
    }
  }

  void help(unsigned worker) {
    guarded([&] { take_indexes(worker); });
    const std::lock_guard lock(mutex_);
    ++finished_;
    changed_.notify_one();
  }

  bool wait_for(std::size_t helpers) {
    std::unique_lock lock(mutex_);
    return changed_.wait_for(lock, std::chrono::milliseconds(10),
                             [&] { return finished_ == helpers; });
  }

  std::size_t count_;
  std::size_t stride_;
  const Work& work_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t finished_ = 0;
};

}  // namespace

void parallel_for(std::size_t count, Budget& budget, const Work& work) {
  const auto run_here = [&] {
    for (std::size_t index = 0; index < count; ++index) work(index, 0);
  };
  if (count <= 1 || budget.in_loop()) return run_here();
  const auto threads =
      static_cast<unsigned>(std::clamp<std::size_t>(budget.limits().threads, 1, count));
  const Budget::LoopScope scope(budget);
  if (threads == 1) return run_here();
  Loop(count, threads, work).run(threads, budget);
}

}  // namespace make24
