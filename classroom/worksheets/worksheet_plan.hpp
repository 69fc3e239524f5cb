// All that decides a worksheet's puzzles.
#pragma once

#include <cstdint>
#include <optional>

#include "eval/rules/game.hpp"

namespace make24 {

/// Codes hold these numbers.
enum class WorksheetLevel : std::uint8_t {
  mixed = 0,
  easy = 1,
  medium = 2,
  hard = 3,
  expert = 4,
  rising = 5,
};

struct WorksheetPlan {
  static constexpr std::size_t kMostPuzzles = 100;
  static constexpr std::size_t kMostVersions = 200;
  static constexpr std::size_t kMostInAll = 6000;
  static constexpr std::size_t kMostCards = 12;
  static constexpr std::uint32_t kSeeds = 1U << 20U;

  Game game;
  /// If set, every puzzle has this hand, and only the targets differ.
  std::optional<Hand> hand;
  std::optional<std::size_t> large;  ///< as in `DealOptions`
  WorksheetLevel level = WorksheetLevel::mixed;
  std::size_t count = 12;  ///< puzzles on each sheet
  std::size_t versions = 1;
  /// The one sheet that is meant, counted from 1, or 0 for all of them.
  std::size_t version = 0;
  std::uint32_t seed = 0;

  [[nodiscard]] std::size_t most_cards() const { return hand ? hand->size() : game.most_cards(); }
};

/// Kinds of InputError.
enum class WorksheetError : std::uint8_t {
  // The first value of these four is the code.
  code_character,  ///< and the character
  code_mistyped,
  code_too_new,
  code_malformed,
  rules_without_code,
  too_many_cards,   ///< the most that a hand may have
  no_such_version,  ///< its number, and how many there are
  too_many_in_all,  ///< how many puzzles were asked for, and the most
  none_solvable,    ///< how many puzzles were tried
  too_few_puzzles,  ///< how many were asked for, and how many fit
  too_few_of_level,
  too_few_for_versions,  ///< how many versions were asked for, and how many puzzles fit
  stopped,               ///< why
};

}  // namespace make24
