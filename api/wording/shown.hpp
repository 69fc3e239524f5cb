#pragma once

#include "eval/rational.hpp"
#include "support/text/message.hpp"

namespace make24 {

/// A value for a message. Most are small whole numbers, which need no text to be built.
inline Message::Value shown(const Rational& value) {
  const std::optional<std::int64_t> whole = value.to_integer();
  if (whole && *whole >= 0) return static_cast<std::uint64_t>(*whole);
  return brief(value);
}

}  // namespace make24
