#include "cli/excluded_puzzles.hpp"

#include "batch/messages.hpp"
#include "batch/puzzle_file.hpp"
#include "cli/verify_options.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

// The puzzles are held in memory, and a pipe may never end.
constexpr std::size_t kMostExcludedPuzzles = 2'000'000;
constexpr std::size_t kMostExcludedCards = 16'000'000;

}  // namespace

std::vector<Puzzle> read_excluded_puzzles(const Arguments& arguments, Request& request,
                                          HoldOut hold_out) {
  const ReadOptions reading = read_puzzle_file_flags(arguments, request, "exclude");
  const Game game = request.game.as_dealt();
  std::vector<Puzzle> excluded;
  std::size_t cards = 0;
  for (const std::string& path : arguments.all("exclude")) {
    PuzzleFile file(path, reading);
    bool excludes = false;
    while (std::optional<Puzzle> puzzle = file.next_puzzle()) {
      cards += puzzle->cards.size();
      if (excluded.size() == kMostExcludedPuzzles || cards > kMostExcludedCards) {
        throw InputError(
            Phrase::at_place, file.name(),
            Message(FileOptionError::too_many_excluded, kMostExcludedPuzzles, kMostExcludedCards));
      }
      excludes = excludes || could_deal(game, *puzzle, hold_out);
      excluded.push_back(std::move(*puzzle));
    }
    for (const Message& note : file.notes()) arguments.note(note);
    if (!excludes) arguments.note({RunNote::nothing_excluded, file.name()});
  }
  return excluded;
}

}  // namespace make24
