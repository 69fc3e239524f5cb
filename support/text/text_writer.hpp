// Building text from many short pieces. std::string checks its capacity and calls memcpy for each;
// gathered in a local buffer first, a piece costs a few instructions.
#pragma once

#include <array>
#include <cassert>
#include <charconv>
#include <cstdint>
#include <cstring>
#include <string>
#include <string_view>

namespace make24 {

class TextWriter {
 public:
  explicit TextWriter(std::string& out) : out_(out) {}

  [[gnu::always_inline]] TextWriter& operator<<(char c) {
    const std::size_t at = make_room(1);
    buffer_[at] = c;
    size_ = at + 1;
    return *this;
  }

  [[gnu::always_inline]] TextWriter& operator<<(std::string_view text) {
    if (text.size() > kCapacity) {
      flush();
      out_ += text;
    } else if (!text.empty()) {
      write_short(text);
    }
    return *this;
  }

  TextWriter& operator<<(std::uint64_t number) {
    if (number < 10) return *this << static_cast<char>('0' + number);
    if (number >= 100) return write_long(number);
    return *this << static_cast<char>('0' + number / 10) << static_cast<char>('0' + number % 10);
  }

  /// Short pieces, with one test for room.
  template <typename... Pieces>
  [[gnu::always_inline]] TextWriter& write_short(Pieces... pieces) {
    assert((pieces.size() + ...) <= kCapacity);
    std::size_t at = make_room((pieces.size() + ...));
    ((std::memcpy(&buffer_[at], pieces.data(), pieces.size()), at += pieces.size()), ...);
    size_ = at;
    return *this;
  }

  /// The length of the whole text so far.
  [[nodiscard]] std::size_t size() const { return out_.size() + size_; }

  /// What was written since `size` gave `mark`. Valid until the next write.
  std::string_view since(std::size_t mark) {
    if (mark >= out_.size()) return {buffer_.data() + (mark - out_.size()), size() - mark};
    flush();
    return std::string_view(out_).substr(mark);
  }

  /// Takes that back.
  void erase_since(std::size_t mark) {
    flush();
    out_.resize(mark);
  }

  /// Appends what was written to the string. It can throw, so the destructor does not do it.
  [[gnu::noinline]] void flush() {
    out_.append(buffer_.data(), size_);
    size_ = 0;
  }

 private:
  static constexpr std::size_t kCapacity = 512;

  /// Where to write. Callers keep it, as the compiler would load `size_` anew after each `char`.
  [[gnu::always_inline]] std::size_t make_room(std::size_t bytes) {
    if (size_ <= kCapacity - bytes) [[likely]] {
      return size_;
    }
    flush();
    return 0;
  }

  [[gnu::noinline]] TextWriter& write_long(std::uint64_t number) {
    constexpr std::size_t kMostDigits = 20;
    char* const start = &buffer_[make_room(kMostDigits)];
    size_ = std::to_chars(start, start + kMostDigits, number).ptr - buffer_.data();
    return *this;
  }

  std::string& out_;
  std::size_t size_ = 0;
  std::array<char, kCapacity> buffer_;
};

}  // namespace make24
