#include "batch/bytes/encoding.hpp"

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>

#include "batch/messages.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

using namespace std::string_view_literals;

class DecodedSource final : public Source {
 public:
  DecodedSource(Buffer bytes, const std::string& encoding)
      : bytes_(std::move(bytes)), decoder_(encoding) {}

  std::size_t read(std::span<char> into) override {
    while (next_ == text_.size()) {
      if (finished_) return 0;
      text_.clear();
      next_ = 0;
      finished_ = bytes_.ended();
      bytes_.consume(decoder_.decode(bytes_.view(), finished_, text_));
      if (text_.empty()) bytes_.fill();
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
  bool finished_ = false;
};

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
  std::array<char, 4096> piece;
  while (left > 0) {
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
  if (last) {  // Windows-1258 and others hold a letter back, in case an accent follows
    char* end = piece.data();
    std::size_t room = piece.size();
    iconv(converter_, nullptr, nullptr, &end, &room);
    out.append(piece.data(), end);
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
  if (head.starts_with("\x84\x31\x95\x33")) return "GB18030";
  return {};
}

std::string_view unmarked_utf16(std::string_view head) {
  std::array<std::size_t, 2> zeros{};
  for (std::size_t i = 0; i < head.size(); ++i) zeros[i % 2] += head[i] == '\0' ? 1 : 0;
  const auto [fewer, more] = std::minmax(zeros[0], zeros[1]);
  if (more <= head.size() / 4 || fewer > more / 8) return {};
  return zeros[1] > zeros[0] ? "UTF-16LE" : "UTF-16BE";
}

}  // namespace make24
