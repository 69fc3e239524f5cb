// The one table of options. Every front end reads it, so none can differ from another.
#pragma once

#include <initializer_list>
#include <optional>
#include <span>
#include <vector>

#include "api/option.hpp"
#include "api/wording/say.hpp"

namespace make24 {

inline constexpr auto kLevelNames =
    std::to_array<std::string_view>({"easy", "medium", "hard", "expert"});

/// In the order in which to apply them: a preset comes before what overrides it.
std::span<const Option> rule_options();

/// A rule or any other option of the table. There must be one of that name.
const Option& option_named(std::string_view name);

/// The names of the options that only say which cards are dealt, and then `others`. A hand that the
/// user gives leaves them with nothing to do.
std::vector<std::string_view> dealing_options(std::initializer_list<std::string_view> others = {});

/// From `zh`, or from a locale such as `zh_CN.UTF-8` or `zh-Hans`.
std::optional<Language> language_named(std::string_view name);

}  // namespace make24
