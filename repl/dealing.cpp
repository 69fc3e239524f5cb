#include "repl/dealing.hpp"

#include <fmt/format.h>

#include "report/say.hpp"
#include "rules/game.hpp"

namespace make24 {

std::vector<DealtPuzzle> deal_all(const Game& game, const DealOptions& options,
                                  const Limits& limits) {
  const std::string_view wanted = options.want == Want::solvable ? "a solvable hand" : "a hand";
  Deal dealt;
  try {
    dealt = deal(game, options, limits);
  } catch (const InputError& error) {
    throw InputError(fmt::format("cannot deal {}: {}", wanted, say(error.message())));
  }
  if (dealt.stop != Stop::none) {
    throw DealStopped(fmt::format("stopped looking for {}: {}", wanted, say(dealt.stop)));
  }
  return std::move(dealt.puzzles);
}

}  // namespace make24
