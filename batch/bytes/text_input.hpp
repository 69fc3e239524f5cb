// A file as text: decompressed, decoded, and cut into lines of bounded size.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "batch/bytes/source.hpp"
#include "support/text/input_error.hpp"

namespace make24 {

/// A file is given up after this much without a row, as a small archive may unpack without end.
inline constexpr std::uint64_t kEndlessBytes = 128U << 20U;

struct Line {
  std::string_view text;  ///< without its line break; valid until the next line is read
  std::uint64_t number;   ///< from 1
  bool too_long = false;  ///< over 16 MiB, and so `text` is empty
};

/// A path as messages show it.
std::string display_name(const std::string& path);

/// Calls `read`, and puts the file's name before the message of an InputError.
template <typename Read>
auto in_file(const std::string& name, const Read& read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(Phrase::at_place, name, error.message());
  }
}

/// Every method throws InputError, without the file's name, if the file cannot be read.
class TextInput {
 public:
  /// Waits for the first bytes. With no `encoding` and no byte order mark, the text must be UTF-8.
  explicit TextInput(std::unique_ptr<Source> source, std::string encoding = {});

  /// If so, this is no text, and the view holds the bytes as they are.
  [[nodiscard]] bool is_zip() const { return is_zip_; }
  [[nodiscard]] bool has_byte_order_mark() const { return has_byte_order_mark_; }

  std::optional<Line> next_line();
  /// Whether `next_line` is sure not to wait.
  [[nodiscard]] bool has_line() const;

  // For rows that are not lines.

  /// The text that has been read and not yet taken. Valid until the next `fill`.
  [[nodiscard]] std::string_view view() const { return buffer_.view(); }
  /// Adds to the view. Returns false at the end.
  bool fill();
  [[nodiscard]] bool ended() const { return buffer_.ended(); }
  /// Where the line that holds `from` ends in the view, which is filled until it does. Past the
  /// limit of a row, this is some place past that limit.
  std::size_t line_end(std::size_t from);
  /// The start of the view.
  std::string_view take(std::size_t count);
  /// Drops part of a row that is too long. Throws if so much has gone that it may never end.
  void discard(std::size_t count, std::uint64_t& discarded);
  [[nodiscard]] std::uint64_t line_number() const { return line_number_; }
  /// The last line was too long, and the view holds its rest.
  [[nodiscard]] bool inside_long_line() const { return inside_long_line_; }

 private:
  void fill_head();
  void refuse_other_formats();
  void skip_rest_of_line();
  [[nodiscard]] InputError not_text(std::uint64_t line) const;

  Buffer buffer_;
  std::string encoding_;
  std::uint64_t line_number_ = 1;
  bool is_zip_ = false;
  bool inside_long_line_ = false;
  bool has_byte_order_mark_ = false;
};

}  // namespace make24
