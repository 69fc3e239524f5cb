#include "batch/bytes/gzip.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <algorithm>

#include "batch/messages.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

class Gunzip final : public Source {
 public:
  explicit Gunzip(Buffer compressed) : compressed_(std::move(compressed)) {
    constexpr int kGzipWrapper = 16;  // also has zlib check each member's length and CRC
    if (inflateInit2(&stream_, MAX_WBITS + kGzipWrapper) != Z_OK) throw std::bad_alloc();
  }
  Gunzip(const Gunzip&) = delete;
  Gunzip& operator=(const Gunzip&) = delete;
  ~Gunzip() override { inflateEnd(&stream_); }

  std::size_t read(std::span<char> into) override {
    while (true) {
      if (status_ == Z_STREAM_END && !start_next_member()) return 0;
      if (status_ == Z_MEM_ERROR) throw std::bad_alloc();
      // Z_BUF_ERROR only says that inflate needs more input.
      if (status_ == Z_BUF_ERROR && !compressed_.fill()) {
        throw InputError(FileError::truncated, "gzip");
      }
      if (status_ != Z_OK && status_ != Z_BUF_ERROR) {
        throw InputError(FileError::damaged, "gzip");
      }
      if (const std::size_t count = inflate_into(into); count > 0) return count;
    }
  }

 private:
  std::size_t inflate_into(std::span<char> into) {
    const std::string_view input = compressed_.view();
    stream_.next_in = reinterpret_cast<const Bytef*>(input.data());
    stream_.avail_in = static_cast<uInt>(input.size());
    stream_.next_out = reinterpret_cast<Bytef*>(into.data());
    stream_.avail_out = static_cast<uInt>(into.size());
    status_ = inflate(&stream_, Z_NO_FLUSH);
    compressed_.consume(input.size() - stream_.avail_in);
    return into.size() - stream_.avail_out;
  }

  /// `cat a.gz b.gz` is a gzip file too, and zeros may pad the end of one.
  bool start_next_member() {
    do {
      const std::string_view input = compressed_.view();
      compressed_.consume(std::min(input.find_first_not_of('\0'), input.size()));
    } while (compressed_.view().empty() && compressed_.fill());
    if (compressed_.view().empty()) return false;
    status_ = inflateReset(&stream_);
    return true;
  }

  Buffer compressed_;
  z_stream stream_{};
  int status_ = Z_OK;
};

}  // namespace

std::unique_ptr<Source> gunzip(Buffer compressed) {
  return std::make_unique<Gunzip>(std::move(compressed));
}

}  // namespace make24
