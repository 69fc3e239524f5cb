// The hook for long work at a terminal: Ctrl-C, a timeout and a progress bar.
#pragma once

#include <chrono>
#include <csignal>
#include <optional>

#include "repl/terminal/terminal.hpp"
#include "support/work/limits.hpp"

namespace make24 {

/// While one lives, Ctrl-C stops the watched work and not the program.
class Watch {
 public:
  using Seconds = std::chrono::duration<double>;

  explicit Watch(std::optional<Seconds> timeout = {}, Voice voice = {});
  Watch(const Watch&) = delete;
  Watch& operator=(const Watch&) = delete;
  ~Watch();

  /// Whether one lives and has seen Ctrl-C.
  [[nodiscard]] static bool was_interrupted();
  /// Whether the work should end.
  [[nodiscard]] Stop stop() const;
  /// As `stop`. Work that has lasted a second gets a progress bar, if standard error is a terminal.
  Stop poll(const Progress& progress);
  [[nodiscard]] Hook hook() {
    return [this](const Progress& progress) { return poll(progress); };
  }

  /// Takes the bar off the screen, before something else is printed.
  void clear();

 private:
  using Clock = std::chrono::steady_clock;

  void draw(const Progress& progress, Seconds elapsed);

  std::optional<Seconds> timeout_;
  Voice voice_;
  Clock::time_point start_ = Clock::now();
  Seconds next_draw_{1};
  Terminal terminal_ = Terminal::of_stderr();
  std::size_t columns_drawn_ = 0;
  struct sigaction previous_action_ {};
};

}  // namespace make24
