// The functions of marking.d.ts.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <algorithm>
#include <unordered_map>

#include "api/files/marks/marking_options.hpp"
#include "api/files/marks/marks_grid.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "web/binding/marking/marks_json.hpp"

namespace make24::web {
namespace {

using emscripten::val;

constexpr double kMillisecondsBetweenReports = 100;

MarkedClass marked;

NamedOptions entries_of(const val& object) {
  NamedOptions entries;
  const val names = val::global("Object").call<val>("keys", object);
  for (const std::string& name : emscripten::vecFromJSArray<std::string>(names)) {
    entries.emplace_back(name, object[name].as<std::string>());
  }
  return entries;
}

/// Options may come from a link, so those that name files or size the work are left out.
MarkJob read_page_job(AnswerFile file, const val& asked) {
  std::vector<Option> known(rule_options().begin(), rule_options().end());
  known.push_back(option_named("ignore-claims"));
  std::ranges::copy_if(marking_options(), std::back_inserter(known),
                       [](const Option& option) { return option.value_name != "FILE"; });
  const NamedOptions given = entries_of(asked["options"]);
  Request request{.threads = 1};
  apply_options(request, known, given);
  MarkJob job = mark_job(request, given, std::move(file));
  for (const auto& [place, role] : entries_of(asked["columns"])) {
    job.marking.columns.push_back({place, role});
  }
  for (const auto& [row, code] : entries_of(asked["codes"])) {
    job.marking.codes[to_integer<std::size_t>(row).value()] = code;
  }
  return job;
}

std::string mark_file(const std::string& bytes, const std::string& name, const val& asked,
                      const val& report) {
  marked = {.controls = entries_of(asked["controls"])};
  marked.voice = {
      asked["language"].as<std::string>() == "zh" ? Language::chinese : Language::english,
      OptionSpelling::bare, marked.controls};
  double last = emscripten_get_now();
  const auto show_progress = [&](const Progress& progress) {
    const double now = emscripten_get_now();
    if (progress.total > 0 && now - last >= kMillisecondsBetweenReports) {
      last = now;
      report(static_cast<double>(progress.done) / static_cast<double>(progress.total));
    }
    return Stop::none;
  };
  try {
    const MarkJob job = read_page_job(AnswerFile::in_memory(name, bytes), asked);
    marked.judging = job.judge;
    MarkResult result = run(job, show_progress);
    std::string reading = reading_json(result, marked.voice);
    if (result.book) {
      marked.book = std::move(*result.book);
      marked.grid = marked.book.grid();
      marked.pile = marked.book.pile();
    }
    return reading;
  } catch (const InputError& error) {
    return failure_json(error.message(), marked.voice);
  } catch (const std::bad_alloc&) {
    return failure_json(Stop::memory, marked.voice);
  }
}

std::string decide_marks(const val& given, std::size_t most_of_pile) {
  std::unordered_map<std::string, Mark> decisions;
  for (const auto& [key, mark] : entries_of(given)) {
    decisions.emplace(key, mark == name_of(Mark::right) ? Mark::right : Mark::wrong);
  }
  for (ClassAnswer& answer : marked.book.answers) {
    answer.teachers_mark.reset();
    if (decisions.empty()) continue;
    const auto decision = decisions.find(key_of(answer));
    if (decision != decisions.end()) answer.teachers_mark = decision->second;
  }
  return marked.marks_json(most_of_pile);
}

std::string answers_of_pupil(std::size_t place) {
  return marked.answers_json(marked.grid.at(place));
}

std::string answers_to_question(std::size_t place) {
  std::vector<const ClassAnswer*> column;
  column.reserve(marked.grid.size());
  for (const auto& row : marked.grid) column.push_back(row.at(place));
  return marked.answers_json(column);
}

val grid_file(const std::string& format) {
  const auto chosen = OptionValue{"format", format}.choice<GridFormat>(kGridFormatNames);
  const std::string bytes = marks_grid(marked.book, chosen, marked.voice);
  const auto* const start = reinterpret_cast<const std::uint8_t*>(bytes.data());
  return val::global("Uint8Array").new_(emscripten::typed_memory_view(bytes.size(), start));
}

EMSCRIPTEN_BINDINGS(make24_marking) {
  emscripten::function("mark", &mark_file);
  emscripten::function("marks", &decide_marks);
  emscripten::function("answersOfPupil", &answers_of_pupil);
  emscripten::function("answersToQuestion", &answers_to_question);
  emscripten::function("grid", &grid_file);
}

}  // namespace
}  // namespace make24::web
