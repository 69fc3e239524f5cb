// Words that users type: lists of them, and slips in them.
#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace make24 {

/// Names to choose from; for an enumeration, in its order.
using Choices = std::span<const std::string_view>;

/// The choice that `text` is most likely a slip for, or nothing if none is near.
std::string_view nearest_choice(std::string_view text, Choices choices);

/// The trimmed items between commas. Empty ones stay, for the caller to refuse.
std::vector<std::string_view> split_at_commas(std::string_view text);

}  // namespace make24
