#include "api/request.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <locale>
#include <sstream>

#include "api/settings.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

using Text = std::string_view;

bool read_switch(Text name, Text text) {
  constexpr auto kNames = std::to_array<Text>({"off", "on"});
  return read_choice(name, text, kNames) == 1;
}

std::chrono::duration<double> read_timeout(Text text) {
  std::istringstream stream{std::string(text)};
  stream.imbue(std::locale::classic());  // the host program may write decimals with a comma
  double seconds = 0;
  if (stream >> seconds && stream.eof() && seconds > 0) {
    return std::chrono::duration<double>(seconds);
  }
  throw InputError("timeout must be a number of seconds above 0, not " + quote(text));
}

void want_if(Request& request, Want want, bool wanted) {
  if (!wanted) return;
  if (request.dealing.want != Want::solvable) {
    throw InputError("unsolvable and any cannot be used together");
  }
  request.dealing.want = want;
}

template <typename... Tasks>
constexpr unsigned for_tasks(Tasks... tasks) {
  return ((1U << static_cast<unsigned>(tasks)) | ...);
}

/// An option that is not a rule of the game.
struct Mode {
  Text name;
  unsigned tasks;
  void (*set)(Request& request, Text value);
};

constexpr unsigned kJudging = for_tasks(Task::check, Task::check_many);
constexpr unsigned kSolving = for_tasks(Task::solve);
constexpr unsigned kDealing = for_tasks(Task::deal);
constexpr unsigned kSearching = kSolving | kDealing;
constexpr unsigned kPrinting = for_tasks(Task::print);

constexpr std::array kModes{
    Mode{"extract", kJudging,
         [](Request& r, Text text) {
           r.judging.extract = static_cast<Extract>(read_choice("extract", text, kExtractNames));
         }},
    Mode{"ignore-claims", kJudging,
         [](Request& r, Text text) {
           r.judging.ignore_claims = read_switch("ignore-claims", text);
         }},
    Mode{"distinct", kSolving,
         [](Request& r, Text text) {
           r.solving.distinct =
               static_cast<Distinct>(read_choice("distinct", text, kDistinctNames));
         }},
    Mode{"first", kSolving,
         [](Request& r, Text text) { r.solving.first = read_switch("first", text); }},
    Mode{"limit", kSolving,
         [](Request& r, Text text) { r.solving.limit = read_count("limit", text, 1, SIZE_MAX); }},
    Mode{"closest", kSolving,
         [](Request& r, Text text) { r.solving.closest = read_switch("closest", text); }},
    Mode{"count", kDealing,
         [](Request& r, Text text) { r.dealing.count = read_count("count", text, 0, kMostDealt); }},
    Mode{"seed", kDealing,
         [](Request& r, Text text) { r.dealing.seed = read_count("seed", text, 0, UINT64_MAX); }},
    Mode{"level", kDealing,
         [](Request& r, Text text) {
           r.dealing.level = static_cast<Level>(read_choice("level", text, kLevelNames));
         }},
    Mode{"unique", kDealing,
         [](Request& r, Text text) { r.dealing.unique = read_switch("unique", text); }},
    Mode{"unsolvable", kDealing,
         [](Request& r, Text text) {
           want_if(r, Want::unsolvable, read_switch("unsolvable", text));
         }},
    Mode{"any", kDealing,
         [](Request& r, Text text) { want_if(r, Want::any, read_switch("any", text)); }},
    Mode{"rate", kDealing,
         [](Request& r, Text text) { r.dealing.rate = read_switch("rate", text); }},
    Mode{"style", kPrinting,
         [](Request& r, Text text) {
           r.printing.style = static_cast<Style>(read_choice("style", text, kStyleNames));
         }},
    Mode{"keep-tree", kPrinting,
         [](Request& r, Text text) { r.printing.keep_tree = read_switch("keep-tree", text); }},
    Mode{"threads", kSearching | for_tasks(Task::check_many),
         [](Request& r, Text text) { r.threads = read_count("threads", text, 1, kMostThreads); }},
    Mode{"timeout", kSearching, [](Request& r, Text text) { r.timeout = read_timeout(text); }},
    Mode{"max-memory", kSearching,
         [](Request& r, Text text) {
           r.memory = read_count("max-memory, in bytes,", text, 1, SIZE_MAX);
         }},
};

std::span<const Setting> settings_for(Task task) {
  return task == Task::print ? std::span<const Setting>() : game_settings();
}

[[noreturn]] void reject_option(Task task, std::string name) {
  std::ranges::replace(name, '-', '_');
  const std::vector<std::string> names = option_names(task);
  const Text meant = nearest_choice(name, std::vector<Text>(names.begin(), names.end()));
  throw InputError(fmt::format("unknown option {}: {}", quote(name),
                               meant.empty() ? fmt::format("choose from {}", fmt::join(names, ", "))
                                             : fmt::format("did you mean {}?", meant)));
}

}  // namespace

Limits Request::limits(Hook watch) const {
  Limits limits = Limits::of_this_machine();
  limits.threads = threads.value_or(limits.threads);
  limits.memory = memory.value_or(limits.memory);
  limits.hook = [watch = std::move(watch), allowed = timeout,
                 start = std::chrono::steady_clock::now()](const Progress& progress) {
    if (allowed && std::chrono::steady_clock::now() - start >= *allowed) return Stop::timeout;
    return watch ? watch(progress) : Stop::none;
  };
  return limits;
}

std::vector<std::string> option_names(Task task) {
  std::vector<std::string> names;
  for (const Setting& setting : settings_for(task)) names.emplace_back(setting.name);
  for (const Mode& mode : kModes) {
    if ((mode.tasks & for_tasks(task)) != 0) names.emplace_back(mode.name);
  }
  for (std::string& name : names) std::ranges::replace(name, '-', '_');
  return names;
}

Request read_request(Task task, NamedOptions options, Extract default_extract) {
  Request request;
  request.judging.extract = default_extract;
  if (options.empty()) return request;
  for (auto& option : options) std::ranges::replace(option.first, '_', '-');

  const auto is_given = [&](Text name) {
    return std::ranges::any_of(options, [&](const auto& option) { return option.first == name; });
  };
  if (is_given("target") && is_given("targets")) {
    throw InputError("target and targets cannot be used together");
  }

  // In the order of the settings, so that a preset comes before what overrides it.
  const std::span<const Setting> settings = settings_for(task);
  for (const Setting& setting : settings) {
    for (const auto& [name, value] : options) {
      if (name == setting.name) setting.set(request.game, value);
    }
  }
  for (const auto& [name, value] : options) {
    if (std::ranges::find(settings, name, &Setting::name) != settings.end()) continue;
    const auto* const mode = std::ranges::find(kModes, name, &Mode::name);
    if (mode == kModes.end() || (mode->tasks & for_tasks(task)) == 0) reject_option(task, name);
    mode->set(request, value);
  }
  return request;
}

}  // namespace make24
