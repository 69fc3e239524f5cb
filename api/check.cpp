#include "api/check.hpp"

#include "api/wording/command_remarks.hpp"

namespace make24 {

CheckJob check_job(Request& request, std::optional<GivenHand> hand) {
  Puzzle puzzle = request.puzzle_of(hand ? std::move(*hand) : request.only_hand());
  request.note_unused(dealing_options({"targets"}), Unused::hand_is_given);
  return {std::move(puzzle), request.game.rules, request.judging};
}

}  // namespace make24
