// Numbers that the grammar reads in one way, and that their writer may have meant in another.
#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

namespace make24 {

/// The part of a hand's text that may be one number with its thousands marked or a decimal comma,
/// such as the `1,500` of `1,500 250`. `cards` is how many the grammar read.
std::optional<std::string_view> find_split_number(std::string_view hand, std::size_t cards);

/// Whether a decimal has as many digits as a float prints, or is a simple fraction cut short:
/// `0.30000000000000004` and `0.667`, but not `0.33` or `0.0625`.
bool looks_rounded(std::string_view number);

}  // namespace make24
