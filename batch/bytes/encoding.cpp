#include "batch/bytes/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "batch/messages.hpp"
#include "support/text/input_error.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view kChinese = "GB18030";
constexpr std::string_view kWestern = "Windows-1252";

class DecodedSource final : public Source {
 public:
  DecodedSource(Buffer bytes, const std::string& encoding)
      : bytes_(std::move(bytes)), decoder_(encoding) {}

  std::size_t read(std::span<char> into) override {
    while (next_ == text_.size()) {
      text_.clear();
      next_ = 0;
      bytes_.consume(decoder_.decode(bytes_.view(), bytes_.ended(), text_));
      if (text_.empty() && !bytes_.fill() && bytes_.view().empty()) return 0;
    }
    const std::size_t count = text_.copy(into.data(), into.size(), next_);
    next_ += count;
    return count;
  }

 private:
  Buffer bytes_;
  Decoder decoder_;
  std::string text_;
  std::size_t next_ = 0;
};

bool is_high(char c) { return static_cast<unsigned char>(c) >= 0x80; }

bool is_ascii(std::string_view text) {
  char bits = 0;
  for (const char c : text) bits |= c;
  return !is_high(bits);
}

/// A few stray bytes are damage, as where a model was stopped in the middle of a character.
bool is_mostly_utf8(std::string_view text) {
  std::size_t valid = 0;
  std::size_t stray = 0;
  while (true) {
    text.remove_prefix(std::ranges::find_if(text, is_high) - text.begin());
    if (text.empty()) return valid > 2 * stray;
    const CodePoint c = first_code_point(text);
    (c.valid ? valid : stray) += c.length;
    text.remove_prefix(c.length);
  }
}

/// The bytes beyond ASCII come in pairs in Chinese text, and mostly alone in Western text.
std::string_view guess_legacy_encoding(std::string_view text) {
  bool all_paired = true;
  bool common_chinese = false;
  std::size_t longest = 0;
  for (const char* at = text.begin(); (at = std::find_if(at, text.end(), is_high)) != text.end();) {
    const std::size_t run = std::find_if_not(at, text.end(), is_high) - at;
    all_paired &= run % 2 == 0;
    common_chinese |= static_cast<unsigned char>(*at) >= 0xA1;
    longest = std::max(longest, run);
    at += run;
  }
  if (all_paired && common_chinese) return kChinese;
  if (longest <= 3) return kWestern;
  throw InputError(RowError::unknown_encoding);
}

}  // namespace

Decoder::Decoder(const std::string& encoding) : converter_(iconv_open("UTF-8", encoding.c_str())) {
  if (reinterpret_cast<std::intptr_t>(converter_) == -1) {
    throw InputError(FileError::unknown_encoding, encoding);
  }
  if (encoding.find("16") == 3 || encoding.find("-16") == 3) unit_bytes_ = 2;
  if (encoding.find("32") == 3 || encoding.find("-32") == 3) unit_bytes_ = 4;
}

Decoder::~Decoder() { iconv_close(converter_); }

std::size_t Decoder::decode(std::string_view bytes, bool last, std::string& out) {
  char* in = const_cast<char*>(bytes.data());  // iconv's signature predates const
  std::size_t left = bytes.size();
  while (left > 0) {
    std::array<char, 4096> piece;
    char* end = piece.data();
    std::size_t room = piece.size();
    const int error = iconv(converter_, &in, &left, &end, &room) == SIZE_MAX ? errno : 0;
    out.append(piece.data(), end);
    if (error == 0 || error == E2BIG) continue;
    if (error == EINVAL && !last) break;
    out += "\uFFFD";
    const std::size_t skipped = std::min(left, unit_bytes_);
    in += skipped;
    left -= skipped;
  }
  return bytes.size() - left;
}

std::unique_ptr<Source> decode(Buffer bytes, const std::string& encoding) {
  return std::make_unique<DecodedSource>(std::move(bytes), encoding);
}

std::string_view marked_encoding(std::string_view head) {
  if (head.starts_with("\xFF\xFE\0\0"sv)) return "UTF-32LE";
  if (head.starts_with("\0\0\xFE\xFF"sv)) return "UTF-32BE";
  if (head.starts_with("\xFF\xFE")) return "UTF-16LE";
  if (head.starts_with("\xFE\xFF")) return "UTF-16BE";
  if (head.starts_with("\x84\x31\x95\x33")) return kChinese;
  return {};
}

std::string_view unmarked_utf16(std::string_view head) {
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == '\0' ? 1 : 0;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more <= head.size() / 4 || fewer > more / 8) return {};
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

RowDecoder::Decoded RowDecoder::to_utf8(std::string_view row) {
  if (is_ascii(row) || is_mostly_utf8(row)) return {row, {}};
  const std::string_view guess = guess_legacy_encoding(row);
  std::optional<Decoder>& decoder = guess == kChinese ? chinese_ : western_;
  if (!decoder) decoder.emplace(std::string(guess));
  text_.clear();
  decoder->decode(row, true, text_);
  return {text_, guess};
}

std::string_view RowDecoder::to_utf8_if_possible(std::string_view row) {
  try {
    return to_utf8(row).text;
  } catch (const InputError&) {
    return row;
  }
}

}  // namespace make24
