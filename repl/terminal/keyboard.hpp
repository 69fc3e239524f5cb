// Waiting for a key, a signal or a moment, whichever comes first.
#pragma once

#include <array>
#include <csignal>
#include <cstdint>
#include <cwchar>

#include "repl/terminal/line_source.hpp"

namespace make24 {

/// Chooses a character set in which `×` can be read: the user's own, or UTF-8 in place of ASCII.
/// Returns whether there is one.
bool adopt_character_set();

struct Keystroke {
  enum class Kind : std::uint8_t { character, signal, timeout, end };
  Kind kind;
  wchar_t character = 0;  ///< U+FFFD for bytes that are not one
  int signal = 0;
};

/// While one lives, the signals that concern a terminal are reported and take no effect.
class Keyboard {
 public:
  Keyboard();
  Keyboard(const Keyboard&) = delete;
  Keyboard& operator=(const Keyboard&) = delete;
  ~Keyboard();

  Keystroke next(Deadline deadline);

 private:
  static constexpr std::array kSignals{SIGINT, SIGWINCH, SIGTSTP, SIGTERM, SIGQUIT, SIGHUP};

  std::optional<wchar_t> decode(char byte);

  std::array<struct sigaction, kSignals.size()> previous_actions_{};
  sigset_t previous_mask_{};
  std::mbstate_t partial_{};
  std::optional<char> put_back_;
};

}  // namespace make24
