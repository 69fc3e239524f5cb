// A child's `1+2=3+3=6x4=24`, in which each side starts with the result of the side before it.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "grammar/parse.hpp"
#include "verify/extract/extract.hpp"

namespace make24 {

/// The first two neighbouring sides that are not equal.
struct RunningEquals {
  Span left;
  Span right;
};

struct Chain {
  /// They overlap, as in `1+2=3` and `3+3=6`. Empty if the equation is no such chain.
  std::vector<Span> steps;
  /// Not set if every `=` happens to be true, as in `3*8=24*1`.
  std::optional<RunningEquals> running;
};

/// A quick test that passes over an equation with only a number after its `=`.
bool may_be_chain(std::string_view equation);

Chain read_chain(std::string_view equation, const Dialect& dialect);

/// Replaces each step that has a running `=` by the steps that it means. Returns the first.
std::optional<RunningEquals> split_running_equals(Answer& answer, const Dialect& dialect);

}  // namespace make24
