// What the prompt says to one line, before it is put into words or JSON.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "game/coach.hpp"
#include "game/match.hpp"
#include "support/text/message.hpp"

namespace make24 {

struct Reply {
  enum class Kind : std::uint8_t {
    answer,  ///< a judged line
    step,    ///< a step that was played or refused
    value,   ///< a calculation with no hand
    hand,
    undo,
    hint,
    solutions,
    steps,
    tree,
    rules,
    help,
    note,
    error,
    quit,
  };
  static constexpr auto kKindNames = std::to_array<std::string_view>(
      {"answer", "step", "value", "hand", "undo", "hint", "solutions", "steps", "tree", "rules",
       "help", "note", "error", "quit"});

  struct Entry {
    Message name;
    Message text;
  };

  Kind kind = Kind::note;
  std::optional<Message> message;  ///< with a judgement, what there is to add to it
  std::optional<Message> advice;   ///< how to go on, for a person at a terminal
  std::vector<Message> notes;      ///< how the line was read, if it may have meant something else
  std::optional<Judgement> judgement;
  std::optional<FoundSoFar> tally;
  std::vector<std::string> lines;  ///< solutions, steps or a drawing
  std::vector<Entry> entries;      ///< rules or commands
  /// Of a hint or a list of solutions. Empty if the search was stopped undecided.
  std::optional<bool> solvable;
  bool complete = false;              ///< `lines` holds every solution
  Scope scope;                        ///< what a list with no solution covers
  int stage = 0;                      ///< of a hint: 1 teaches, 2 gives a step and 3 the answer
  std::optional<std::string> hinted;  ///< the step or the answer that a hint gives
  bool changed = false;               ///< a rule was changed, so `entries` need not be shown again

  // How things stand after the line.
  std::optional<Puzzle> puzzle;
  std::vector<Rational> table;        ///< empty until a step is played
  std::optional<std::string> player;  ///< whose table it is, where several play

  /// A step that was played and a calculation that has a value are neither right nor wrong.
  [[nodiscard]] bool has_verdict() const {
    return judgement && (kind == Kind::answer || !judgement->correct());
  }
};

struct RoundStart {
  std::size_t round;  ///< from 1
  std::size_t rounds;
  Puzzle puzzle;
  std::optional<Seconds> time_limit;
  std::optional<Message> goal;
  std::optional<Message> advice;
};

using Event = std::variant<Reply, RoundStart, RoundEnd, Standings>;
using Events = std::vector<Event>;

inline Reply error_reply(Message message) {
  return {.kind = Reply::Kind::error, .message = std::move(message)};
}

/// Text that reads the same in every language.
inline Message as_written(std::string_view text) { return {Phrase::verbatim, text}; }

}  // namespace make24
