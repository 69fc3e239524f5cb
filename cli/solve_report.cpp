#include "cli/solve_report.hpp"

#include "api/wording/explain.hpp"
#include "api/wording/json.hpp"
#include "api/wording/say.hpp"
#include "api/wording/search_remarks.hpp"
#include "api/wording/solution_text.hpp"

namespace make24 {
namespace {

bool is_cut_short(const Solutions& found) { return found.stop != Stop::none || found.too_many; }

std::string steps_as_json(std::span<const PackedTree> solutions, Style style) {
  std::string json = "[";
  for (const PackedTree& solution : solutions) {
    json += json.size() == 1 ? "[" : ",[";
    for (const std::string& step : print_steps(solution.unpack(), style)) {
      if (json.back() != '[') json += ',';
      append_json_string(json, step);
    }
    json += ']';
  }
  return json + ']';
}

Message why_cut_short(const Puzzle& puzzle, const Solutions& found) {
  if (found.too_many) return {Remark::too_many_to_list, puzzle.cards.size()};
  if (!found.solvable) return {Remark::stopped, found.stop};
  if (*found.solvable) return {Remark::list_cut, found.trees.size(), found.stop};
  return {Remark::closest_stopped, found.stop};
}

}  // namespace

SolveReport::SolveReport(const Arguments& arguments, const Request& request, Label label,
                         Output& output)
    : json_(arguments.has("json")),
      count_only_(arguments.has("count")),
      steps_(arguments.has("steps")),
      rate_(request.solving.rate),
      label_(label),
      rules_(request.game.rules),
      print_options_(request.printing),
      voice_(request.voice),
      output_(output) {}

Exit SolveReport::write(const Puzzle& puzzle, const Solutions& found) {
  if (json_) {
    write_json(puzzle, found);
  } else {
    write_plain(puzzle, found);
  }
  explain_shortfall(puzzle, found);
  if (found.solvable == false) any_unsolvable_ = true;
  const bool cut_short = is_cut_short(found);
  if (found.solvable == true && !(count_only_ && cut_short)) return Exit::yes;
  return cut_short ? Exit::undecided : Exit::no;
}

void SolveReport::write_missing(const Puzzle& puzzle) {
  any_unsolvable_ = true;
  if (json_) return write_json(puzzle, {.solvable = false, .complete = true});
  if (!count_only_) output_.line(puzzle.target.to_string());
}

void SolveReport::finish() {
  if (any_unsolvable_ && !json_ && rules_.bound() != 0)
    output_.remark(as_remark(with_bound(SearchRemark::all_ruled_out, rules_), voice_));
}

void SolveReport::write_solution(std::string_view label, std::string_view text,
                                 const Tree& solution) {
  line_ = label;
  if (print_options_.style == Style::tree && !label.empty()) line_.back() = '\n';
  output_.line(line_ += text);
  if (!steps_) return;
  for (const std::string& step : print_steps(solution, print_options_.style))
    output_.line("  " + step);
}

void SolveReport::write_closest(const std::string& label, const Closest& closest) {
  const std::string heading =
      say(closest.proven ? Remark::closest : Remark::closest_so_far, voice_);
  const std::string outcome =
      say({Remark::distance, closest.value.to_string(), closest.distance.to_string()}, voice_);
  write_solution(label + heading + ' ',
                 print_as_grouped(closest.tree, print_options_) + ' ' + outcome, closest.tree);
}

std::string SolveReport::label_for(const Puzzle& puzzle) const {
  if (label_ == Label::none) return {};
  return (label_ == Label::brief ? print_puzzle_briefly(puzzle) : print_puzzle(puzzle)) + ": ";
}

void SolveReport::write_plain(const Puzzle& puzzle, const Solutions& found) {
  const std::string label = label_for(puzzle);
  const std::size_t count = found.trees.size();
  if (!found.solvable) {
    output_.line(label + say(Remark::undecided, voice_));
  } else if (count_only_) {
    const bool cut_short = !found.complete && is_cut_short(found);
    output_.line(label +
                 (cut_short ? say({Remark::at_least, count}, voice_) : std::to_string(count)));
  } else if (count == 0) {
    output_.line(label + say(Remark::no_solution, voice_));
  } else {
    for (const PackedTree& packed : found.trees) {
      const Tree solution = packed.unpack();
      write_solution(label, print_as_grouped(solution, print_options_), solution);
    }
  }
  if (found.closest) write_closest(label, *found.closest);
  if (!found.difficulty) return;
  // In a list that `verify` may read, it is a comment.
  output_.line((label.empty() ? "" : "# ") + label +
               say({Remark::difficulty, print_difficulty(found.difficulty)}, voice_));
}

void SolveReport::write_json(const Puzzle& puzzle, const Solutions& found) {
  line_.clear();
  JsonObject object(line_);
  object.puzzle(puzzle)
      .boolean("solvable", found.solvable)
      .count("count", found.trees.size())
      .boolean("complete", found.complete);
  if (!count_only_) object.texts("solutions", print_solutions(found.trees, print_options_));
  if (steps_) object.raw("steps", steps_as_json(found.trees, print_options_.style));
  if (const std::optional<Closest>& closest = found.closest) {
    std::string inner;
    JsonObject(inner)
        .text("expression", print_as_grouped(closest->tree, print_options_))
        .exact("value", closest->value)
        .exact("distance", closest->distance)
        .boolean("proven", closest->proven)
        .end();
    object.raw("closest", inner);
  }
  if (rate_) object.raw("difficulty", print_difficulty(found.difficulty));
  if (found.solvable == false) add_bound(object, rules_);
  object.end_line();
  output_.write(line_);
}

void SolveReport::explain_shortfall(const Puzzle& puzzle, const Solutions& found) {
  if (!is_cut_short(found)) return;
  // These end a whole file, which is said once and not for each hand.
  if (label_ != Label::none && is_from_hook(found.stop)) return;
  output_.remark("make24: " + label_for(puzzle) + say(why_cut_short(puzzle, found), voice_) + '\n');
}

}  // namespace make24
