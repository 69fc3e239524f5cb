// make24 solve
#include "solver/solve.hpp"

#include "cli/common_options.hpp"
#include "verify/puzzle_text.hpp"

namespace make24 {
namespace {

Exit run(const Arguments& arguments, Output& output) {
  const Game game = read_game(arguments);
  const Solutions found =
      solve(read_puzzle(arguments.joined_operands(), game.target), game.rules,
            {arguments.choice<Distinct>("distinct", kDistinctNames).value_or(Distinct::algebraic)});
  for (const std::string& solution : found.list) output.line(solution);
  return found.list.empty() ? Exit::no : Exit::yes;
}

}  // namespace

Command solve_command() {
  return {"solve",
          "[CARD...]",
          "List the solutions of a hand, the simplest first",
          {{"Options", {{"distinct", "LEVEL", "Which solutions differ", kDistinctNames}}},
           rule_options()},
          {{"make24 solve 3 3 8 8", "List the solutions"}},
          run};
}

}  // namespace make24
