// gzip, zstd and xz, each by its own library.
#pragma once

#include "batch/bytes/source.hpp"

namespace make24 {

bool is_compressed(std::string_view head);

/// The content of `bytes`, whose view must start as `is_compressed` wants. All that precedes damage
/// is read before the error.
std::unique_ptr<Source> decompress(Buffer bytes);

}  // namespace make24
