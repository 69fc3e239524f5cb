// One puzzle in play: its position, and the way back to the dealt hand.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "support/work/limits.hpp"
#include "verify/position.hpp"

namespace make24 {

enum class MoveError : std::uint8_t { no_such_card, same_card_twice, not_binary };

/// What became of one move or typed line.
struct Turn {
  enum class Kind : std::uint8_t {
    answer,  ///< judged as a whole answer, as a step is that wins or leaves no move
    step,    ///< `correct` says only that the step was legal
  };
  Kind kind = Kind::answer;
  Judgement judgement;
  /// How far it is from the target, if the rules let it stand as an answer. Zero wins the hand.
  std::optional<Rational> distance;
  std::optional<CardId> made;  ///< set if a step was played
  std::vector<CardId> used;    ///< the cards that left the table for it

  [[nodiscard]] bool wins() const { return distance && distance->is_zero(); }
};

struct LineOptions {
  /// Play `10 - 4` as a first step. Otherwise it is an answer that leaves cards out.
  bool bare_first_step = false;
  /// Watches the search that decides "no solution".
  Hook hook;
};

class Board {
 public:
  Board(Puzzle puzzle, const Rules& rules);

  [[nodiscard]] const Puzzle& puzzle() const { return puzzle_; }
  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const Position& position() const { return states_.back().position; }
  /// Whether a step has been played.
  [[nodiscard]] bool begun() const { return position().begun(); }
  /// Whether the last turn that counted won the hand.
  [[nodiscard]] bool solved() const { return states_.back().solved; }
  /// Of all that could stand as an answer so far, the nearest to the target. That may be a dealt
  /// card, where not all must be used. No undo forgets it.
  [[nodiscard]] const std::optional<Judgement>& nearest() const { return nearest_; }
  /// Differs after every change, an undo too.
  [[nodiscard]] std::uint64_t revision() const { return revision_; }

  // These three throw InputError unless they name as many cards on the table as they take.
  Turn play(const Move& move);
  /// Writes two cards side by side: `4` and `4` as `44`, or `4` and `.4` as `4.4`.
  Turn join(CardId left, CardId right);
  /// `4` as `.4`
  Turn add_point(CardId card);

  /// Plays a line as a step, or judges it as a whole answer or a call of "no solution".
  Turn play(std::string_view line, const LineOptions& options = {});
  /// Gives one card as the answer, as a dealt card may be under `Use::some`. Throws InputError if
  /// it is not on the table.
  Turn answer_with(CardId card);

  /// Takes back the last step or winning answer. Returns false if there is none.
  bool undo();
  /// Puts the dealt cards back.
  void restart();

  /// Judges an expression of the dealt cards, and plays nothing.
  [[nodiscard]] Judgement judge_answer(Tree tree) const;

 private:
  struct State {
    Position position;
    bool solved = false;
  };

  [[nodiscard]] Position::Entry find_card(CardId card) const;
  std::optional<Rational> note_distance(const Judgement& answer);
  Turn write(std::span<const CardId> cards, bool point);
  [[nodiscard]] bool may_go_on(const Position& position) const;
  Turn answer(Judgement judgement);
  Turn advance(Position next, Judgement step);
  void push(State state);

  Puzzle puzzle_;
  Rules rules_;
  std::vector<State> states_;  ///< from the dealt hand to now
  std::optional<Judgement> nearest_;
  std::uint64_t revision_ = 0;
};

}  // namespace make24
