// make24.dataset and make24.overlap

#include <pybind11/stl.h>

#include <algorithm>

#include "api/files/datasets/dataset.hpp"
#include "api/files/datasets/overlap.hpp"
#include "api/files/verify_options.hpp"
#include "python/gil.hpp"
#include "python/module.hpp"
#include "python/tables.hpp"
#include "python/voice.hpp"

namespace make24 {
namespace {

Request request_with(std::vector<Option> known, std::span<const Option> more,
                     const NamedOptions& given, py::handle keywords) {
  known.insert(known.end(), more.begin(), more.end());
  Request request{.dealing = {.seed = random_seed()}, .voice = voice_of(keywords)};
  apply_options(request, known, given);
  return request;
}

py::object worded(const std::optional<Message>& message, Voice voice) {
  return message ? py::cast(say(*message, voice)) : py::none();
}

/// A few rows at a time, so that the text of them all is never held beside their objects.
py::list rows_of(const DatasetJob& job, const Dataset& dataset, std::size_t split) {
  constexpr std::size_t kRowsAtOnce = 1024;
  const py::object loads = py::module_::import("json").attr("loads");
  const std::size_t count = job.counts[split];
  py::list rows;
  for (std::size_t first = 0; first < count; first += kRowsAtOnce) {
    std::string json;
    for (std::size_t index = first; index < std::min(count, first + kRowsAtOnce); ++index)
      append_row(json += index == first ? '[' : ',', job, dataset, split, index);
    rows.attr("extend")(loads(json += ']'));
  }
  return rows;
}

/// Gives the rows by split, and the text of an UndecidedError or None.
py::tuple make_dataset(const std::vector<std::string>& splits, const py::list& excluded,
                       const NamedOptions& given, py::handle keywords) {
  std::vector<Option> known(options_for(Task::deal).begin(), options_for(Task::deal).end());
  std::erase_if(known, [](const Option& option) { return option.name == "count"; });
  Request request = request_with(std::move(known), dataset_options(), given, keywords);
  DatasetJob job = dataset_job(request, splits);
  job.deal.options.exclude = puzzles_from(excluded, request.game);
  const Dataset dataset =
      without_gil([&](Hook watch) { return run(job, request.limits(std::move(watch))); });
  py::dict rows;
  for (std::size_t split = 0; split < splits.size() && !dataset.shortfall; ++split)
    rows[py::str(job.names[split])] = rows_of(job, dataset, split);
  return py::make_tuple(rows, worded(dataset.shortfall, request.voice));
}

/// Gives the leaks as JSON Lines, the notes, and the text of an UndecidedError or None.
py::tuple find_overlap(const py::list& train, const py::list& test, const NamedOptions& given,
                       py::handle keywords) {
  std::vector<Option> known = file_options(FileOptions::puzzles);
  known.insert(known.end(), {kOverlapByOption, option_named("lang")});
  Request request = request_with(std::move(known), rule_options(), given, keywords);
  const OverlapJob job =
      overlap_job(request, files_from(train, "<train>"), files_from(test, "<test>"));
  std::string lines;
  const OverlapTotals totals = without_gil([&](Hook watch) {
    return run(job, request.limits(std::move(watch)), [&](const Leak& leak) {
      JsonObject object(lines);
      write_fields(object, leak, request);
      object.end_line();
    });
  });
  py::list notes;
  for (const Message& note : totals.notes) notes.append(say(note, request.voice));
  return py::make_tuple(py::bytes(lines), notes, worded(totals.shortfall, request.voice));
}

}  // namespace

void add_datasets(py::module_& module) {
  set_parquet_encoder(encode_parquet);
  module.def("dataset", speaking(make_dataset));
  module.def("overlap", speaking(find_overlap));
}

}  // namespace make24
