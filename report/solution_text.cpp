#include "report/solution_text.hpp"

#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"

namespace make24 {

std::string restyle(const std::string& solution, PrintOptions options) {
  if (options.style == Style::plain) return solution;
  options.keep_tree = true;
  return print(parse_expression(solution).value, options);
}

std::vector<std::string> print_solutions(const std::vector<PackedTree>& solutions,
                                         PrintOptions options) {
  std::vector<std::string> texts;
  texts.reserve(solutions.size());
  for (const PackedTree& solution : solutions)
    texts.push_back(print_as_grouped(solution.unpack(), options));
  return texts;
}

std::vector<std::string> print_steps(const Tree& tree, Style style) {
  std::vector<std::string> lines;
  for (const Step& step : list_steps(tree)) lines.push_back(print_step(step, style));
  return lines;
}

}  // namespace make24
