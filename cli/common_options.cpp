#include "cli/common_options.hpp"

#include <fmt/format.h>

#include <cctype>
#include <cstdlib>
#include <fstream>
#include <random>

#include "rules/game.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

/// The positive number that `text` starts with, and what follows it.
std::optional<std::pair<double, std::string>> split_quantity(const std::string& text) {
  if (text.find_first_of("0123456789.") != 0) return std::nullopt;
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  if (number <= 0) return std::nullopt;
  return std::pair(number, std::string(trim(end)));
}

std::size_t read_size(const std::string& text) {
  if (auto quantity = split_quantity(text)) {
    auto& [bytes, unit] = *quantity;
    for (char& c : unit) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
    for (const std::string prefix : {"", "K", "M", "G", "T"}) {
      if (unit == prefix || unit == prefix + "B" || unit == prefix + "IB") {
        return static_cast<std::size_t>(std::min(bytes, 1e18));
      }
      bytes *= 1024;
    }
  }
  throw InputError("--max-memory must be a size such as 500M or 2G, not " + quote(text));
}

/// A container is killed at its limit, however much memory the machine has.
std::size_t container_memory() {
  std::size_t least = SIZE_MAX;
  const auto consider = [&](const std::string& path) {
    if (std::size_t bytes = 0; std::ifstream(path) >> bytes) least = std::min(least, bytes);
  };
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const bool unified = line.starts_with("0::");
    if (!unified && line.find(":memory:") == std::string::npos) continue;
    for (std::string group = line.substr(line.rfind(':') + 1) + '/'; !group.empty();) {
      group.erase(std::min(group.rfind('/'), group.size() - 1));
      consider(unified ? "/sys/fs/cgroup" + group + "/memory.max"
                       : "/sys/fs/cgroup/memory" + group + "/memory.limit_in_bytes");
    }
  }
  return least;
}

}  // namespace

OptionGroup rule_options() {
  OptionGroup group{"Rules", {}};
  for (const Setting& setting : game_settings()) {
    Option option{setting.name, setting.value_name, setting.help};
    if (!setting.value_name.empty()) option.choices = setting.choices;
    if (setting.name == "target") option.letter = 't';
    if (setting.name == "size") option.letter = 'n';
    group.options.push_back(option);
  }
  return group;
}

Game read_game(const Arguments& arguments) {
  arguments.forbid_together("target", "targets");
  Game game;
  for (const Setting& setting : game_settings()) {
    if (const std::optional<std::string> value = arguments.text(setting.name)) {
      setting.set(game, setting.value_name.empty() ? "on" : *value);
    }
  }
  return game;
}

OptionGroup judge_options() {
  return {"Judging",
          {{"extract", "MODE", "Where the answer stands in a text (default auto)", kExtractNames},
           {"ignore-claims", "", "Let a right expression pass although an = is false"}}};
}

JudgeOptions read_judge_options(const Arguments& arguments) {
  return {arguments.choice<Extract>("extract", kExtractNames).value_or(Extract::automatic),
          arguments.has("ignore-claims")};
}

PrintOptions read_print_options(const Arguments& arguments) {
  const Terminal terminal = Terminal::of_stdout();
  return {.style = arguments.choice<Style>("style", kStyleNames).value_or(Style::plain),
          .keep_tree = arguments.has("keep-tree"),
          .ascii = !terminal.unicode};
}

std::uint64_t read_seed(const Arguments& arguments) {
  if (const auto seed = arguments.count("seed", 0)) return *seed;
  std::random_device entropy;
  return std::uint64_t{entropy()} << 32U | entropy();
}

OptionGroup limit_options() {
  return {"Limits",
          {kThreadsOption,
           {"timeout", "SECONDS", "Stop after this long, and keep what was found"},
           {"max-memory", "SIZE", "Such as 500M or 2G (default: a third of the machine's)"}}};
}

Limits read_limits(const Arguments& arguments) {
  Limits limits = Limits::of_this_machine();
  limits.threads = arguments.count("threads", 1, kMostThreads).value_or(limits.threads);
  const std::optional<std::string> size = arguments.text("max-memory");
  limits.memory = size ? read_size(*size) : std::min(limits.memory, container_memory() / 3);
  return limits;
}

std::optional<Watch::Seconds> read_seconds(const Arguments& arguments, std::string_view option) {
  const std::optional<std::string> text = arguments.text(option);
  if (!text) return std::nullopt;
  const auto quantity = split_quantity(*text);
  if (!quantity || !(quantity->second.empty() || quantity->second == "s")) {
    throw InputError(
        fmt::format("--{} must be a number of seconds above 0, not {}", option, quote(*text)));
  }
  return Watch::Seconds(std::min(quantity->first, 1e9));
}

WorkLimits read_work_limits(const Arguments& arguments) {
  return {read_limits(arguments), read_seconds(arguments, "timeout")};
}

}  // namespace make24
