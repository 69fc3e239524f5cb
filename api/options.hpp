// The one table of options. Every front end reads it, so none can differ from another.
#pragma once

#include <span>

#include "api/option.hpp"

namespace make24 {

inline constexpr auto kLevelNames =
    std::to_array<std::string_view>({"easy", "medium", "hard", "expert"});

/// In the order in which to apply them: a preset comes before what overrides it.
std::span<const Option> rule_options();

/// A rule or any other option of the table. There must be one of that name.
const Option& option_named(std::string_view name);

}  // namespace make24
