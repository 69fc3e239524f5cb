// Rules and modes by name. Flags, the prompt's `rules` command and Python's keywords all come
// through here, so they cannot differ. Each reader throws InputError on bad input.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

#include "rules/game.hpp"
#include "rules/rules.hpp"
#include "support/text/words.hpp"

namespace make24 {

inline constexpr auto kStyleNames =
    std::to_array<std::string_view>({"plain", "unicode", "latex", "full", "rpn", "tree"});
inline constexpr auto kDistinctNames =
    std::to_array<std::string_view>({"algebraic", "essential", "trees"});
inline constexpr auto kExtractNames =
    std::to_array<std::string_view>({"auto", "tag", "boxed", "marker", "whole"});
inline constexpr auto kLevelNames = std::to_array<std::string_view>({"easy", "medium", "hard"});

/// The position of `text` among `choices`. `what` names the setting in the message.
std::size_t read_choice(std::string_view what, std::string_view text, Choices choices);

std::uint64_t read_count(std::string_view what, std::string_view text, std::uint64_t least,
                         std::uint64_t most);

struct Setting {
  std::string_view name;        ///< the flag without its dashes
  std::string_view value_name;  ///< empty for a switch, whose values are `on` and `off`
  std::string_view help;
  Choices choices;
  void (*set)(Game& game, std::string_view value);
  /// The present value as `set` would read it, or nothing where there is none to show.
  std::string (*get)(const Game& game);
};

/// In the order in which to apply them: a preset comes before what overrides it.
std::span<const Setting> game_settings();

const Setting& find_setting(std::string_view name);

}  // namespace make24
