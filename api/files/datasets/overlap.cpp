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
  const auto read = [&](const AnswerFile& source, bool is_test) {
    ReadOptions reading = job.reading;
    reading.needs_every_field = is_test;
    PuzzleFile file(source, reading, [&](const ReadProgress&) { budget.check(); });
    std::uint64_t& rows = is_test ? totals.test_rows : totals.train_rows;
    const std::uint64_t rows_before = rows;
    for (; const std::optional<Puzzle> puzzle = file.next_puzzle(); ++rows) {
      budget.check();
      const std::string key = held_out_key(*puzzle, job.by, reading.game.rules);
      const RowPlace place{source.name, file.line()};
      if (!is_test) {
        if (trained.try_emplace(key, place).second) memory.add(kBytesPerKey + key.size());
      } else if (const auto found = trained.find(key); found != trained.end()) {
        ++totals.leaks;
        visit({place, rows, *puzzle, file.record(), found->second});
      }
    }
    if (rows == rows_before) throw InputError(Usage::no_hands, source.name);
    for (Message& note : file.notes()) totals.notes.push_back(std::move(note));
  };
  const Stop stop = run_until_stopped([&] {
    for (const AnswerFile& source : job.train) read(source, false);
    for (const AnswerFile& source : job.test) read(source, true);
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
