#include "repl/terminal/watch.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <utility>

#include "api/wording/terminal_remarks.hpp"
#include "repl/terminal/display_width.hpp"
#include "repl/terminal/output.hpp"

namespace make24 {
namespace {

constexpr Watch::Seconds kRedrawEvery{0.1};

std::atomic<bool> interrupted = false;

extern "C" void note_interrupt(int /*signal*/) { interrupted = true; }

}  // namespace

Watch::Watch(std::optional<Seconds> timeout, Voice voice) : timeout_(timeout), voice_(voice) {
  struct sigaction action {};
  action.sa_handler = note_interrupt;
  sigaction(SIGINT, &action, &previous_action_);
}

Watch::~Watch() {
  clear();
  sigaction(SIGINT, &previous_action_, nullptr);
  interrupted = false;
}

bool Watch::was_interrupted() { return interrupted; }

Stop Watch::stop() const {
  if (interrupted) return Stop::interrupted;
  return timeout_ && Clock::now() - start_ >= *timeout_ ? Stop::timeout : Stop::none;
}

Stop Watch::poll(const Progress& progress) {
  if (terminal_.present) {
    if (const Seconds elapsed = Clock::now() - start_; elapsed >= next_draw_)
      draw(progress, elapsed);
  }
  return stop();
}

void Watch::draw(const Progress& progress, Seconds elapsed) {
  next_draw_ = elapsed + kRedrawEvery;
  std::string line = say(progress.doing, voice_);
  if (progress.total > 0) {
    const std::size_t columns = std::min<std::size_t>(terminal_.width / 4, 30);
    line += fmt::format(" [{}] {}", terminal_.bar(progress.done, progress.total, columns),
                        percent(progress.done, progress.total));
  } else if (progress.done > 0) {
    line += ' ' + with_commas(progress.done);
  }
  line += ' ' + say({TerminalRemark::seconds, fmt::format("{:.0f}", elapsed.count())}, voice_);
  const std::size_t columns = display_width(line);
  columns_drawn_ = std::max(columns_drawn_, columns);
  write_to_stderr('\r' + line.append(columns_drawn_ - columns, ' '));
}

void Watch::clear() {
  if (columns_drawn_ == 0) return;
  write_to_stderr('\r' + std::string(std::exchange(columns_drawn_, 0), ' ') + '\r');
}

}  // namespace make24
