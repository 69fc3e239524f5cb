// A trainer's whole batch at once, so that its options and its columns are settled only once.

#include <pybind11/stl.h>

#include "api/files/verify_options.hpp"
#include "batch/fields/field_reader.hpp"
#include "python/judging.hpp"
#include "python/module.hpp"
#include "python/voice.hpp"

namespace make24 {
namespace {

/// Each column's name, and its cells as a JSON list.
using JsonColumns = std::vector<std::pair<std::string, std::string>>;

/// For each row, the hand and the target that `verify` would find, or None if its cards are blank.
/// `fields` are options such as `cards_field`.
py::list puzzles_in(const JsonColumns& columns, std::size_t count, const NamedOptions& fields,
                    py::handle options) {
  Request request = request_from(Task::check, options);
  ReadOptions reading = read_verify_options(request, fields).read;
  reading.with_answers = false;
  Record record{.point_is_decimal = true};
  std::vector<std::vector<FieldValue>> cells;
  for (const auto& [name, json] : columns) {
    record.names.emplace_back(name);
    std::vector<FieldValue>& column = cells.emplace_back();
    FieldValue::of_json(json).for_each(
        [&](std::string_view /*name*/, const FieldValue& cell) { column.push_back(cell); });
  }
  FieldUsage usage;
  FieldReader reader(reading, usage);
  py::list puzzles;
  for (std::size_t at = 0; at < count; ++at) {
    record.values.clear();
    for (const std::vector<FieldValue>& column : cells) record.values.push_back(column.at(at));
    const RowFields& row = reader.read(record);
    // A row of another task need not fit the layout of the rest.
    const std::optional<Puzzle> puzzle = row.refusal ? puzzle_of(record, reading) : row.puzzle;
    if (puzzle) {
      puzzles.append(py::make_tuple(print_hand(puzzle->cards), puzzle->target.to_string()));
    } else {
      puzzles.append(py::none());
    }
  }
  return puzzles;
}

/// For each response, the index of the verdict by which it is rewarded, or None if it has no
/// puzzle. A prompt may open the reasoning, which its response has then to close.
py::list grade_many(const py::list& responses, const py::tuple& prompts, const py::list& puzzles,
                    py::handle options) {
  const Request request = request_from(Task::check, options);
  py::list grades;
  Puzzle puzzle;
  for (std::size_t at = 0; at < responses.size(); ++at) {
    if (puzzles[at].is_none()) {
      grades.append(py::none());
      continue;
    }
    const auto parts = puzzles[at].cast<py::tuple>();
    read_puzzle_into(puzzle, parts[0], parts[1], request.game);
    JudgeOptions judging = request.judging;
    if (prompt_opens_reasoning(prompts[at])) judging.reasoning = Reasoning::open;
    grades.append(grade(responses[at], puzzle, request.game.rules, std::move(judging)));
  }
  return grades;
}

}  // namespace

void add_rewarding(py::module_& module) {
  module.def("puzzles_in", speaking(puzzles_in));
  module.def("grade_many", speaking(grade_many));
}

}  // namespace make24
