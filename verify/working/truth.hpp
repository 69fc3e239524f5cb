// Whether an equation is true as its writer meant it, who may round or write `=` for "and then".
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "eval/rational.hpp"
#include "grammar/parse.hpp"

namespace make24 {

/// From the worst, so that a chain is as true as its least link.
enum class Truth : std::uint8_t { fails, unknown, holds };

struct ReadEquation {
  std::string_view text;
  const Equation& sides;
  std::span<const std::optional<Rational>> values;  ///< of the sides
};

Truth truth_of(const ReadEquation& equation, const Rational& target);

/// Whether it could be the start of a true one, as `77*92 = 70` is.
bool may_be_unfinished(const ReadEquation& equation, const Rational& target);

}  // namespace make24
