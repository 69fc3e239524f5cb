#include "game/board.hpp"
#include "game/daily.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

/// Also checks that they rise, and that each comes with a solution.
std::string hands_of_day(std::uint32_t day) {
  std::string hands;
  double difficulty = 0;
  for (const DealtPuzzle& dealt : daily_puzzles(day)) {
    CHECK(dealt.difficulty > difficulty);
    CHECK(Board(dealt.puzzle, {}).judge_answer(dealt.tree.value().unpack()).correct());
    difficulty = dealt.difficulty.value();
    hands += (hands.empty() ? "" : ", ") + print_puzzle_briefly(dealt.puzzle);
  }
  return hands;
}

// Players share their results by the day, so these must never change.
TEST_CASE("the daily five are frozen") {
  CHECK(hands_of_day(20812) == "A");
  CHECK(hands_of_day(20813) == "B");
  CHECK(hands_of_day(30000) == "C");
}

}  // namespace
}  // namespace make24
