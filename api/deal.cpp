#include "api/deal.hpp"

#include "api/wording/command_remarks.hpp"
#include "api/wording/solution_text.hpp"

namespace make24 {

DealJob deal_job(Request& request, DealJob::Detail detail, std::vector<Puzzle> exclude) {
  DealJob job{request.game, request.dealing};
  job.options.exclude = std::move(exclude);
  if (detail == DealJob::Detail::puzzles) {
    job.options.rate = false;
    job.options.solve = request.with_steps;
  }
  if (!job.options.solve) request.note_unused({"order"}, Unused::without_solutions);
  return job;
}

DealTotals run(const DealJob& job, const Limits& limits, const DealVisitor& visit) {
  std::size_t count = 0;
  const Stop stop =
      deal_in_batches(job.game, job.options, limits, [&](std::span<DealtPuzzle> puzzles) {
        count += puzzles.size();
        visit(puzzles);
      });
  DealTotals totals;
  const bool may_claim_none =
      job.options.want == Want::unsolvable || (job.options.want == Want::any && job.options.solve);
  if (may_claim_none) totals.scope = scope_of(job.game.rules);
  totals.shortfall = deal_shortfall(count, job.options.count, stop);
  return totals;
}

std::optional<Message> deal_shortfall(std::size_t dealt, std::size_t wanted, Stop stop) {
  if (stop == Stop::none) return std::nullopt;
  return Message(stop == Stop::effort ? Remark::deal_gave_up : Remark::deal_stopped, dealt, wanted,
                 stop);
}

std::string solution_of(const DealtPuzzle& dealt) {
  return dealt.tree ? print_as_grouped(dealt.tree->unpack()) : "no solution";
}

std::vector<std::string> steps_of(const DealtPuzzle& dealt) {
  return dealt.tree ? print_steps(dealt.tree->unpack()) : std::vector<std::string>();
}

void write_fields(JsonObject& object, const DealtPuzzle& dealt, const Request& request) {
  object.puzzle(dealt.puzzle)
      .boolean("solvable", dealt.tree.has_value())
      .text("solution", solution_of(dealt))
      .raw("difficulty", print_difficulty(dealt.difficulty));
  if (request.with_steps) object.texts("steps", steps_of(dealt));
  if (!dealt.tree) object.scope(scope_of(request.game.rules), request.voice);
}

}  // namespace make24
