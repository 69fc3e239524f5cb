#include "api/wording/solution_text.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "eval/evaluate.hpp"
#include "eval/print_step.hpp"

namespace make24 {

std::vector<std::string> print_solutions(const std::vector<PackedTree>& solutions,
                                         PrintOptions options) {
  std::vector<std::string> texts;
  texts.reserve(solutions.size());
  for (const PackedTree& solution : solutions)
    texts.push_back(print_as_grouped(solution.unpack(), options));
  return texts;
}

std::string print_difficulty(std::optional<double> difficulty) {
  return difficulty ? fmt::format("{:.2f}", *difficulty) : "null";
}

std::string percent(std::uint64_t part, std::uint64_t whole) {
  const double exact =
      whole == 0 ? 0 : 100 * (static_cast<double>(part) / static_cast<double>(whole));
  return fmt::format("{:.2f}%", part > 0 && part < whole ? std::clamp(exact, 0.01, 99.99) : exact);
}

std::vector<std::string> print_steps(const Tree& tree, Style style) {
  std::vector<std::string> lines;
  for (const Step& step : list_steps(tree)) lines.push_back(print_step(step, style));
  return lines;
}

}  // namespace make24
