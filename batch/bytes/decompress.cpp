#include "batch/bytes/decompress.hpp"

#define ZLIB_CONST
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <cassert>

#include "batch/formats/messages.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// The loop that the three libraries have in common. A file may hold several members, as after
/// `cat a.gz b.gz`.
class Decompressor : public Source {
 public:
  Decompressor(Buffer bytes, std::string_view name) : bytes_(std::move(bytes)), name_(name) {}
  Decompressor(const Decompressor&) = delete;
  Decompressor& operator=(const Decompressor&) = delete;

  std::size_t read(std::span<char> into) final {
    while (in_member_ || !bytes_.view().empty() || bytes_.fill()) {
      const Advance step = advance(bytes_.view(), into);
      bytes_.consume(step.read);
      in_member_ = !step.ends_member;
      if (step.written > 0) return step.written;
      if (in_member_ && step.read == 0 && !bytes_.fill()) fail(FileError::truncated);
    }
    return 0;
  }

 protected:
  struct Advance {
    std::size_t read;
    std::size_t written;
    bool ends_member;
  };

  [[nodiscard]] bool in_member() const { return in_member_; }
  [[noreturn]] void fail(FileError error) const { throw InputError(error, name_); }

 private:
  virtual Advance advance(std::string_view from, std::span<char> into) = 0;

  Buffer bytes_;
  std::string_view name_;
  bool in_member_ = false;
};

class Gzip final : public Decompressor {
 public:
  explicit Gzip(Buffer bytes) : Decompressor(std::move(bytes), "gzip") {
    constexpr int kGzipWrapper = 16;  // also has zlib check each member's length and CRC
    if (inflateInit2(&stream_, MAX_WBITS + kGzipWrapper) != Z_OK) throw std::bad_alloc();
  }
  ~Gzip() override { inflateEnd(&stream_); }

 private:
  Advance advance(std::string_view from, std::span<char> into) override {
    if (!in_member()) inflateReset(&stream_);
    stream_.next_in = reinterpret_cast<const Bytef*>(from.data());
    stream_.avail_in = static_cast<uInt>(from.size());
    stream_.next_out = reinterpret_cast<Bytef*>(into.data());
    stream_.avail_out = static_cast<uInt>(into.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    if (status == Z_MEM_ERROR) throw std::bad_alloc();
    if (status != Z_OK && status != Z_BUF_ERROR && status != Z_STREAM_END) fail(FileError::damaged);
    return {from.size() - stream_.avail_in, into.size() - stream_.avail_out,
            status == Z_STREAM_END};
  }

  z_stream stream_{};
};

class Zstd final : public Decompressor {
 public:
  explicit Zstd(Buffer bytes) : Decompressor(std::move(bytes), "zstd") {
    if (stream_ == nullptr) throw std::bad_alloc();
  }
  ~Zstd() override { ZSTD_freeDStream(stream_); }

 private:
  Advance advance(std::string_view from, std::span<char> into) override {
    ZSTD_inBuffer in{from.data(), from.size(), 0};
    ZSTD_outBuffer out{into.data(), into.size(), 0};
    const std::size_t status = ZSTD_decompressStream(stream_, &out, &in);
    switch (ZSTD_getErrorCode(status)) {
      case ZSTD_error_no_error: return {in.pos, out.pos, status == 0};
      case ZSTD_error_memory_allocation: throw std::bad_alloc();
      case ZSTD_error_frameParameter_windowTooLarge: fail(FileError::large_window);
      default: fail(FileError::damaged);
    }
  }

  ZSTD_DStream* stream_ = ZSTD_createDStream();
};

class Xz final : public Decompressor {
 public:
  explicit Xz(Buffer bytes) : Decompressor(std::move(bytes), "xz") {}
  ~Xz() override { lzma_end(&stream_); }

 private:
  /// The same as zstd's own limit, and twice what `xz -9` needs.
  static constexpr std::uint64_t kMostMemory = 128U << 20U;

  Advance advance(std::string_view from, std::span<char> into) override {
    if (!in_member() && lzma_stream_decoder(&stream_, kMostMemory, 0) != LZMA_OK)
      throw std::bad_alloc();
    stream_.next_in = reinterpret_cast<const std::uint8_t*>(from.data());
    stream_.avail_in = from.size();
    stream_.next_out = reinterpret_cast<std::uint8_t*>(into.data());
    stream_.avail_out = into.size();
    const lzma_ret status = lzma_code(&stream_, LZMA_RUN);
    if (status == LZMA_MEM_ERROR) throw std::bad_alloc();
    if (status == LZMA_MEMLIMIT_ERROR) fail(FileError::large_window);
    if (status != LZMA_OK && status != LZMA_BUF_ERROR && status != LZMA_STREAM_END)
      fail(FileError::damaged);
    return {from.size() - stream_.avail_in, into.size() - stream_.avail_out,
            status == LZMA_STREAM_END};
  }

  lzma_stream stream_{};
};

}  // namespace

std::unique_ptr<Source> decompress(Buffer bytes) {
  assert(is_compressed(bytes.view()));
  if (bytes.view().starts_with(kGzipMagic)) return std::make_unique<Gzip>(std::move(bytes));
  if (bytes.view().starts_with(kXzMagic)) return std::make_unique<Xz>(std::move(bytes));
  return std::make_unique<Zstd>(std::move(bytes));
}

}  // namespace make24
