#include "cli/excluded_puzzles.hpp"

#include <algorithm>

#include "batch/messages.hpp"
#include "batch/puzzle_file.hpp"
#include "cli/verify_options.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

bool could_be_dealt(const Puzzle& puzzle, const Game& game) {
  const bool has_target =
      game.targets ? puzzle.target >= game.targets->first && puzzle.target <= game.targets->last
                   : puzzle.target == game.target;
  return has_target && puzzle.cards.size() >= game.size &&
         puzzle.cards.size() <= game.most_cards() &&
         std::ranges::all_of(puzzle.cards, [&](const Card& card) {
           return card.is_whole() && game.deck.copies(card.rank()) > 0;
         });
}

}  // namespace

std::vector<Puzzle> read_excluded_puzzles(const Arguments& arguments, Request& request) {
  const ReadOptions reading = read_puzzle_file_flags(arguments, request, "exclude");
  const Game game = request.game.as_dealt();
  std::vector<Puzzle> excluded;
  for (const std::string& path : arguments.all("exclude")) {
    PuzzleFile file(path, reading);
    bool excludes = false;
    while (std::optional<PuzzleRow> row = file.next()) {
      // Going on would let a puzzle of the test set slip through.
      if (!row->puzzle) throw InputError(row->problem.value());
      excludes = excludes || could_be_dealt(*row->puzzle, game);
      excluded.push_back(std::move(*row->puzzle));
    }
    for (const Message& note : file.notes(game.targets.has_value())) arguments.note(note);
    if (!excludes) arguments.note({RunNote::nothing_excluded, file.name()});
  }
  return excluded;
}

}  // namespace make24
