// What a front end asks for, read from options by name. Each job takes what it needs from this.
#pragma once

#include <chrono>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "api/options.hpp"
#include "api/wording/say.hpp"
#include "ast/print.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "game/worked_search.hpp"
#include "solver/puzzles/census.hpp"
#include "solver/puzzles/deal.hpp"
#include "solver/solve.hpp"
#include "verify/judge.hpp"

namespace make24 {

/// Names, with `-` or `_` between their words, and values. A switch is `on` or `off`.
using NamedOptions = std::vector<std::pair<std::string, std::string>>;

/// Each method that reads a hand throws InputError, as puzzle_text.hpp says.
struct Request {
  struct Counting {
    std::optional<PuzzleClass> list;
    bool by_difficulty = false;
    bool by_target = false;
    bool every_order = false;
  };

  Game game;
  bool target_given = false;
  JudgeOptions judging;
  SolveOptions solving;
  bool only_missing = false;  ///< of a range of targets
  bool only_count = false;    ///< of the solutions
  bool with_steps = false;    ///< each solution comes with its working
  DealOptions dealing;
  SearchOptions searching;
  Counting counting;
  PrintOptions printing;
  std::optional<unsigned> threads;
  std::optional<std::size_t> memory;
  std::optional<std::chrono::duration<double>> timeout;
  Voice voice;
  /// The options may be those of a stored link, which must open for ever. Its page shows the cards
  /// and the target in force, so a doubt about those is noted and not refused.
  bool from_link = false;
  NamedOptions given;  ///< those that were applied
  /// Things worth saying, none of which can make a result wrong. A library's caller gets none.
  std::vector<Message> notes;

  /// Whether the option was given, and not as `off`.
  [[nodiscard]] bool has(std::string_view option) const;
  void forbid_together(std::string_view option, std::string_view other) const;
  /// If any of `options` was given, notes why it does nothing. The list of them is `why`'s value.
  template <Enumeration Kind>
  void note_unused(std::vector<std::string_view> options, Kind why) {
    keep_given(options);
    if (!options.empty()) notes.emplace_back(why, options);
  }

  /// For work that starts now, and that `watch` may stop before the timeout does.
  [[nodiscard]] Limits limits(Hook watch = {}) const;

  [[nodiscard]] GivenHand read_hand(std::string_view text);
  /// Where the doubts about a link go. Anywhere else they are errors.
  Doubts doubts() { return from_link ? &notes : nullptr; }
  /// For a user who gave none: the rules must have no other.
  [[nodiscard]] GivenHand only_hand() const;
  /// The hand with its one target.
  Puzzle puzzle_of(GivenHand hand);
  Puzzle read_given_puzzle(std::string_view text) { return puzzle_of(read_hand(text)); }

 private:
  void keep_given(std::vector<std::string_view>& options) const;
};

/// What a library is asked for, which decides the options that it takes.
enum class Task : std::uint8_t { check, check_many, solve, deal, census, search, print };
std::span<const Option> options_for(Task task);

/// Changes `request` by the options given, in the order of `known`. Throws InputError for a bad
/// value, an unknown name, or two options that conflict.
void apply_options(Request& request, std::span<const Option> known, NamedOptions given);

/// A request to deal has a random seed unless one is given.
Request read_request(Task task, NamedOptions given);

/// From the system, so that processes which were forked from one do not share it.
std::uint64_t random_seed();

}  // namespace make24
