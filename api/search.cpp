#include "api/search.hpp"

#include "api/wording/solution_text.hpp"
#include "ast/hand.hpp"
#include "eval/print_step.hpp"
#include "grammar/limits.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

void write_held(TextWriter& out, const std::vector<Held>& values, std::string_view between) {
  for (const Held& held : values) {
    if (&held != values.data()) out << between;
    held.value.write(out);
  }
}

void write_search_text(WrittenSearch& written) {
  const std::vector<SearchStep>& steps = written.search.steps;
  const std::string cards = print_hand(written.search.puzzle.cards);
  TextWriter out(written.text);
  out << "<think>\nMake " << written.search.puzzle.target.to_string() << " from " << cards << ".\n";
  std::optional<std::size_t> last;
  for (const SearchStep& step : steps) {
    if (step.parent != last) {
      out << "From ";
      step.parent ? write_held(out, steps[*step.parent].left, " ") : void(out << cards);
      out << ":\n";
    }
    last = written.spans.size();
    const auto begin = static_cast<std::uint32_t>(out.size());
    out << print_step(step.step);
    written.spans.push_back({begin, static_cast<std::uint32_t>(out.size())});
    write_held(out << " (left: ", step.left, " ");
    out << ")\n";
  }
  (out << "</think>\n<answer>" << written.solution << "</answer>").flush();
}

}  // namespace

SearchJob search_job(Request& request) {
  if (request.searching.strategy == SearchStrategy::direct)
    request.note_unused({"seed", "budget", "width"}, WritingRemark::unused_with_direct);
  return {request.game.rules, request.searching, request.has("seed") ? request.dealing.seed : 0};
}

WrittenSearch run(const SearchJob& job, const Puzzle& puzzle, const Hook& hook) {
  // Under the judge's limits, every `no solution` that is written is one that it can confirm.
  Limits limits = JudgeOptions().search;
  limits.hook = hook;
  WrittenSearch written{work_search(puzzle, job.rules, job.options, job.seed, limits)};
  const std::optional<Tree>& solution = written.search.solution;
  written.solution = solution ? print_as_grouped(*solution) : "no solution";
  write_search_text(written);
  if (written.text.size() > kMaxRowBytes)
    throw InputError(WritingRemark::too_long, print_puzzle(puzzle));
  return written;
}

std::string steps_json(const WrittenSearch& written) {
  std::string json;
  TextWriter out(json);
  out << '[';
  for (std::size_t at = 0; at < written.spans.size(); ++at) {
    const SearchStep& step = written.search.steps[at];
    const Span span = written.spans[at];
    out << (at == 0 ? "" : ",") << R"({"text":")" << span.in(written.text);
    write_held(out << R"(","left":[")", step.left, R"(",")");
    out << R"("],"solvable":)" << (step.solvable ? "true" : "false") << R"(,"span":[)";
    out << std::uint64_t{span.begin} << ',' << std::uint64_t{span.end} << R"(],"parent":)";
    (step.parent ? out << std::uint64_t{*step.parent} : out << "null") << '}';
  }
  (out << ']').flush();
  return json;
}

void write_fields(JsonObject& object, const WrittenSearch& written, const Request& request) {
  const WorkedSearch& search = written.search;
  object.puzzle(search.puzzle)
      .boolean("solvable", search.solution.has_value())
      .text("solution", written.solution)
      .boolean("guided", search.guided)
      .text("text", written.text);
  if (request.with_steps) object.raw("steps", steps_json(written));
  if (!search.solution) object.scope(scope_of(request.game.rules), request.voice);
}

}  // namespace make24
