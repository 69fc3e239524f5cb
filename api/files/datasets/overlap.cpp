#include "api/files/datasets/overlap.hpp"

#include <unordered_map>

#include "api/files/results/writers.hpp"
#include "api/files/verify_options.hpp"
#include "api/wording/command_remarks.hpp"
#include "batch/puzzle_file.hpp"
#include "support/work/budget.hpp"

namespace make24 {
namespace {

/// Roughly what a hash table spends on an entry, beside the text of its key.
constexpr std::size_t kBytesPerKey = 100;

using PlacedPuzzleVisitor =
    std::function<void(const Puzzle& puzzle, RowPlace place, PuzzleFile& file)>;

void read_every_puzzle(std::span<const AnswerFile> sources, const ReadOptions& reading,
                       Budget& budget, std::vector<Message>& notes,
                       const PlacedPuzzleVisitor& visit) {
  for (const AnswerFile& source : sources) {
    PuzzleFile file(source, reading, [&](const ReadProgress&) { budget.check(); });
    bool is_empty = true;
    while (const std::optional<PuzzleRow> row = file.next()) {
      if (!row->puzzle) throw InputError(row->problem.value());
      budget.check();
      visit(*row->puzzle, {source.name, row->line}, file);
      is_empty = false;
    }
    if (is_empty) throw InputError(Usage::no_hands, source.name);
    for (Message& note : file.notes()) notes.push_back(std::move(note));
  }
}

/// A line of a text file has no fields but its puzzle.
std::string fields_as_json(const Leak& leak) {
  std::string json;
  if (leak.row.naming == Record::Naming::none) {
    JsonObject(json).puzzle(leak.puzzle).end();
    return json;
  }
  for (std::size_t column = 0; column < leak.row.names.size(); ++column) {
    append_json_string(json += column == 0 ? '{' : ',', leak.row.names[column]);
    append_field(json += ':', leak.row.values[column]);
  }
  return json.empty() ? "{}" : json + '}';
}

}  // namespace

OverlapJob overlap_job(Request& request, std::vector<AnswerFile> train,
                       std::vector<AnswerFile> test) {
  OverlapJob job{std::move(train), std::move(test),
                 read_verify_options(request, request.given).read};
  for (const auto& [name, text] : request.given) {
    if (name == "by") job.by = OptionValue{name, text}.choice<HoldOut>(kHoldOutNames);
  }
  return job;
}

OverlapTotals run(const OverlapJob& job, const Limits& limits,
                  const std::function<void(const Leak&)>& visit) {
  Budget budget(limits);
  Reservation memory(budget);
  OverlapTotals totals;
  std::unordered_map<std::string, RowPlace> trained;
  const Rules& rules = job.reading.game.rules;
  const auto remember = [&](const Puzzle& puzzle, RowPlace place, PuzzleFile& /*file*/) {
    const auto [entry, is_new] = trained.try_emplace(held_out_key(puzzle, job.by, rules), place);
    if (is_new) memory.add(kBytesPerKey + entry->first.size());
    ++totals.train_rows;
  };
  const auto look_up = [&](const Puzzle& puzzle, RowPlace place, PuzzleFile& file) {
    const std::uint64_t index = totals.test_rows++;
    const auto found = trained.find(held_out_key(puzzle, job.by, rules));
    if (found == trained.end()) return;
    ++totals.leaks;
    visit({place, index, puzzle, file.record(), found->second});
  };
  ReadOptions whole_rows = job.reading;
  whole_rows.needs_every_field = true;
  const Stop stop = run_until_stopped([&] {
    read_every_puzzle(job.train, job.reading, budget, totals.notes, remember);
    read_every_puzzle(job.test, whole_rows, budget, totals.notes, look_up);
  });
  if (stop != Stop::none) totals.shortfall = Message(Remark::stopped, stop);
  return totals;
}

void write_fields(JsonObject& object, const Leak& leak, const Request& /*request*/) {
  object.count("line", leak.place.line).count("index", leak.index).puzzle(leak.puzzle);
  object.text("train_file", leak.train_place.file).count("train_line", leak.train_place.line);
  object.raw("row", fields_as_json(leak));
}

}  // namespace make24
