#pragma once

#include "batch/bytes/source.hpp"

namespace make24 {

inline constexpr std::string_view kGzipMagic = "\x1f\x8b";

/// The content of one or more gzip members. All that precedes damage is read before the error.
std::unique_ptr<Source> gunzip(Buffer compressed);

}  // namespace make24
