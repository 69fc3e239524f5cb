// gzip, zstd and xz, each by its own library.
#pragma once

#include "batch/bytes/source.hpp"

namespace make24 {

inline constexpr std::string_view kGzipMagic = "\x1f\x8b";
inline constexpr std::string_view kZstdMagic = "\x28\xB5\x2F\xFD";
inline constexpr std::string_view kParallelZstdMagic = "\x50\x2A\x4D\x18";
inline constexpr std::string_view kXzMagic = "\xFD\x37zXZ";

inline bool is_compressed(std::string_view head) {
  return head.starts_with(kGzipMagic) || head.starts_with(kZstdMagic) ||
         head.starts_with(kParallelZstdMagic) || head.starts_with(kXzMagic);
}

/// The content of `bytes`, whose view must start as `is_compressed` wants.
std::unique_ptr<Source> decompress(Buffer bytes);

}  // namespace make24
