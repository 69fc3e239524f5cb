#include "verify/working/audit.hpp"

#include <algorithm>

#include "grammar/limits.hpp"
#include "verify/judge_equation.hpp"
#include "verify/judge_steps.hpp"
#include "verify/working/assertion.hpp"
#include "verify/working/truth.hpp"

namespace make24 {
namespace {

using prose::Calculation;

class Auditor {
 public:
  Auditor(WorkingAudit& audit, Span part, const Puzzle& puzzle, const Rules& rules)
      : audit_(audit),
        passage_(prose::read_calculations(audit.text, part, rules.dialect())),
        puzzle_(puzzle),
        rules_(rules) {}

  void run() {
    const prose::Tokens& t = passage_.tokens;
    for (const Calculation& joined : passage_.calculations) {
      if (!joined.has_result() && (joined.is_number || audit_.first_solution)) continue;
      Calculation each = prose::by_itself(t, joined);
      Truth truth = read(each);
      const bool has_two_readings =
          each.run.size() < joined.run.size() || joined.carried.size() > 0;
      if (truth != Truth::holds && has_two_readings && read(joined) == Truth::holds) {
        each = joined;
        truth = Truth::holds;
      }
      if (truth == Truth::holds || (truth == Truth::fails && prose::is_asserted(t, each)))
        audit_.equations.push_back({t.span_of(each.run), truth == Truth::holds});
      if (each.has_result()) steps_.push_back(each);
    }
  }

 private:
  /// Also notes the first solution, if this is one or ends one.
  Truth read(const Calculation& calculation) {
    // This keeps the numbers small, and so the time linear.
    constexpr std::uint32_t kMostBytes = 2048;
    const Span place = passage_.tokens.span_of(calculation.run);
    if (place.end - place.begin > kMostBytes) return Truth::unknown;
    Excerpt written;
    passage_.write(calculation, calculation.run, written);
    const Parsed<Equation> parsed = parse_equation(written.text, passage_.dialect);
    if (parsed.error) return Truth::unknown;

    values_.clear();
    for (const Side& side : parsed.value) values_.push_back(evaluate(side.tree).value);
    if (!audit_.first_solution && std::ranges::count(values_, puzzle_.target) > 0)
      audit_.first_solution = solution_ending_in(calculation);
    const ReadEquation equation{written.text, parsed.value, values_};
    const Truth truth = truth_of(equation, puzzle_.target);
    // Few outputs say that they were cut off.
    const bool is_cut = truth == Truth::fails &&
                        passage_.tokens[calculation.run.end].is(prose::Kind::edge) &&
                        may_be_unfinished(equation, puzzle_.target);
    return is_cut ? Truth::unknown : truth;
  }

  /// The judge tries it by itself, and then with more and more of the equations before it.
  [[nodiscard]] std::optional<Span> solution_ending_in(const Calculation& last) const {
    for (std::size_t count = 0; count <= std::min(steps_.size(), puzzle_.cards.size()); ++count) {
      Answer answer;
      const auto add_step = [&](const Calculation& step) {
        const std::uint32_t begin = answer.size();
        passage_.write(step, step.run, answer);
        answer.steps.push_back({begin, answer.size()});
      };
      std::ranges::for_each(std::span(steps_).last(count), add_step);
      add_step(last);
      const Span place = answer.origin.of({0, answer.size()});
      if (count == 0) {
        Judgement whole{.answer = answer.text};
        judge_equation(whole, puzzle_, rules_, true);
        if (whole.correct()) return place;
      }
      if (judge_steps(std::move(answer), puzzle_, rules_, true).correct()) return place;
    }
    return std::nullopt;
  }

  WorkingAudit& audit_;
  prose::Passage passage_;
  const Puzzle& puzzle_;
  const Rules& rules_;
  std::vector<Calculation> steps_;               ///< the equations so far
  std::vector<std::optional<Rational>> values_;  ///< of the sides of the one in hand
};

}  // namespace

std::size_t WorkingAudit::count_false() const {
  return std::ranges::count(equations, false, &AuditedEquation::is_true);
}

WorkingAudit audit_working(const JudgedOutput& output, const Puzzle& puzzle, const Rules& rules,
                           const JudgeOptions& options) {
  if (output.reasoning.size() + output.text.size() > kMaxRowBytes) return {};
  WorkingAudit audit{.text = std::string(output.reasoning)};
  if (!audit.text.empty()) audit.text += '\n';
  const std::size_t start = audit.text.size();
  audit.text += output.text;
  const Judgement& judgement = output.judgement;
  const std::size_t end = start + before_stop(output.text, options.stop).size();
  Auditor(audit, prose::span_between(0, end), puzzle, rules).run();

  // The rule for an answer reads more than this does, such as steps with remarks between them.
  if (!audit.first_solution && judgement.correct() && !judgement.tree.empty()) {
    audit.first_solution = judgement.origin.of(prose::span_between(0, judgement.answer.size()))
                               .shifted(start + (output.judged.data() - output.text.data()));
  }
  return audit;
}

}  // namespace make24
