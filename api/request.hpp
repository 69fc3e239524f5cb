// What a front end asks for, read from options by name.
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
#include "solver/puzzles/deal.hpp"
#include "solver/solve.hpp"
#include "verify/judge.hpp"

namespace make24 {

struct Request {
  Game game;
  bool target_given = false;
  JudgeOptions judging;
  SolveOptions solving;
  bool only_missing = false;  ///< of a range of targets
  DealOptions dealing;
  PrintOptions printing;
  std::optional<unsigned> threads;
  std::optional<std::size_t> memory;
  std::optional<std::chrono::duration<double>> timeout;
  Voice voice;
  /// How it was read, where its writer may have meant something else.
  std::vector<Message> notes;

  /// For work that starts now, and that `watch` may stop before the timeout does.
  [[nodiscard]] Limits limits(Hook watch = {}) const;

  /// A hand that the user gives, with its target. Adds to `notes`, and throws InputError.
  Puzzle read_given_puzzle(std::string_view text);
};

/// What a library is asked for, which decides the options that it takes.
enum class Task : std::uint8_t { check, check_many, solve, deal, print };
std::span<const Option> options_for(Task task);

/// Names, with `-` or `_` between their words, and values. A switch is `on` or `off`.
using NamedOptions = std::vector<std::pair<std::string, std::string>>;

/// For the error that `given` may cause, so it refuses nothing itself.
Language language_in(const NamedOptions& given);

/// Changes `request` by the options given, in the order of `known`. Throws InputError for a bad
/// value, an unknown name, or two options that conflict.
void apply_options(Request& request, std::span<const Option> known, NamedOptions given);

inline Request read_request(Task task, NamedOptions given,
                            Extract default_extract = Extract::automatic) {
  Request request;
  request.judging.extract = default_extract;
  if (!given.empty()) apply_options(request, options_for(task), std::move(given));
  return request;
}

}  // namespace make24
