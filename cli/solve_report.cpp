#include "cli/solve_report.hpp"

#include <algorithm>

#include "api/wording/scope_text.hpp"
#include "api/wording/solution_text.hpp"

namespace make24 {

void SolveReport::write(const Solved& solved) {
  const Solutions& found = solved.found;
  const std::optional<Message> shortfall = solved.shortfall();
  if (json_) {
    write_json_line(output_, solved, request_);
  } else {
    write_plain(solved, shortfall.has_value());
  }
  // A timeout or Ctrl-C ends a whole list, which is said once and not for each puzzle.
  if (shortfall && (label_ == Label::none || !is_from_hook(found.stop)))
    output_.remark("make24: " + label_for(solved.puzzle) + say(*shortfall, request_.voice) + '\n');

  if (solved.scope.is_narrowed()) scope_ = solved.scope;
  if (found.solvable == true && !(request_.only_count && shortfall)) return;
  status_ = std::max(status_, shortfall ? Exit::undecided : Exit::no);
}

void SolveReport::write_missing(const Solved& solved) {
  if (json_) return write(solved);
  if (!request_.only_count) output_.line(solved.puzzle.target.to_string());
  scope_ = solved.scope;
  status_ = Exit::no;
}

std::string SolveReport::count(std::uint64_t found, bool cut_short) const {
  return cut_short ? say({Remark::at_least, found}, request_.voice) : std::to_string(found);
}

Exit SolveReport::finish(const std::optional<Message>& shortfall) {
  if (!json_) remark_on(output_, explain(scope_), request_.voice);
  remark_on(output_, shortfall, request_.voice);
  return shortfall ? Exit::undecided : status_;
}

void SolveReport::write_solution(std::string_view label, std::string_view text,
                                 const Tree& solution) {
  const Style style = request_.printing.style;
  line_ = label;
  if (style == Style::tree && !label.empty()) line_.back() = '\n';
  output_.line(line_ += text);
  if (!request_.with_steps) return;
  for (const std::string& step : print_steps(solution, style)) output_.line("  " + step);
}

void SolveReport::write_closest(const std::string& label, const Closest& closest) {
  const Voice voice = request_.voice;
  const std::string heading = say(closest.proven ? Remark::closest : Remark::closest_so_far, voice);
  const std::string outcome =
      say({Remark::distance, closest.value.to_string(), closest.distance.to_string()}, voice);
  write_solution(label + heading + ' ',
                 print_as_grouped(closest.tree, request_.printing) + ' ' + outcome, closest.tree);
}

std::string SolveReport::label_for(const Puzzle& puzzle) const {
  if (label_ == Label::none) return {};
  return (label_ == Label::brief ? print_puzzle_briefly(puzzle) : print_puzzle(puzzle)) + ": ";
}

void SolveReport::write_plain(const Solved& solved, bool cut_short) {
  const Solutions& found = solved.found;
  const std::string label = label_for(solved.puzzle);
  if (!found.solvable) {
    output_.line(label + say(Remark::undecided, request_.voice));
  } else if (request_.only_count) {
    output_.line(label + count(found.trees.size(), cut_short && !found.complete));
  } else if (found.trees.empty()) {
    output_.line(label + say(Remark::no_solution, request_.voice));
  } else {
    for (const PackedTree& packed : found.trees) {
      const Tree solution = packed.unpack();
      write_solution(label, print_as_grouped(solution, request_.printing), solution);
    }
  }
  if (found.closest) write_closest(label, *found.closest);
  if (!found.difficulty) return;
  // In a list that `verify` may read, it is a comment.
  output_.line((label.empty() ? "" : "# ") + label +
               say({Remark::difficulty, print_difficulty(found.difficulty)}, request_.voice));
}

}  // namespace make24
