#include "solver/solve.hpp"

#include "solver/enumerate.hpp"
#include "solver/solution_list.hpp"

namespace make24 {

Solutions solve(const Puzzle& puzzle, const Rules& rules, const SolveOptions& options,
                const Limits& limits) {
  Budget budget(limits);
  Meter meter(budget);
  SolutionList list(options.distinct, budget);
  Solutions result;
  result.stop = run_until_stopped([&] {
    enumerate_solutions(puzzle, rules, meter, [&](const Tree& tree) {
      list.add(tree);
      return !options.first;
    });
  });
  result.list = list.take_sorted();
  if (result.stop == Stop::none || !result.list.empty()) result.solvable = !result.list.empty();
  result.complete = result.stop == Stop::none && (!options.first || result.list.empty());
  if (options.limit && result.list.size() > *options.limit) {
    result.list.resize(*options.limit);
    result.complete = false;
  }
  return result;
}

}  // namespace make24
