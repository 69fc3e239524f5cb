#include "batch/bytes/text_input.hpp"

#include <algorithm>
#include <array>

#include "batch/bytes/decompress.hpp"
#include "batch/bytes/encoding.hpp"
#include "batch/bytes/zip.hpp"
#include "batch/formats/messages.hpp"
#include "batch/messages.hpp"
#include "grammar/limits.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

constexpr std::size_t kHeadBytes = 2048;
constexpr std::size_t kLongestFirstLine = 1U << 20U;
constexpr std::size_t kOfficeBytesSearched = 16U << 20U;

struct ForeignFormat {
  std::string_view magic;
  FileError advice;
};

constexpr auto kForeignFormats = std::to_array<ForeignFormat>({
    {"PAR1", FileError::parquet},
    {"ARROW1", FileError::arrow},
    {"\xFF\xFF\xFF\xFF", FileError::arrow},
    {"BZh91AY&SY", FileError::bzip2},
});

void refuse_foreign_format(std::string_view head) {
  for (const ForeignFormat& format : kForeignFormats) {
    if (head.starts_with(format.magic)) throw InputError(format.advice);
  }
}

/// A tenth of random bytes are control characters that no text holds.
void refuse_binary(std::string_view head) {
  const std::size_t controls = std::ranges::count_if(
      head, [](unsigned char c) { return c < '\t' || (c > '\r' && c < ' ' && c != '\x1b'); });
  if (controls >= 16 && controls > head.size() / 20) {
    throw InputError(FileError::binary);
  }
}

/// Excel for the Mac ends lines so, and breaks those inside a quoted cell in any way.
bool lines_end_in_carriage_returns(std::string_view text) {
  if (text.ends_with('\r')) text.remove_suffix(1);  // its line feed may be still to come
  const std::string_view head = text.substr(0, kHeadBytes);
  if (head.find("\r\n") == std::string_view::npos &&
      std::ranges::count(head, '\r') > std::ranges::count(head, '\n')) {
    return true;
  }
  bool quoted = false;
  bool found = false;
  for (const char c : text) {
    if (c == '"') quoted = !quoted;
    if (c == '\n' && !quoted) return false;
    found |= c == '\r' && !quoted;
  }
  return found;
}

class CarriageReturnsAsLineFeeds final : public Source {
 public:
  explicit CarriageReturnsAsLineFeeds(Buffer text) : text_(std::move(text)) {}

  std::size_t read(std::span<char> into) override {
    std::size_t count = 0;
    while (count == 0 && (!text_.view().empty() || text_.fill())) {
      const std::string_view piece = text_.view().substr(0, into.size());
      for (const char c : piece) {
        if (c != '\n' || last_ != '\r') into[count++] = c == '\r' ? '\n' : c;
        last_ = c;
      }
      text_.consume(piece.size());
    }
    return count;
  }

 private:
  Buffer text_;
  char last_ = 0;
};

}  // namespace

std::string display_name(const std::string& path) {
  return path == "-" ? "<stdin>" : printable(path);
}

TextInput::TextInput(std::unique_ptr<Source> source, const std::string& encoding)
    : buffer_(std::move(source)) {
  const auto head = [this] { return view().substr(0, kHeadBytes); };
  const auto add_layer = [this](std::unique_ptr<Source> layer) {
    buffer_ = Buffer(std::move(layer));
    fill_head();
  };
  fill_head();
  if (is_compressed(head())) add_layer(decompress(std::move(buffer_)));
  is_zip_ = head().starts_with(kZipMagic);
  if (is_zip_) return;
  refuse_office_file();
  refuse_foreign_format(head());

  // A byte order mark knows better than a flag, which may be meant for the other files.
  std::string actual(marked_encoding(head()));
  has_byte_order_mark_ = !actual.empty() || head().starts_with(kByteOrderMark);
  if (!has_byte_order_mark_) {
    actual = encoding.empty() ? unmarked_utf16(head()) : encoding;
  }
  if (!actual.empty()) add_layer(decode(std::move(buffer_), actual));
  if (encoding.empty()) refuse_binary(head());

  if (head().starts_with(kByteOrderMark)) buffer_.consume(kByteOrderMark.size());
  fill_first_line();
  if (lines_end_in_carriage_returns(view())) {
    add_layer(std::make_unique<CarriageReturnsAsLineFeeds>(std::move(buffer_)));
  }
  if (!encoding.empty() || !actual.empty()) return;
  guess_ = std::make_shared<EncodingGuess>();
  guess_->look_at(view(), view().size(), ended());
}

