// Generating puzzles.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "ast/packed_tree.hpp"
#include "eval/rules/game.hpp"
#include "eval/rules/rules.hpp"
#include "solver/solve.hpp"
#include "support/work/limits.hpp"

namespace make24 {

/// The easiest, middle and hardest third of a game's solvable puzzles, and the hardest twentieth.
enum class Level : std::uint8_t { easy, medium, hard, expert };

enum class Want : std::uint8_t { solvable, unsolvable, any };

inline constexpr std::size_t kMostDealt = 100'000'000;

struct DealOptions {
  std::size_t count = 1;
  std::uint64_t seed = 0;
  Want want = Want::solvable;
  std::optional<Level> level;
  bool unique = false;
  std::vector<Puzzle> exclude;
  /// Work out each puzzle's difficulty, which costs far more than finding a solution.
  bool rate = true;
  /// Which solution a puzzle comes with. It does not change which puzzles are dealt.
  Order order = Order::simplest;
  /// Each hand has just so many large tiles, which are those of 25 or more.
  std::optional<std::size_t> large;
  /// Find each puzzle's solution, which costs more than knowing that it has one.
  bool solve = true;
  /// Deal only hands of this one of the game's sizes. A level is still that of the whole game.
  std::optional<std::size_t> size;
  /// Has the last word on each puzzle that fits, on this thread and in the order drawn.
  std::function<bool(const Puzzle&)> accept;
};

struct DealtPuzzle {
  Puzzle puzzle;
  /// A solution, as in `Solutions::trees`. Missing if there is none, or none was asked for.
  std::optional<PackedTree> tree;
  std::optional<double> difficulty;
};

struct Deal {
  std::vector<DealtPuzzle> puzzles;
  Stop stop = Stop::none;  ///< why there are fewer than were asked for
};

/// Draws uniformly from the puzzles that qualify. The same seed gives the same puzzles on every
/// platform and with any number of threads. Throws InputError if too few such puzzles exist. Where
/// solvable ones are wanted, a hand that is too large to decide is passed over.
Deal deal(const Game& game, const DealOptions& options, const Limits& limits = {});

/// May move from the puzzles.
using DealVisitor = std::function<void(std::span<DealtPuzzle> puzzles)>;

/// Deals the same puzzles, but hands them to `visit` in batches as they are found, on this thread.
Stop deal_in_batches(const Game& game, const DealOptions& options, const Limits& limits,
                     const DealVisitor& visit);

/// The least difficulty of a medium puzzle of the game, and of a hard one.
struct LevelBounds {
  double medium = 0;
  double hard = 0;
  Stop stop = Stop::none;  ///< why they are not known
};

LevelBounds level_bounds(const Game& game, const Limits& limits = {});

/// One puzzle, solvable or not, with no search.
Puzzle draw_puzzle(const Game& game, std::uint64_t seed,
                   std::optional<std::size_t> large = std::nullopt);

}  // namespace make24
