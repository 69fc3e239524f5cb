// Other encodings to UTF-8.
#pragma once

#include <iconv.h>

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

}  // namespace make24
