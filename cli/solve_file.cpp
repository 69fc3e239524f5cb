#include "cli/solve_file.hpp"

#include <algorithm>

#include "api/wording/say.hpp"
#include "batch/bytes/output_file.hpp"
#include "batch/puzzle_file.hpp"
#include "eval/rules/game.hpp"
#include "support/text/input_error.hpp"
#include "support/work/budget.hpp"

namespace make24 {
namespace {

/// A batch has room for this many hands of four cards a thread. Each further card makes a hand
/// count sixteen times as much, so that a batch's solutions always fit in memory.
constexpr std::size_t kRoomPerThread = 4096;

std::size_t weight_of(const Puzzle& puzzle) {
  return std::size_t{1} << (4 * (std::clamp<std::size_t>(puzzle.cards.size(), 4, 7) - 4));
}

class FileSolver {
 public:
  FileSolver(const Request& request, const Limits& limits, Watch& watch, SolveReport& report,
             Output& output)
      : request_(request),
        solver_(request.game.rules, request.solving, limits),
        room_(kRoomPerThread * limits.threads),
        watch_(watch),
        report_(report),
        output_(output) {}

  Exit run(const std::string& path, const ReadOptions& reading) {
    const Stop stop = run_until_stopped([&] { solve_rows(path, reading); });
    watch_.clear();
    std::optional<Message> shortfall;
    if (stop != Stop::none) shortfall = Message(Remark::file_stopped, finished_, stop);
    const Exit status = report_.finish(shortfall);
    return bad_rows_ ? Exit::error : status;
  }

 private:
  void solve_rows(const std::string& path, const ReadOptions& reading) {
    // A pause in the input may be someone typing, so it draws no progress.
    PuzzleFile file(path, reading, [&](const ReadProgress&) {
      if (const Stop stop = watch_.stop(); stop != Stop::none) throw Stopped{stop};
    });
    bool empty = true;
    while (std::optional<PuzzleRow> row = file.next()) {
      empty = false;
      if (row->puzzle) {
        weight_ += weight_of(*row->puzzle);
        batch_.push_back(std::move(*row->puzzle));
      }
      if (!row->puzzle || weight_ >= room_ || !file.ready()) solve_batch();
      if (!row->puzzle) {
        bad_rows_ = true;
        remark_on(output_, row->problem, request_.voice);
      }
    }
    solve_batch();
    for (const Message& note : file.notes()) remark_on(output_, note, request_.voice);
    if (empty) throw InputError(Usage::no_hands, file.name());
  }

  void solve_batch() {
    std::vector<Solutions> results = solver_.solve(batch_);
    watch_.clear();
    Stop stop = Stop::none;
    for (std::size_t i = 0; i < results.size(); ++i) {
      if (is_from_hook(results[i].stop)) {
        stop = results[i].stop;
      } else {
        ++finished_;
      }
      report_.write({std::move(batch_[i]), std::move(results[i]), request_.game.rules});
    }
    output_.flush();
    batch_.clear();
    weight_ = 0;
    if (stop != Stop::none) throw Stopped{stop};
  }

  const Request& request_;
  BatchSolver solver_;
  std::size_t room_;
  Watch& watch_;
  SolveReport& report_;
  Output& output_;
  std::vector<Puzzle> batch_;
  std::size_t weight_ = 0;
  std::uint64_t finished_ = 0;
  bool bad_rows_ = false;
};

}  // namespace

Exit solve_file(const std::string& path, const ReadOptions& reading, const Request& request,
                SolveReport& report, Output& output) {
  refuse_output_to_input({&path, 1});
  return watched(request, [&](const Limits& hooked, Watch& watch) {
    return FileSolver(request, hooked, watch, report, output).run(path, reading);
  });
}

}  // namespace make24
