// Other encodings to UTF-8.
#pragma once

#include <iconv.h>

#include <optional>
#include <string>
#include <string_view>

#include "batch/bytes/source.hpp"

namespace make24 {

class Decoder {
 public:
  /// Takes the names of `iconv --list`, and throws InputError for any other.
  explicit Decoder(const std::string& encoding);
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder();

  /// Appends UTF-8, with U+FFFD for what is not in the encoding. Returns how many bytes it used:
  /// a character that is cut off waits for its rest, unless these bytes are the `last`.
  std::size_t decode(std::string_view bytes, bool last, std::string& out);

 private:
  iconv_t converter_;
  std::size_t unit_bytes_ = 1;
};

std::unique_ptr<Source> decode(Buffer bytes, const std::string& encoding);

/// The Unicode encoding that a file's first bytes announce with a byte order mark, or nothing.
std::string_view marked_encoding(std::string_view head);

/// UTF-16 without a mark, told by the zero beside each ASCII character, or nothing.
std::string_view unmarked_utf16(std::string_view head);

/// Reads the rows of a file whose encoding nobody stated. Each row is told by itself, so that one
/// damaged row cannot change how the others are read, however late it comes.
class RowDecoder {
 public:
  struct Decoded {
    std::string_view text;   ///< valid until the next call
    std::string_view guess;  ///< the encoding that was assumed, if it is not UTF-8
  };

  /// Throws InputError if the encoding cannot be told.
  Decoded to_utf8(std::string_view row);
  /// Leaves such a row as it is.
  std::string_view to_utf8_if_possible(std::string_view row);

 private:
  std::optional<Decoder> chinese_;
  std::optional<Decoder> western_;
  std::string text_;
};

}  // namespace make24
