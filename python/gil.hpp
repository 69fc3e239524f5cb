// Long work beside a running interpreter.
#pragma once

#include <pybind11/pybind11.h>
#include <unistd.h>

#include <chrono>
#include <utility>

#include "support/work/limits.hpp"

namespace make24 {

/// Holds the GIL until work turns out to be long, since taking it back from a busy thread costs
/// milliseconds.
class Gil {
 public:
  Gil() = default;
  Gil(const Gil&) = delete;
  Gil& operator=(const Gil&) = delete;
  ~Gil() { take_back(); }

  /// Lets other Python threads run, until `finish` or the end of this object.
  void release() {
    if (state_ != nullptr) return;
    state_ = PyEval_SaveThread();
    next_look_ = Clock::now() + kLookEvery;
  }

  /// Releases the GIL, and runs Python's signal handlers now and then. If one raises, as that of
  /// Ctrl-C does, the work is stopped.
  Hook watch() {
    return [this](const Progress&) {
      if (state_ != nullptr && !raised_ && Clock::now() >= next_look_) {
        take_back();
        raised_ = PyErr_CheckSignals() != 0;
      }
      release();
      return raised_ ? Stop::interrupted : Stop::none;
    };
  }

  /// Takes the GIL back, and throws whatever a signal handler raised.
  void finish() {
    take_back();
    if (raised_) throw pybind11::error_already_set();
  }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kLookEvery{50};

  void take_back() noexcept {
    try {
      if (state_ != nullptr) PyEval_RestoreThread(std::exchange(state_, nullptr));
    } catch (...) {
      // Python is exiting, and ends a daemon thread by unwinding it. That would abort the process,
      // so the thread waits for the exit instead.
      while (true) pause();
    }
  }

  PyThreadState* state_ = nullptr;  ///< set while the GIL is released
  Clock::time_point next_look_;
  bool raised_ = false;
};

/// The result of `work(hook)`, run without the GIL.
template <typename Work>
auto without_gil(Work work) {
  Gil gil;
  gil.release();
  auto result = work(gil.watch());
  gil.finish();
  return result;
}

}  // namespace make24