bool TextInput::fill() {
  const std::size_t before = view().size();
  const bool more = buffer_.fill();
  if (guess_) guess_->look_at(view(), view().size() - before, !more);
  return more;
}

/// A workbook with a password comes in the same container as the old formats, and names its
/// content.
void TextInput::refuse_office_file() {
  using namespace std::string_view_literals;
  if (!view().starts_with("\xD0\xCF\x11\xE0")) return;
  while (view().size() < kOfficeBytesSearched && fill()) {
  }
  const bool locked =
      view().find("E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0a\0c\0k"sv) != std::string_view::npos;
  throw locked ? InputError(WorkbookError::encrypted) : InputError(FileError::xls);
}

/// No more than a row is waited for, as its writer may be waiting for the answer.
void TextInput::fill_head() {
  while (view().size() < kHeadBytes && !has_line() && !view().starts_with("[{")) fill();
}

/// A wide table's first line ends far past the head. JSON may be all one line, and is not waited
/// for.
void TextInput::fill_first_line() {
  if (view().starts_with('[') || view().starts_with('{')) return;
  std::size_t searched = 0;
  while (!ended() && view().size() < kLongestFirstLine) {
    const std::size_t end = view().find_first_of("\r\n", searched);
    if (end != std::string_view::npos && (view()[end] == '\n' || end + 1 < view().size())) return;
    searched = std::min(end, view().size());
    fill();
  }
}

bool TextInput::has_line() const {
  return !inside_long_line_ && (buffer_.ended() || view().find('\n') != std::string_view::npos);
}

std::size_t TextInput::line_end(std::size_t from) {
  while (true) {
    if (const std::size_t end = view().find('\n', from); end != std::string_view::npos) return end;
    from = view().size();
    if (from > kMaxRowBytes + 1 || !fill()) return from;
  }
}

std::optional<Line> TextInput::next_line() {
  if (inside_long_line_) skip_rest_of_line();
  const std::size_t end = line_end(0);
  if (view().empty()) return std::nullopt;
  std::string_view text = view().substr(0, end);
  if (end - (text.ends_with('\r') ? 1 : 0) > kMaxRowBytes) {
    inside_long_line_ = true;  // answer first, since the rest may be slow or endless
    return Line{{}, line_number_, true};
  }
  buffer_.consume(std::min(end + 1, view().size()));
  while (text.ends_with('\r')) text.remove_suffix(1);
  // Files joined with `cat` have marks inside.
  if (text.starts_with(kByteOrderMark)) text.remove_prefix(kByteOrderMark.size());
  return Line{text, line_number_++};
}

void TextInput::skip_rest_of_line() {
  std::uint64_t discarded = 0;
  do {
    const std::size_t end = view().find('\n');
    if (end != std::string_view::npos) {
      buffer_.consume(end + 1);
      ++line_number_;
      break;
    }
    discard(view().size(), discarded);
  } while (fill());
  inside_long_line_ = false;
}

std::string_view TextInput::take(std::size_t count) {
  const std::string_view taken = view().substr(0, count);
  for (std::size_t at = 0; (at = taken.find('\n', at)) != std::string_view::npos; ++at) {
    ++line_number_;
  }
  buffer_.consume(taken.size());
  return taken;
}

void TextInput::discard(std::size_t count, std::uint64_t& discarded) {
  // Unlike `take`, this is quick where nearly every byte ends a line.
  const std::string_view dropped = view().substr(0, count);
  unsigned breaks = 0;
  for (const char c : dropped.substr(std::min(dropped.find('\n'), dropped.size())))
    breaks += c == '\n' ? 1 : 0;
  line_number_ += breaks;
  buffer_.consume(dropped.size());
  discarded += dropped.size();
  if (discarded > kEndlessBytes) {
    throw InputError(FileError::endless_row, kEndlessBytes >> 20U);
  }
}

}  // namespace make24
