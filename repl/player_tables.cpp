#include "repl/player_tables.hpp"

#include <utility>

namespace make24 {

PlayerTables::PlayerTables(const Board& dealt, std::size_t players)
    : boards_(players + 1, dealt), in_use_(players) {}

std::optional<std::size_t> PlayerTables::owner() const {
  return in_use_ + 1 < boards_.size() ? std::optional(in_use_) : std::nullopt;
}

Turn PlayerTables::play(std::string_view line, const LineOptions& options) {
  const auto is_step_on = [&](Board trial) { return trial.play(line, options).made.has_value(); };
  Board& board = in_use();
  Board& spare = boards_.back();
  if (spare.begun() && !board.begun() && is_step_on(spare) && !is_step_on(board)) {
    std::swap(board, spare);
  }
  Turn turn = board.play(line, options);
  if (board.solved()) board.restart();
  return turn;
}

}  // namespace make24
