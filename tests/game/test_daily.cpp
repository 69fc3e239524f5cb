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
  CHECK(hands_of_day(20812) == "1 1 4 7, 1 10 11 12, 2 9 11 11, 1 1 3 11, 4 4 7 7");
  CHECK(hands_of_day(20813) == "1 1 1 8, 2 4 8 8, 6 10 12 12, 5 6 6 10, 3 4 4 11");
  CHECK(hands_of_day(30000) == "9 9 12 12, 3 8 11 12, 3 4 12 13, 7 10 12 12, 2 7 10 11");
}

}  // namespace
}  // namespace make24
