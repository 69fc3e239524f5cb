#include "support/work/parallel.hpp"

#include <sched.h>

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

/// Linux may start a thread on its creator's core and leave it there for milliseconds, which is as
/// long as many loops take.
class CallersCore {
 public:
  /// Moves this thread to another core if it is on that one. It stays free to go anywhere.
#ifdef __linux__
  void leave() const {
    cpu_set_t allowed;
    if (sched_getcpu() != core_ || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
    cpu_set_t others = allowed;
    CPU_CLR(core_, &others);
    if (sched_setaffinity(0, sizeof others, &others) == 0) {
      sched_setaffinity(0, sizeof allowed, &allowed);
    }
  }

 private:
  int core_ = sched_getcpu();
#else
  void leave() const {}
#endif
};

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
    if (!helpers.empty()) std::this_thread::yield();  // so that they can leave this core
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
    callers_core_.leave();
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
  CallersCore callers_core_;
  std::atomic<std::size_t> next_ = 0;
  std::atomic<bool> failed_ = false;
  std::exception_ptr failure_;
  std::mutex mutex_;
  std::condition_variable changed_;
  std::size_t finished_ = 0;
};

}  // namespace

void parallel_for(std::size_t count, Budget& budget, const Work& work) {
  if (count <= 1 || budget.in_loop()) {
    for (std::size_t index = 0; index < count; ++index) work(index, 0);
    return;
  }
  const auto threads =
      static_cast<unsigned>(std::clamp<std::size_t>(budget.limits().threads, 1, count));
  const Budget::LoopScope scope(budget);
  Loop(count, threads, work).run(threads, budget);
}

}  // namespace make24
