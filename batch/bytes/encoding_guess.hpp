// Telling UTF-8 from the two old encodings that spreadsheets still write: Chinese and Western.
#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "batch/bytes/encoding.hpp"

namespace make24 {

/// The one guess at the encoding of a file that is not UTF-8. It is made from the first bytes
/// beyond ASCII and all that has come with them, and so before any row that depends on it is
/// parsed.
class EncodingGuess {
 public:
  enum class Guess : std::uint8_t { none, chinese, western };

  /// `text` is what has been read and not yet used, and its last `fresh` bytes are new.
  void look_at(std::string_view text, std::size_t fresh, bool ended);

  // Any thread may ask.
  [[nodiscard]] Guess get() const { return guess_; }
  /// Whether it rests on several lines, and so not on one damaged row.
  [[nodiscard]] bool is_firm() const { return firm_; }

 private:
  enum class Seen : std::uint8_t { only_ascii, part_of_a_row, enough };
  Seen seen_ = Seen::only_ascii;
  std::atomic<Guess> guess_ = Guess::none;
  std::atomic<bool> firm_ = false;
};

/// Null for text that is known to be UTF-8.
using SharedEncoding = std::shared_ptr<const EncodingGuess>;

/// Reads the rows of a file whose encoding nobody stated. A row that is UTF-8 stays so, whatever
/// the others are. A stray row of another encoding in a file that is mostly UTF-8 is told by
/// itself.
class RowDecoder {
 public:
  struct Decoded {
    std::string_view text;   ///< valid until the next call
    std::string_view guess;  ///< the encoding that was assumed, if it is not UTF-8
  };

  explicit RowDecoder(SharedEncoding file) : file_(std::move(file)) {}

  /// Throws InputError if the encoding cannot be told.
  Decoded to_utf8(std::string_view row);
  /// Leaves such a row as it is.
  std::string_view to_utf8_if_possible(std::string_view row);

 private:
  SharedEncoding file_;
  std::optional<Decoder> chinese_;
  std::optional<Decoder> western_;
  std::string text_;
};

}  // namespace make24
