// A board for each player of a round, so that one player's step never blocks another's.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/board.hpp"

namespace make24 {

/// A line with no name goes to the board in use. At first that is a spare one, which is nobody's.
class PlayerTables {
 public:
  PlayerTables(const Board& dealt, std::size_t players);

  [[nodiscard]] Board& in_use() { return boards_[in_use_]; }
  /// Whose board is in use.
  [[nodiscard]] std::optional<std::size_t> owner() const;
  void turn_to(std::size_t player) { in_use_ = player; }

  /// Plays on the board in use. A player whose first line goes on from steps that were played with
  /// no name takes those steps over.
  Turn play(std::string_view line, const LineOptions& options);

 private:
  std::vector<Board> boards_;  ///< the spare one last
  std::size_t in_use_;
};

}  // namespace make24
