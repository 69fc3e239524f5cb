#include "repl/dealing.hpp"

#include "api/wording/prompt_remarks.hpp"

namespace make24 {

std::vector<DealtPuzzle> deal_all(const Game& game, const DealOptions& options,
                                  const Limits& limits) {
  const bool solvable = options.want == Want::solvable;
  Deal dealt;
  try {
    dealt = deal(game, options, limits);
  } catch (const InputError& error) {
    throw InputError(solvable ? PromptError::cannot_deal_solvable : PromptError::cannot_deal,
                     error.message());
  }
  if (dealt.stop != Stop::none) {
    throw DealStopped(solvable ? PromptError::deal_solvable_stopped : PromptError::deal_stopped,
                      dealt.stop);
  }
  return std::move(dealt.puzzles);
}

}  // namespace make24
