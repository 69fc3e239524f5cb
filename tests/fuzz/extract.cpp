// Any text gets a verdict in every mode, and what is judged does not depend on the puzzle. Its
// working can be audited.
#include "tests/fuzz/properties.hpp"
#include "verify/judge.hpp"
#include "verify/working/audit.hpp"

void make24::fuzz::try_text(std::string_view text) {
  const Puzzle puzzle{{3, 3, 8, 8}, 24};
  for (const Extract mode :
       {Extract::automatic, Extract::tag, Extract::boxed, Extract::marker, Extract::whole}) {
    const Judgement judgement = judge(text, puzzle, {}, {mode});
    require_well_formed(judgement);
    require(judge(text, {{1, 2}, 3}, {}, {mode}).answer == judgement.answer,
            "extraction does not look at the puzzle");
    const Span all{0, static_cast<std::uint32_t>(judgement.answer.size())};
    require(lies_in(judgement.origin.of(judgement.place.value_or(all)), text),
            "an answer has a place in the text");
    if (judgement.correct()) {
      require(judgement.value == puzzle.target && judgement.tree.count_numbers() == 4,
              "a correct answer makes the target from four numbers");
    }
  }

  const Judgement judgement = judge(text, puzzle, {});
  const WorkingAudit audit = audit_working({judgement, text, text, {}}, puzzle, {}, {});
  std::uint32_t end = 0;
  for (const AuditedEquation& equation : audit.equations) {
    require(lies_in(equation.span, text) && equation.span.begin >= end,
            "equations follow in order");
    end = equation.span.end;
  }
  require(lies_in(audit.first_solution.value_or(Span{}), text), "a solution has a place");
  require(audit.first_solution || !judgement.correct(), "a correct answer is a written solution");

  const Parsed<Tree> bare = parse_expression(text);
  // The other spellings have a second meaning in prose, as `(1) 2` or `8: 2` has.
  const bool is_plain = text.find_first_not_of("0123456789+-*/() ") == text.npos &&
                        text.find("**") == text.npos && text.find("---") == text.npos;
  if (!bare.error && is_plain) {
    require(judgement.tree == bare.value, "extraction leaves an expression alone");
  }
}
