// The functions of marking.d.ts. A file is marked by the very code that `make24 verify` runs.
#include <emscripten/bind.h>
#include <emscripten/emscripten.h>

#include <algorithm>
#include <unordered_map>

#include "api/files/marks/marking_options.hpp"
#include "api/files/marks/marks_grid.hpp"
#include "api/files/verify_options.hpp"
#include "api/wording/json.hpp"
#include "batch/messages.hpp"
#include "batch/verify_files.hpp"
#include "classroom/marking/class_table.hpp"
#include "classroom/marking/messages.hpp"
#include "support/text/input_error.hpp"
#include "web/binding/marking/marks_json.hpp"

namespace make24::web {
namespace {

using emscripten::val;

constexpr double kMillisecondsBetweenReports = 100;

MarkedClass marked;
VerifyReport last_run;  ///< it owns the gradebook

NamedOptions entries_of(const val& object) {
  NamedOptions entries;
  const val names = val::global("Object").call<val>("keys", object);
  for (const std::string& name : emscripten::vecFromJSArray<std::string>(names)) {
    entries.emplace_back(name, object[name].as<std::string>());
  }
  return entries;
}

class NoResults final : public ResultWriter {
  void row(std::string& /*out*/, const RowResult& /*result*/) const override {}
};

/// Sorts what a run says into the parts of a `Reading`.
class PageSink final : public ResultSink {
 public:
  void write(std::string_view /*results*/) override {}

  void error(const Message& placed) override {
    const Message& message = without_place(placed);
    // These name flags that the page has no control for.
    const bool lacks_field =
        is_any(message, {FieldError::no_cards, FieldError::no_answer, FieldError::no_answer_but});
    const Message why = lacks_field
                            ? Message(MarkingError::not_a_class,
                                      std::get<std::vector<std::string>>(message.values()[0]))
                            : message;
    if (!error_) error_ = say(why, marked.voice);
  }

  void note(const Message& placed) override {
    const Message& message = without_place(placed);
    if (is_any(message, {RunNote::default_target})) return;  // each question shows its target
    const bool routine =
        is_any(message, {MarkingNote::form, MarkingNote::names_from, RunNote::fields_used});
    (routine ? notes_ : warnings_).push_back(say(message, marked.voice));
  }

  [[nodiscard]] std::string json() const {
    std::string json;
    JsonObject(json)
        .text("error", error_)
        .texts("warnings", warnings_)
        .texts("notes", notes_)
        .end();
    return json;
  }

 private:
  static const Message& without_place(const Message& message) {
    if (message.kind() != Phrase::at_place) return message;
    return std::get<std::vector<Message>>(message.values()[1])[0];
  }
  static bool is_any(const Message& message, std::initializer_list<MessageKind> kinds) {
    return std::ranges::count(kinds, message.kind()) > 0;
  }

  std::optional<std::string> error_;
  std::vector<std::string> warnings_;
  std::vector<std::string> notes_;
};

/// Options may come from a link, so those that name files or size the work are left out.
VerifyOptions read_page_options(const NamedOptions& given) {
  std::vector<Option> known(rule_options().begin(), rule_options().end());
  known.push_back(option_named("ignore-claims"));
  std::ranges::copy_if(marking_options(), std::back_inserter(known),
                       [](const Option& option) { return option.value_name != "FILE"; });
  Request request{.threads = 1};
  apply_options(request, known, given);
  VerifyOptions options = read_verify_options(request, given);
  MarkingOptions marking = read_marking_options(given, options.read);
  marking.as_class = true;
  options.open_table = class_opener(marking);
  return options;
}

std::string mark_file(const std::string& bytes, const std::string& name, const val& given,
                      const std::string& language, const val& report) {
  // The page finds an option by its dashes, and puts its control's label there.
  marked = {
      .voice = {language == "zh" ? Language::chinese : Language::english, OptionSpelling::flag}};
  PageSink sink;
  try {
    VerifyOptions options = read_page_options(entries_of(given));
    marked.judging = options.judge;
    options.hook = [&, last = emscripten_get_now()](const Progress& progress) mutable {
      const double now = emscripten_get_now();
      if (progress.total > 0 && now - last >= kMillisecondsBetweenReports) {
        last = now;
        report(static_cast<double>(progress.done) / static_cast<double>(progress.total));
      }
      return Stop::none;
    };
    const AnswerFile file = AnswerFile::in_memory(name, bytes);
    last_run = verify_files({&file, 1}, std::move(options), NoResults(), sink);
    for (const Message& note : last_run.notes) sink.note(note);
    for (Gradebook* book : classes_of(last_run)) {
      marked.grid = book->grid();
      marked.pile = book->pile();
      marked.book = book;
    }
  } catch (const InputError& error) {
    sink.error(error.message());
  } catch (const std::bad_alloc&) {
    sink.error(Stop::memory);
  }
  return sink.json();
}

std::string decide_marks(const val& given, std::size_t most_of_pile) {
  std::unordered_map<std::string, Mark> decisions;
  for (const auto& [key, mark] : entries_of(given)) {
    decisions.emplace(key, mark == name_of(Mark::right) ? Mark::right : Mark::wrong);
  }
  for (ClassAnswer& answer : marked.book->answers) {
    answer.teachers_mark.reset();
    if (decisions.empty()) continue;
    const auto decision = decisions.find(marked.key_of(answer));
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
  const std::string bytes =
      marks_grid(*marked.book, format == "csv" ? GridFormat::csv : GridFormat::xlsx, marked.voice);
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
