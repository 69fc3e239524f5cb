// A puzzle played a step at a time.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "eval/rules/rules.hpp"
#include "verify/judgement.hpp"
#include "verify/read_step.hpp"

namespace make24 {

/// `6 9 13`
std::string print_values(std::span<const Rational> values);

/// Tells a card from others of its value. The n dealt cards are 0 to n - 1, and each step makes the
/// next.
using CardId = std::size_t;

/// A step that names its cards. An operator of one operand has its card as `left` and `right`.
struct Move {
  CardId left;
  Operator op;
  CardId right;

  bool operator==(const Move&) const = default;
};

/// The values that are left to play with. It is cheap to copy, so a copy serves for undoing.
class Position {
 public:
  struct Entry {
    Rational value;
    Tree tree;  ///< how the cards made it
    CardId id;
    /// `4`, `44` or `.4`, if the rules let it be joined or take a point. A step's result has none.
    std::string digits;
  };

  Position(Puzzle puzzle, const Rules& rules);

  /// Plays a step such as `10 - 4 = 6`, `10 - 4` or `8 / (1/3)`; it may have several operators. If
  /// it is legal, the verdict is `correct`, `value` and `tree` are the new entry's, and that entry
  /// takes the place of the operands. Otherwise the table stays as it was.
  Judgement apply(std::string_view step, bool ignore_claims = false);
  /// The same for a move, whose cards must differ if it has two.
  Judgement apply(const Move& move);
  /// The same for writing cards side by side as one number, with a point before them or not.
  Judgement write(std::span<const CardId> cards, bool point);
  /// The same for a step that has been read from `text`, and whose operators and arithmetic are
  /// known to be legal. Only the places of its operands are checked.
  Judgement place(const StepReading& step, std::string_view text);

  /// Judges what the last step made as an answer to the puzzle. Its `answer` is the minimal form.
  [[nodiscard]] Judgement result() const;

  /// Each way in which the entries may lie, in the order of the hand. The first is the one shown,
  /// and there are others only where the cards keep their order or `0.4` may have spent a 0.
  [[nodiscard]] std::vector<std::vector<Entry>> arrangements() const;
  /// The arrangement that is shown.
  [[nodiscard]] std::vector<Entry> entries() const;
  /// In any arrangement.
  [[nodiscard]] std::optional<Entry> find(CardId card) const;
  [[nodiscard]] std::vector<Rational> values() const;
  [[nodiscard]] std::size_t size() const { return arrangements_.front().entries.size(); }
  [[nodiscard]] bool begun() const { return next_id_ > puzzle_.cards.size(); }
  /// `6 .4 13`
  [[nodiscard]] std::string to_string() const;

 private:
  /// One way in which the table may lie. Where the cards keep their order, it matters which of two
  /// equal values a step took, and only later steps can tell; so every way is kept.
  struct Arrangement {
    std::vector<std::shared_ptr<const Entry>> entries;
    std::shared_ptr<const Entry> newest;  ///< null before the first step

    [[nodiscard]] std::vector<std::string> digits() const;
    /// With `made` for the entries at `places`. In order, those between them go too.
    [[nodiscard]] Arrangement with(std::shared_ptr<const Entry> made,
                                   std::span<const std::size_t> places, bool in_order) const;
  };
  class Successors;

  [[nodiscard]] std::size_t count(const Rational& value) const;
  [[nodiscard]] bool can_write(const Operand& operand) const;
  bool reject_operands(Judgement& judgement, const StepReading& step) const;
  bool reject_order(Judgement& judgement) const;
  bool reject_placing(Judgement& judgement, const StepReading& step, Successors& next) const;
  bool reject_outcome(Judgement& judgement, const Successors& next) const;
  void advance(Successors next);

  Puzzle puzzle_;
  Rules rules_;
  std::vector<Arrangement> arrangements_;  ///< never empty; the likeliest comes first
  bool arrangements_dropped_ = false;
  CardId next_id_ = 0;
};

}  // namespace make24
