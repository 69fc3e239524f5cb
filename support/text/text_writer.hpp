// Building text from many short pieces. std::string checks its capacity and calls memcpy for each;
// gathered in a local buffer first, a piece costs a few instructions.
#pragma once

#include <array>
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
    *room(1) = c;
    ++size_;
    return *this;
  }

  [[gnu::always_inline]] TextWriter& operator<<(std::string_view text) {
    if (text.size() > kCapacity) {
      flush();
      out_ += text;
    } else if (!text.empty()) {
      std::memcpy(room(text.size()), text.data(), text.size());
      size_ += text.size();
    }
    return *this;
  }

  TextWriter& operator<<(std::uint64_t number) {
    if (number < 10) return *this << static_cast<char>('0' + number);
    constexpr std::size_t kMostDigits = 20;
    char* const start = room(kMostDigits);
    size_ += std::to_chars(start, start + kMostDigits, number).ptr - start;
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
  static constexpr std::size_t kCapacity = 256;

  char* room(std::size_t bytes) {
    if (size_ + bytes > kCapacity) [[unlikely]] {
      flush();
    }
    return buffer_.data() + size_;
  }

  std::string& out_;
  std::size_t size_ = 0;
  std::array<char, kCapacity> buffer_;
};

}  // namespace make24
