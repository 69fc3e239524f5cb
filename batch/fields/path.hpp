// Dotted paths, such as `choices.0.text` or `samples.*.text`.
#pragma once

#include <optional>
#include <string_view>

#include "support/text/ascii.hpp"

namespace make24 {

inline constexpr std::string_view kEveryItem = "*";

/// What is left of `path` if its first step is `name`, in any letter case. A name may itself hold
/// dots, so it is the name that says how much of the path it takes.
inline std::optional<std::string_view> path_after(std::string_view name, std::string_view path) {
  if (!equal_ignoring_case(name, path.substr(0, name.size()))) return std::nullopt;
  if (path.size() == name.size()) return std::string_view();
  if (path[name.size()] != '.' || path.size() == name.size() + 1) return std::nullopt;
  return path.substr(name.size() + 1);
}

}  // namespace make24
