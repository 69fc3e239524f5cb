#include "verify/working/audit.hpp"

#include <algorithm>

#include "grammar/limits.hpp"
#include "verify/judge_equation.hpp"
#include "verify/judge_steps.hpp"
#include "verify/running_equals.hpp"
#include "verify/working/assertion.hpp"
#include "verify/working/truth.hpp"

namespace make24 {
namespace {

using prose::Calculation;

/// With two quick tests, which spare the judge most lists of steps.
struct WrittenStep {
  Calculation calculation;
  std::ptrdiff_t merges;  ///< it leaves at least so many fewer values; a `/` may be in a fraction
  bool may_be_first;      ///< it needs no earlier result
};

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
    }
  }

 private:
  /// Also notes the first solution, if this is one or ends one.
  Truth read(const Calculation& calculation) {
    // This keeps the numbers small, and so the time linear.
    constexpr std::uint32_t kMostBytes = 2048;
    const Span place = passage_.tokens.span_of(calculation.run);
    if (place.end - place.begin > kMostBytes) return Truth::unknown;
    written_.clear();
    passage_.write(calculation, calculation.run, written_);
    const Parsed<Equation> parsed = parse_equation(written_.text, passage_.dialect);
    if (parsed.error) return Truth::unknown;

    values_.clear();
    for (const Side& side : parsed.value) values_.push_back(evaluate(side.tree).value);
    const ReadEquation equation{written_.text, parsed.value, values_};
    const Truth truth = truth_of(equation, puzzle_.target);
    if (!audit_.first_solution) {
      const bool hits_target = std::ranges::count(values_, puzzle_.target) > 0;
      if (hits_target || truth == Truth::holds)
        steps_.push_back(as_step(calculation, parsed.value));
      if (hits_target) audit_.first_solution = solution_at_end();
      if (hits_target && truth != Truth::holds) steps_.pop_back();
    }
    // Few outputs say that they were cut off.
    const bool is_cut = truth == Truth::fails &&
                        passage_.tokens[calculation.run.end].is(prose::Kind::edge) &&
                        may_be_unfinished(equation, puzzle_.target);
    return is_cut ? Truth::unknown : truth;
  }

  [[nodiscard]] WrittenStep as_step(const Calculation& calculation, const Equation& sides) const {
    const auto has_only_cards = [&](const Side& side) {
      return std::ranges::all_of(side.tree.nodes(), [&](const Node& node) {
        return !node.is_leaf() || std::ranges::count(cards_, value_of(side.tree, node)) > 0;
      });
    };
    const auto merges = [](const Node& node) {
      return !node.is_leaf() && is_binary(node.op) && node.op != Operator::divide;
    };
    // Other rules write cards in more ways.
    const bool is_usual = !rules_.are_general() && is_whole(puzzle_.cards);
    return {calculation, std::ranges::count_if(longest_side(sides).tree.nodes(), merges),
            !is_usual || std::ranges::any_of(sides, has_only_cards)};
  }

  /// The last step by itself, or else with the fewest steps before it.
  [[nodiscard]] std::optional<Span> solution_at_end() {
    std::ptrdiff_t merges = 0;
    for (std::size_t count = 1; count <= std::min(steps_.size(), cards_.size() + 1); ++count) {
      const std::span steps = std::span(steps_).last(count);
      if ((merges += steps.front().merges) >= std::ssize(cards_)) break;
      if (!steps.front().may_be_first) continue;
      if (count > 1 && (steps_to_try_ -= std::ssize(steps)) < 0) break;
      Answer answer;
      for (const WrittenStep& step : steps) {
        const std::uint32_t begin = answer.size();
        passage_.write(step.calculation, step.calculation.run, answer);
        answer.steps.push_back({begin, answer.size()});
      }
      const Span place = answer.origin.of({0, answer.size()});
      Judgement alone{.answer = answer.text};
      if (count == 1) judge_equation(alone, puzzle_, rules_, true);
      if (alone.correct() || ((count > 1 || may_be_chain(answer.text)) &&
                              judge_steps(std::move(answer), puzzle_, rules_, true).correct()))
        return place;
    }
    return std::nullopt;
  }

  WorkingAudit& audit_;
  prose::Passage passage_;
  const Puzzle& puzzle_;
  const Rules& rules_;
  std::vector<Rational> cards_{puzzle_.cards.begin(), puzzle_.cards.end()};
  std::vector<WrittenStep> steps_;  ///< the true equations so far
  /// Ample for real working. A loop of `1*1 = 1` on a hand of sixty would otherwise take hours.
  std::ptrdiff_t steps_to_try_ = 4096 + passage_.tokens.size() / 8;
  Excerpt written_;                              ///< the one in hand
  std::vector<std::optional<Rational>> values_;  ///< of its sides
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
