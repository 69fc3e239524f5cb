// What the prompt says to one line, before it is put into words or JSON.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rules/rules.hpp"
#include "verify/judgement.hpp"

namespace make24 {

/// Where a right answer stands among the distinct solutions.
struct FoundSoFar {
  std::optional<std::string> same_as;  ///< the earlier answer that it repeats
  std::size_t found = 0;
  std::size_t remaining = 0;
  bool complete = false;  ///< if not, more than `remaining` may remain
};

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
    std::string name;
    std::string text;
  };

  Kind kind = Kind::note;
  std::string message;  ///< one line; with a judgement, what there is to add to it
  std::string advice;   ///< how to go on, for a person at a terminal
  std::optional<Judgement> judgement;
  std::optional<FoundSoFar> tally;
  std::vector<std::string> lines;  ///< solutions, steps or a drawing
  std::vector<Entry> entries;      ///< rules or commands
  /// Of a hint or a list of solutions. Empty if the search was stopped undecided.
  std::optional<bool> solvable;
  bool complete = false;  ///< `lines` holds every solution
  int stage = 0;          ///< of a hint, from 1
  bool changed = false;   ///< a rule was changed, so `entries` need not be shown again

  // How things stand after the line.
  std::optional<Puzzle> puzzle;
  std::vector<Rational> table;  ///< empty until a step is played

  /// A step that was played and a calculation that has a value are neither right nor wrong.
  [[nodiscard]] bool has_verdict() const {
    return judgement && (kind == Kind::answer || !judgement->correct());
  }
};

}  // namespace make24
