// Bytes to UTF-8, with `\n` at the end of each line. The encoding is never guessed.
#pragma once

#include <string>
#include <string_view>

#include "batch/bytes/source.hpp"

namespace make24 {

/// The Unicode encoding that a file's first bytes announce with a byte order mark, or nothing.
std::string_view marked_encoding(std::string_view head);

/// Throws InputError unless `iconv --list` has the name.
void check_encoding(const std::string& name);

/// Bytes that are not in the encoding. All the text before them has been read.
struct NotText {};

/// An empty `encoding` is UTF-8. Reading throws NotText.
std::unique_ptr<Source> decode(Buffer bytes, const std::string& encoding);

}  // namespace make24
