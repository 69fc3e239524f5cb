// Following the characters that a key such as PageUp sends: ESC [ 5 ~
#pragma once

#include <cstddef>

namespace make24 {

class EscapeSequence {
 public:
  /// Takes each character that is typed, and returns whether it belongs to a sequence.
  bool take(wchar_t key) {
    const bool is_graphic = key >= L' ' && key <= L'~';
    const bool goes_on = is_open() && (length_ == 1 ? key == L'[' || key == L'O' : is_graphic);
    // Parameters are digits and punctuation. The Linux console doubles the bracket.
    ended_ = goes_on && length_ > 1 && key >= L'@' && (key != L'[' || length_ > 2);
    length_ = goes_on ? length_ + 1 : static_cast<std::size_t>(key == L'\x1b');
    return length_ > 0;
  }

  /// Whether more of one is to come.
  [[nodiscard]] bool is_open() const { return length_ > 0 && !ended_; }
  /// The characters of the present one so far.
  [[nodiscard]] std::size_t length() const { return length_; }

 private:
  std::size_t length_ = 0;
  bool ended_ = false;
};

}  // namespace make24
