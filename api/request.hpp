// Options by name, as the C++ API and the Python module take them. Each is the flag of that name.
#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ast/print.hpp"
#include "rules/game.hpp"
#include "solver/deal.hpp"
#include "solver/solve.hpp"
#include "verify/judge.hpp"

namespace make24 {

/// What is asked for, which decides the options that apply.
enum class Task : std::uint8_t { check, check_many, solve, deal, print };

/// Names, with `-` or `_` between their words, and values. A switch is `on` or `off`.
using NamedOptions = std::vector<std::pair<std::string, std::string>>;

struct Request {
  Game game;
  JudgeOptions judging;
  SolveOptions solving;
  DealOptions dealing;
  PrintOptions printing;
  std::optional<unsigned> threads;
  std::optional<std::size_t> memory;
  std::optional<std::chrono::duration<double>> timeout;

  /// For work that starts now, and that `watch` may stop before the timeout does.
  [[nodiscard]] Limits limits(Hook watch = {}) const;
};

/// With `_` between their words, which every caller can write.
std::vector<std::string> option_names(Task task);

/// Throws InputError for a bad value, or a name that `task` has no use for.
Request read_request(Task task, NamedOptions options, Extract default_extract = Extract::automatic);

}  // namespace make24
