#include "cli/solve_report.hpp"

#include <fmt/format.h>

#include "report/json.hpp"
#include "report/say.hpp"
#include "report/solution_text.hpp"

namespace make24 {
namespace {

bool is_cut_short(const Solutions& found) { return found.stop != Stop::none || found.too_many; }

std::string steps_as_json(std::span<const std::string> solutions) {
  std::string json = "[";
  for (const std::string& solution : solutions) {
    json += json.size() == 1 ? "[" : ",[";
    for (const std::string& step : print_steps(solution)) {
      if (json.back() != '[') json += ',';
      append_json_string(json, step);
    }
    json += ']';
  }
  return json + ']';
}

}  // namespace

SolveReport::SolveReport(const Arguments& arguments, bool labelled, Output& output)
    : json_(arguments.has("json")),
      count_only_(arguments.has("count")),
      steps_(arguments.has("steps")),
      labelled_(labelled),
      print_options_(read_print_options(arguments)),
      output_(output) {}

Exit SolveReport::write(const Puzzle& puzzle, const Solutions& found) {
  if (json_) {
    write_json(puzzle, found);
  } else {
    write_plain(puzzle, found);
  }
  explain_shortfall(puzzle, found);
  const bool cut_short = is_cut_short(found);
  if (found.solvable == true && !(count_only_ && cut_short)) return Exit::yes;
  return cut_short ? Exit::undecided : Exit::no;
}

void SolveReport::write_solution(std::string_view label, const std::string& solution,
                                 std::string_view suffix) {
  line_ = label;
  if (print_options_.style == Style::tree && !label.empty()) line_.back() = '\n';
  if (print_options_.style == Style::plain) {
    line_ += solution;
  } else {
    line_ += restyle(solution, print_options_);
  }
  output_.line(line_ += suffix);
  if (!steps_) return;
  for (const std::string& step : print_steps(solution)) output_.line("  " + step);
}

void SolveReport::write_plain(const Puzzle& puzzle, const Solutions& found) {
  const std::string label = labelled_ ? print_puzzle_briefly(puzzle) + ": " : "";
  if (!found.solvable) {
    output_.line(label + "undecided");
  } else if (count_only_) {
    const bool cut_short = !found.complete && is_cut_short(found);
    output_.line(fmt::format("{}{}{}", label, cut_short ? "at least " : "", found.list.size()));
  } else if (found.list.empty()) {
    output_.line(label + "no solution");
  } else {
    for (const std::string& solution : found.list) write_solution(label, solution, "");
  }
  if (const std::optional<Closest>& closest = found.closest) {
    write_solution(
        label + (closest->proven ? "closest: " : "closest so far: "), closest->expression,
        fmt::format(" = {} ({} away)", closest->value.to_string(), closest->distance.to_string()));
  }
}

void SolveReport::write_json(const Puzzle& puzzle, const Solutions& found) {
  line_.clear();
  JsonObject object(line_);
  object.puzzle(puzzle)
      .boolean("solvable", found.solvable)
      .count("count", found.list.size())
      .boolean("complete", found.complete);
  if (!count_only_ && print_options_.style == Style::plain) {
    object.texts("solutions", found.list);
  } else if (!count_only_) {
    std::vector<std::string> texts;
    for (const std::string& solution : found.list)
      texts.push_back(restyle(solution, print_options_));
    object.texts("solutions", texts);
  }
  if (steps_) object.raw("steps", steps_as_json(found.list));
  if (const std::optional<Closest>& closest = found.closest) {
    std::string inner;
    JsonObject(inner)
        .text("expression", restyle(closest->expression, print_options_))
        .exact("value", closest->value)
        .exact("distance", closest->distance)
        .boolean("proven", closest->proven)
        .end();
    object.raw("closest", inner);
  }
  object.end_line();
  output_.write(line_);
}

void SolveReport::explain_shortfall(const Puzzle& puzzle, const Solutions& found) {
  if (!is_cut_short(found)) return;
  // These end a whole file, which is said once and not for each hand.
  if (labelled_ && is_from_hook(found.stop)) return;
  std::string why;
  if (found.too_many) {
    why = fmt::format(
        "{} cards have too many expressions to list; use --first for one solution, or --limit N",
        puzzle.cards.size());
  } else if (!found.solvable) {
    why = fmt::format("undecided: {}", say(found.stop));
  } else if (*found.solvable) {
    why = fmt::format("the list is cut at {}: {}", counted(found.list.size(), "solution"),
                      say(found.stop));
  } else {
    why = fmt::format("the closest value is undecided: {}", say(found.stop));
  }
  output_.remark(
      fmt::format("make24: {}{}\n", labelled_ ? print_puzzle_briefly(puzzle) + ": " : "", why));
}

}  // namespace make24
