#include "repl/terminal/keyboard.hpp"

#include <langinfo.h>
#include <sys/select.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cerrno>
#include <clocale>

namespace make24 {
namespace {

constexpr wchar_t kReplacementCharacter = 0xFFFD;

/// A bit for each signal that came and has not been reported.
std::atomic<std::uint64_t> noted_signals = 0;

std::uint64_t bit_of(int signal) { return std::uint64_t{1} << static_cast<unsigned>(signal); }

extern "C" void note_signal(int signal) { noted_signals |= bit_of(signal); }

timespec time_until(std::chrono::steady_clock::time_point moment) {
  const std::chrono::nanoseconds left = moment - std::chrono::steady_clock::now();
  const std::int64_t nanoseconds = std::max<std::int64_t>(left.count(), 0);
  return {.tv_sec = nanoseconds / std::nano::den, .tv_nsec = nanoseconds % std::nano::den};
}

}  // namespace

bool adopt_character_set() {
  return std::ranges::any_of(std::array{"", "C.UTF-8", "en_US.UTF-8", "UTF-8"}, [](auto locale) {
    if (std::setlocale(LC_CTYPE, locale) == nullptr) return false;
    const std::string_view set = nl_langinfo(CODESET);
    return set != "ANSI_X3.4-1968" && set.find("ASCII") == std::string_view::npos;
  });
}

// The signals stay blocked except inside pselect(), so none can slip in just before it waits.
Keyboard::Keyboard() {
  sigset_t blocked;
  sigemptyset(&blocked);
  for (const int signal : kSignals) sigaddset(&blocked, signal);
  pthread_sigmask(SIG_BLOCK, &blocked, &previous_mask_);
  struct sigaction action {};
  action.sa_handler = note_signal;
  for (std::size_t i = 0; i < kSignals.size(); ++i) {
    sigaction(kSignals[i], &action, &previous_actions_[i]);
  }
}

Keyboard::~Keyboard() {
  // Unblocked first, so that a late Ctrl-C is noted for the next line and ends nothing.
  pthread_sigmask(SIG_SETMASK, &previous_mask_, nullptr);
  for (std::size_t i = 0; i < kSignals.size(); ++i) {
    sigaction(kSignals[i], &previous_actions_[i], nullptr);
  }
}

Keystroke Keyboard::next(Deadline deadline) {
  while (true) {
    for (const int number : kSignals) {
      const std::uint64_t bit = bit_of(number);
      if ((noted_signals.fetch_and(~bit) & bit) != 0)
        return {.kind = Keystroke::Kind::signal, .signal = number};
    }
    char byte = 0;
    if (put_back_) {
      byte = *put_back_;
      put_back_.reset();
    } else {
      fd_set readable;
      FD_ZERO(&readable);
      FD_SET(STDIN_FILENO, &readable);
      const timespec wait = deadline ? time_until(*deadline) : timespec{};
      const int ready = pselect(STDIN_FILENO + 1, &readable, nullptr, nullptr,
                                deadline ? &wait : nullptr, &previous_mask_);
      if (ready == 0) return {Keystroke::Kind::timeout};
      // One byte at a time, so that what is typed ahead stays with the terminal.
      const ssize_t size = ready > 0 ? read(STDIN_FILENO, &byte, 1) : -1;
      if (size < 0 && (errno == EINTR || errno == EAGAIN)) continue;
      if (size <= 0) return {Keystroke::Kind::end};
    }
    if (const std::optional<wchar_t> decoded = decode(byte))
      return {Keystroke::Kind::character, *decoded};
  }
}

/// libedit's own reader drops what it cannot decode, which would turn `3×8` into `38`.
std::optional<wchar_t> Keyboard::decode(char byte) {
  const bool begun = std::mbsinit(&partial_) == 0;
  wchar_t character = 0;
  const auto length = static_cast<std::ptrdiff_t>(std::mbrtowc(&character, &byte, 1, &partial_));
  if (length == -2) return std::nullopt;
  if (length >= 0) return character;
  partial_ = {};
  if (begun) put_back_ = byte;
  return kReplacementCharacter;
}

}  // namespace make24
