#include "batch/bytes/text_input.hpp"

#include <algorithm>

#include "batch/bytes/decompress.hpp"
#include "batch/bytes/encoding.hpp"
#include "batch/bytes/zip.hpp"
#include "batch/formats/messages.hpp"
#include "grammar/limits.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestMagic = 10;

unsigned count_line_breaks(std::string_view text) {
  unsigned breaks = 0;
  for (const char c : text.substr(std::min(text.find('\n'), text.size()))) breaks += c == '\n';
  return breaks;
}

}  // namespace

std::string display_name(const std::string& path) {
  return path == "-" ? "<stdin>" : printable(path);
}

TextInput::TextInput(std::unique_ptr<Source> source, std::string encoding)
    : buffer_(std::move(source)), encoding_(std::move(encoding)) {
  fill_head();
  if (is_compressed(view())) {
    buffer_ = Buffer(decompress(std::move(buffer_)));
    fill_head();
  }
  is_zip_ = view().starts_with(kZipMagic);
  if (is_zip_) return;
  refuse_other_formats();

  // A byte order mark knows better than a flag, which may be meant for the other files.
  const std::string_view marked = marked_encoding(view());
  has_byte_order_mark_ = !marked.empty();
  if (has_byte_order_mark_) encoding_ = marked;
  // UTF-16 with no mark would pass for UTF-8 that has a zero beside each letter.
  if (encoding_.empty() && view().substr(0, 2).find('\0') != std::string_view::npos) {
    throw not_text(1);
  }
  buffer_ = Buffer(decode(std::move(buffer_), encoding_));
  if (has_byte_order_mark_ && fill()) buffer_.consume(kByteOrderMark.size());
}

/// No more than a row is waited for, as its writer may be waiting for the answer.
void TextInput::fill_head() {
  while (view().size() < kLongestMagic && !has_line()) fill();
}

void TextInput::refuse_other_formats() {
  if (view().starts_with("PAR1")) throw InputError(FileError::parquet);
  if (view().starts_with("ARROW1") || view().starts_with("\xFF\xFF\xFF\xFF")) {
    throw InputError(FileError::arrow);
  }
  if (view().starts_with("BZh") && view().substr(3, 7).ends_with("1AY&SY")) {
    throw InputError(FileError::bzip2);
  }
  if (view().starts_with("\xD0\xCF\x11\xE0")) throw InputError(FileError::xls);
}

bool TextInput::fill() {
  try {
    return buffer_.fill();
  } catch (const NotText&) {
    throw not_text(line_number_ + count_line_breaks(view()));
  }
}

InputError TextInput::not_text(std::uint64_t line) const {
  if (has_byte_order_mark_) return InputError(FileError::not_as_marked, line, encoding_);
  return encoding_.empty() ? InputError(FileError::not_utf8, line)
                           : InputError(FileError::not_in_encoding, line, encoding_);
}

bool TextInput::has_line() const {
  return !inside_long_line_ && (buffer_.ended() || view().find('\n') != std::string_view::npos);
}

std::size_t TextInput::line_end(std::size_t from) {
  while (true) {
    if (const std::size_t end = view().find('\n', from); end != std::string_view::npos) return end;
    from = view().size();
    if (from > kMaxRowBytes || !fill()) return from;
  }
}

std::optional<Line> TextInput::next_line() {
  if (inside_long_line_) skip_rest_of_line();
  const std::size_t end = line_end(0);
  if (view().empty()) return std::nullopt;
  std::string_view text = view().substr(0, end);
  if (end > kMaxRowBytes) {
    inside_long_line_ = true;  // answer first, since the rest may be slow or endless
    return Line{{}, line_number_, true};
  }
  buffer_.consume(std::min(end + 1, view().size()));
  // Files joined with `cat` have marks inside.
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  return Line{text, line_number_++};
}

void TextInput::skip_rest_of_line() {
  std::uint64_t discarded = 0;
  while (view().find('\n') == std::string_view::npos) {
    discard(view().size(), discarded);
    if (!fill()) break;
  }
  take(view().find('\n') + 1);
  inside_long_line_ = false;
}

std::string_view TextInput::take(std::size_t count) {
  const std::string_view taken = view().substr(0, count);
  line_number_ += count_line_breaks(taken);
  buffer_.consume(taken.size());
  return taken;
}

void TextInput::discard(std::size_t count, std::uint64_t& discarded) {
  discarded += take(count).size();
  if (discarded > kEndlessBytes) throw InputError(FileError::endless_row, kEndlessBytes >> 20U);
}

}  // namespace make24
