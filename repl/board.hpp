// One puzzle in play, whole answers and single steps alike. The prompt and the game share it.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "repl/reply.hpp"
#include "support/work/limits.hpp"
#include "verify/position.hpp"

namespace make24 {

class Board {
 public:
  Board(Puzzle puzzle, const Rules& rules);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  /// Whether a step has been played.
  [[nodiscard]] bool begun() const { return !earlier_.empty(); }
  [[nodiscard]] const Position& table() const { return table_; }

  /// Plays `line` as a step or judges it as an answer. A step that finishes the hand is an answer
  /// too, and a right answer puts the cards back. `hook` watches the search that decides "no
  /// solution".
  Reply play(std::string_view line, const Hook& hook = {});
  /// Takes back one step, or `all`. Throws InputError if it cannot.
  Reply undo(std::string_view how_far);

  /// `[6 9 13]`
  [[nodiscard]] std::string label() const;
  /// What to do, in a sentence.
  [[nodiscard]] std::string goal() const;
  /// Says in `reply` how things stand.
  void stamp(Reply& reply) const;

 private:
  Reply advance(Position next, const Judgement& step);
  void gather_cards();

  Puzzle puzzle_;
  Rules rules_;
  Position table_;
  std::vector<Position> earlier_;
};

}  // namespace make24
