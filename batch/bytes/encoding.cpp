#include "batch/bytes/encoding.hpp"

#include <iconv.h>

#include <boost/locale/utf.hpp>
#include <cerrno>
#include <cstring>
#include <utility>

#include "batch/formats/messages.hpp"
#include "support/text/byte_block.hpp"
#include "support/text/input_error.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

iconv_t open_converter(const std::string& encoding) {
  const iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) != -1) return converter;
  throw InputError(FileError::unknown_encoding, encoding);
}

class ConvertedSource final : public Source {
 public:
  ConvertedSource(Buffer bytes, const std::string& encoding)
      : bytes_(std::move(bytes)), converter_(open_converter(encoding)) {}
  ConvertedSource(const ConvertedSource&) = delete;
  ConvertedSource& operator=(const ConvertedSource&) = delete;
  ~ConvertedSource() override { iconv_close(converter_); }

  std::size_t read(std::span<char> into) override {
    char* out = into.data();
    std::size_t room = into.size();
    do {
      char* in = const_cast<char*>(bytes_.view().data());  // iconv's signature predates const
      std::size_t left = bytes_.view().size();
      const bool failed = left > 0 && iconv(converter_, &in, &left, &out, &room) == SIZE_MAX;
      bytes_.consume(bytes_.view().size() - left);
      if (out != into.data()) return out - into.data();
      if (failed && errno == EILSEQ) throw NotText();
    } while (bytes_.fill());
    if (!bytes_.view().empty()) throw NotText();
    // Windows-1258 and others hold a letter back, in case an accent follows.
    iconv(converter_, nullptr, nullptr, &out, &room);
    return out - into.data();
  }

 private:
  Buffer bytes_;
  iconv_t converter_;
};

/// Lets only whole characters of UTF-8 through, and turns `\r\n` and `\r` into `\n`.
class TextSource final : public Source {
 public:
  explicit TextSource(std::unique_ptr<Source> bytes) : bytes_(std::move(bytes)) {}

  std::size_t read(std::span<char> into) override {
    while (!invalid_) {
      const std::size_t held = unfinished_.copy(into.data(), into.size());
      const std::size_t count = bytes_->read(into.subspan(held));
      if (count == 0 && held == 0) return 0;
      if (count == 0) break;
      const std::size_t whole = whole_characters({into.data(), held + count});
      if (const std::size_t kept = unify_line_breaks(into.first(whole))) return kept;
    }
    throw NotText();
  }

 private:
  std::size_t whole_characters(std::string_view text) {
    namespace utf = boost::locale::utf;
    unfinished_.clear();
    for (std::size_t at = 0; at < text.size();) {
      if ((text[at] & 0x80) == 0) {
        at += first_beyond_ascii(text.substr(at));
        continue;
      }
      const char* end = &text[at];
      const utf::code_point c = utf::utf_traits<char>::decode(end, text.data() + text.size());
      invalid_ = c == utf::illegal;
      if (c == utf::incomplete) unfinished_ = text.substr(at);
      if (c == utf::incomplete || invalid_) return at;
      at = end - text.data();
    }
    return text.size();
  }

  std::size_t unify_line_breaks(std::span<char> text) {
    char* out = text.data();
    for (std::string_view rest(text.data(), text.size()); !rest.empty();) {
      if (std::exchange(after_return_, false) && rest[0] == '\n') rest.remove_prefix(1);
      const std::string_view line = rest.substr(0, rest.find('\r'));
      if (out != line.data()) std::memmove(out, line.data(), line.size());
      out += line.size();
      after_return_ = line.size() < rest.size();
      if (after_return_) *out++ = '\n';
      rest.remove_prefix(line.size() + (after_return_ ? 1 : 0));
    }
    return out - text.data();
  }

  std::unique_ptr<Source> bytes_;
  std::string unfinished_;  ///< the start of a character whose rest has not come
  bool invalid_ = false;
  bool after_return_ = false;
};

}  // namespace

std::string_view marked_encoding(std::string_view head) {
  using namespace std::string_view_literals;
  if (head.starts_with(kByteOrderMark)) return "UTF-8";
  if (head.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (head.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (head.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (head.starts_with("\xFE\xFF")) return "UTF-16BE";
  if (head.starts_with("\x84\x31\x95\x33")) return "GB18030";
  return {};
}

void check_encoding(const std::string& name) { iconv_close(open_converter(name)); }

std::unique_ptr<Source> decode(Buffer bytes, const std::string& encoding) {
  if (encoding.empty() || encoding == "UTF-8") {
    return std::make_unique<TextSource>(std::make_unique<Buffer>(std::move(bytes)));
  }
  return std::make_unique<TextSource>(
      std::make_unique<ConvertedSource>(std::move(bytes), encoding));
}

}  // namespace make24
