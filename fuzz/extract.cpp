// Any text gets a verdict in every mode, and what is judged does not depend on the puzzle.
#include "fuzz/properties.hpp"
#include "verify/judge.hpp"

void make24::fuzz::try_text(std::string_view text) {
  const Puzzle puzzle{{3, 3, 8, 8}, 24};
  for (const Extract mode :
       {Extract::automatic, Extract::tag, Extract::boxed, Extract::marker, Extract::whole}) {
    const Judgement judgement = judge(text, puzzle, {}, {mode});
    require_well_formed(judgement);
    require(judge(text, {{1, 2}, 3}, {}, {mode}).answer == judgement.answer,
            "extraction does not look at the puzzle");
    if (judgement.correct()) {
      require(judgement.value == puzzle.target && judgement.tree.count_numbers() == 4,
              "a correct answer makes the target from four numbers");
    }
  }

  const Parsed<Tree> bare = parse_expression(text);
  const bool one_line = text.find('\n') == text.npos && text.find("。") == text.npos;
  if (!bare.error && one_line) {
    require(judge(text, puzzle, {}).tree == bare.value, "extraction leaves an expression alone");
  }
}
