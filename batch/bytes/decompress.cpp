#include "batch/bytes/decompress.hpp"

#define ZLIB_CONST
#include <lzma.h>
#include <zlib.h>
#include <zstd.h>
#include <zstd_errors.h>

#include <algorithm>
#include <cassert>

#include "batch/formats/messages.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// 128 MiB is zstd's own limit, and twice what `xz -9` needs.
constexpr unsigned kWindowBits = 27;

/// The loop that the three libraries have in common. A file may hold several members, as after
/// `cat a.gz b.gz`.
class Decompressor : public Source {
 public:
  Decompressor(Buffer bytes, std::string_view name) : bytes_(std::move(bytes)), name_(name) {}
  Decompressor(const Decompressor&) = delete;
  Decompressor& operator=(const Decompressor&) = delete;

  std::size_t read(std::span<char> into) final {
    while (true) {
      if (state_ == State::between_members) {
        if (!skip_padding()) return 0;
        start_member();
      }
      if (state_ == State::no_memory) throw std::bad_alloc();
      if (state_ == State::damaged) throw InputError(FileError::damaged, name_);
      if (state_ == State::large_window) throw InputError(FileError::large_window, name_);
      const Advance step = advance(bytes_.view(), into);
      bytes_.consume(step.read);
      state_ = step.state;
      if (step.written > 0) return step.written;
      if (state_ == State::in_member && step.read == 0 && !bytes_.fill()) {
        throw InputError(FileError::truncated, name_);
      }
    }
  }

 protected:
  enum class State : std::uint8_t { between_members, in_member, damaged, large_window, no_memory };
  struct Advance {
    std::size_t read;
    std::size_t written;
    State state;
  };

 private:
  virtual void start_member() = 0;
  virtual Advance advance(std::string_view from, std::span<char> into) = 0;

  /// Returns false at the end of the file.
  bool skip_padding() {
    do {
      const std::string_view bytes = bytes_.view();
      bytes_.consume(std::min(bytes.find_first_not_of('\0'), bytes.size()));
    } while (bytes_.view().empty() && bytes_.fill());
    return !bytes_.view().empty();
  }

  Buffer bytes_;
  std::string_view name_;
  State state_ = State::between_members;
};

class Gzip final : public Decompressor {
 public:
  explicit Gzip(Buffer bytes) : Decompressor(std::move(bytes), "gzip") {
    constexpr int kGzipWrapper = 16;  // also has zlib check each member's length and CRC
    if (inflateInit2(&stream_, MAX_WBITS + kGzipWrapper) != Z_OK) throw std::bad_alloc();
  }
  ~Gzip() override { inflateEnd(&stream_); }

 private:
  void start_member() override { inflateReset(&stream_); }

  Advance advance(std::string_view from, std::span<char> into) override {
    stream_.next_in = reinterpret_cast<const Bytef*>(from.data());
    stream_.avail_in = static_cast<uInt>(from.size());
    stream_.next_out = reinterpret_cast<Bytef*>(into.data());
    stream_.avail_out = static_cast<uInt>(into.size());
    const State state = state_of(inflate(&stream_, Z_NO_FLUSH));
    return {from.size() - stream_.avail_in, into.size() - stream_.avail_out, state};
  }

  static State state_of(int status) {
    switch (status) {
      case Z_OK:
      case Z_BUF_ERROR: return State::in_member;
      case Z_STREAM_END: return State::between_members;
      case Z_MEM_ERROR: return State::no_memory;
      default: return State::damaged;
    }
  }

  z_stream stream_{};
};

class Zstd final : public Decompressor {
 public:
  explicit Zstd(Buffer bytes) : Decompressor(std::move(bytes), "zstd") {
    if (stream_ == nullptr) throw std::bad_alloc();
    ZSTD_DCtx_setParameter(stream_, ZSTD_d_windowLogMax, kWindowBits);
  }
  ~Zstd() override { ZSTD_freeDStream(stream_); }

 private:
  void start_member() override {}

  Advance advance(std::string_view from, std::span<char> into) override {
    ZSTD_inBuffer in{from.data(), from.size(), 0};
    ZSTD_outBuffer out{into.data(), into.size(), 0};
    const State state = state_of(ZSTD_decompressStream(stream_, &out, &in));
    return {in.pos, out.pos, state};
  }

  static State state_of(std::size_t status) {
    switch (ZSTD_getErrorCode(status)) {
      case ZSTD_error_no_error: return status == 0 ? State::between_members : State::in_member;
      case ZSTD_error_frameParameter_windowTooLarge: return State::large_window;
      case ZSTD_error_memory_allocation: return State::no_memory;
      default: return State::damaged;
    }
  }

  ZSTD_DStream* stream_ = ZSTD_createDStream();
};

class Xz final : public Decompressor {
 public:
  explicit Xz(Buffer bytes) : Decompressor(std::move(bytes), "xz") {}
  ~Xz() override { lzma_end(&stream_); }

 private:
  void start_member() override {
    if (lzma_stream_decoder(&stream_, 1U << kWindowBits, 0) != LZMA_OK) throw std::bad_alloc();
  }

  Advance advance(std::string_view from, std::span<char> into) override {
    stream_.next_in = reinterpret_cast<const std::uint8_t*>(from.data());
    stream_.avail_in = from.size();
    stream_.next_out = reinterpret_cast<std::uint8_t*>(into.data());
    stream_.avail_out = into.size();
    const State state = state_of(lzma_code(&stream_, LZMA_RUN));
    return {from.size() - stream_.avail_in, into.size() - stream_.avail_out, state};
  }

  static State state_of(lzma_ret status) {
    switch (status) {
      case LZMA_OK:
      case LZMA_BUF_ERROR: return State::in_member;
      case LZMA_STREAM_END: return State::between_members;
      case LZMA_MEMLIMIT_ERROR: return State::large_window;
      case LZMA_MEM_ERROR: return State::no_memory;
      default: return State::damaged;
    }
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
