#include "report/solution_text.hpp"

#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"

namespace make24 {

std::string restyle(const std::string& solution, PrintOptions options) {
  if (options.style == Style::plain) return solution;
  options.keep_tree = true;
  return print(parse_expression(solution).value, options);
}

std::vector<std::string> print_steps(const Tree& tree) {
  std::vector<std::string> lines;
  for (const Step& step : list_steps(tree)) lines.push_back(print_step(step));
  return lines;
}

std::vector<std::string> print_steps(const std::string& solution) {
  return print_steps(parse_expression(solution).value);
}

}  // namespace make24
