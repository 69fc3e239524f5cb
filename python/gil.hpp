// Long work beside a running interpreter.
#pragma once

#include <pybind11/pybind11.h>
#include <unistd.h>

#include <chrono>

#include "solver/limits.hpp"

namespace make24 {

/// Lets other Python threads run for as long as it lives.
class ReleasedGil {
 public:
  ReleasedGil() : state_(PyEval_SaveThread()) {}
  ReleasedGil(const ReleasedGil&) = delete;
  ReleasedGil& operator=(const ReleasedGil&) = delete;
  ~ReleasedGil() { take_back(); }

  /// Runs Python's signal handlers now and then. If one raises, as that of Ctrl-C does, the work is
  /// stopped and the exception is left pending.
  Hook signal_watch() {
    return [this](const Progress&) {
      if (!raised_ && Clock::now() >= next_look_) {
        take_back();
        raised_ = PyErr_CheckSignals() != 0;
        state_ = PyEval_SaveThread();
        next_look_ = Clock::now() + kLookEvery;
      }
      return raised_ ? Stop::interrupted : Stop::none;
    };
  }

 private:
  using Clock = std::chrono::steady_clock;
  /// Taking the GIL from a busy thread costs milliseconds.
  static constexpr std::chrono::milliseconds kLookEvery{50};

  void take_back() noexcept {
    try {
      PyEval_RestoreThread(state_);
    } catch (...) {
      // Python is exiting, and ends a daemon thread by unwinding it. That would abort the process,
      // so the thread waits for the exit instead.
      while (true) pause();
    }
  }

  PyThreadState* state_;
  Clock::time_point next_look_ = Clock::now() + kLookEvery;
  bool raised_ = false;
};

/// Calls `work(hook)` without the GIL, and throws whatever a signal handler raised meanwhile.
template <typename Work>
auto without_gil(Work work) {
  auto result = [&] {
    ReleasedGil released;
    return work(released.signal_watch());
  }();
  if (PyErr_Occurred() != nullptr) throw pybind11::error_already_set();
  return result;
}

}  // namespace make24
