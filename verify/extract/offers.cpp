#include "verify/extract/offers.hpp"

#include <algorithm>
#include <utility>

#include "ast/hand.hpp"

namespace make24::prose {
namespace {

/// No hand allows this many steps, so a longer list fails within them.
constexpr std::size_t kMostParts = kLargestHand;

/// Whether `last` carries on from the step above it, and is not a summary or another guess.
bool continues(const Statement& above, const Arithmetic& step, const Statement& last,
               const Arithmetic& work) {
  if (!above.has_equals)
    return last.joint == Joint::semicolon || (last.joint == Joint::comma && work.uses(step) &&
                                              work.is_one_operation() && step.is_one_operation());
  if (work.numbers.empty() || step.numbers.empty())
    return last.joint == Joint::semicolon || (last.has_equals && step.is_one_operation());
  if (work.is_one_operation())
    return last.has_equals || work.uses(step) || last.joint == Joint::semicolon;
  if (last.joint == Joint::semicolon && work.uses(step) && work.is_one_operation_on_fractions())
    return true;
  const bool is_fraction_step = step.value && !step.value->is_integer() && work.numbers.size() <= 4;
  return work.uses(step) && !work.restates(step) &&
         (last.has_equals || last.joint >= Joint::comma || is_fraction_step);
}

/// Whether `above` is a step of the list that starts with `below`. A step gives a result that a
/// later one takes. One that does not is still a step, and a faulty one, if it stands in the same
/// column.
bool is_step(const Statement& above, const Arithmetic& step, const Statement& below,
             std::span<const Arithmetic> later) {
  if (below.joint == Joint::resumed) return true;
  if (below.joint == Joint::none || below.joint == Joint::either || below.leads ||
      above.stance <= Stance::missed)
    return false;
  if (below.stance == Stance::aside && above.stance != Stance::aside) return false;
  if (later.size() == 1 && !continues(above, step, below, later.front())) return false;
  const bool feeds =
      std::ranges::any_of(later, [&](const Arithmetic& each) { return each.uses(step); });
  if (!above.has_equals)
    return below.joint == Joint::semicolon ||
           (below.joint == Joint::comma && feeds && step.is_one_operation());
  const bool ends_as_list = step.result() && step.result() == later.front().result();
  // An answer, and under it the steps that work it out.
  if (ends_as_list && step.numbers.size() > 2 && later.size() > 1 && !later.back().uses(step))
    return false;
  if (feeds) return true;
  const bool in_column = below.joint == Joint::semicolon ||
                         (below.joint >= Joint::line && above.is_bare == below.is_bare);
  return in_column && step.numbers.size() <= 2 && !ends_as_list;
}

/// "A or B", and "A, B" where neither is a step and both claim the same.
bool is_alternative(const Statement& above, const Arithmetic& first, const Statement& below,
                    const Arithmetic& second) {
  if (above.stance <= Stance::aside || below.stance <= Stance::aside) return false;
  if (below.joint == Joint::either) return true;
  const bool alike = first.stated == second.stated && second.numbers.size() >= first.numbers.size();
  return below.joint == Joint::comma && alike && below.stance <= above.stance && !below.leads &&
         (below.is_bare || below.stance == Stance::plain);
}

/// Moves the step at `at` behind those that follow in its sentence and say how its operands were
/// made. Returns its new place.
std::size_t move_behind_its_reasons(const Passage& p, std::span<Statement> all, std::size_t at) {
  const auto may_be_reason = [&](std::size_t i) {
    return i < all.size() && all[i].type == Statement::calculation &&
           all[i].joint == Joint::comma && all[i].has_equals &&
           (all[i].stance == Stance::aside || p[all[i].run.begin + 1].is(Kind::equals));
  };
  if (all[at].type != Statement::calculation || !may_be_reason(at + 1)) return at;
  std::vector<Arithmetic> chain{arithmetic_of(p, all[at].run)};
  if (!chain.front().is_one_operation()) return at;
  std::size_t end = at + 1;
  for (; may_be_reason(end) && chain.size() < kMostParts; ++end) {
    Arithmetic reason = arithmetic_of(p, all[end].run);
    const auto needs_it = [&](const Arithmetic& step) {
      return step.uses(reason) && !reason.uses(step);
    };
    if (std::ranges::none_of(chain, needs_it)) break;
    chain.push_back(std::move(reason));
  }
  for (std::size_t low = at, high = end - 1; low < high; ++low, --high)
    std::swap(all[low].run, all[high].run);
  for (std::size_t i = at + 1; i < end; ++i) {
    all[i].stance = all[at].stance;
    all[i].joint = Joint::resumed;
  }
  return end - 1;
}

/// The group that ends at `end`. Finding its start works out the statement above it, which is left
/// in `known` for the next group to begin with.
Group last_group(const Passage& p, std::span<const Statement> all, std::size_t end,
                 std::optional<Arithmetic>& known) {
  Group group{end - 1, end, Answer::Form::equation};
  std::vector<Arithmetic> later;  // from the last
  if (known) later.push_back(*std::exchange(known, std::nullopt));
  while (group.begin > 0 && end - group.begin < kMostParts) {
    const Statement& below = all[group.begin];
    const Statement& above = all[group.begin - 1];
    if (below.type != Statement::calculation || above.type != Statement::calculation ||
        below.joint == Joint::none)
      break;
    if (later.empty()) later.push_back(arithmetic_of(p, below.run));
    Arithmetic step = arithmetic_of(p, above.run);
    if (group.form != Answer::Form::choices && is_step(above, step, below, later)) {
      group.form = Answer::Form::steps;
    } else if (group.form != Answer::Form::steps &&
               is_alternative(above, step, below, later.back())) {
      group.form = Answer::Form::choices;
    } else {
      known = std::move(step);
      break;
    }
    later.push_back(std::move(step));
    --group.begin;
  }
  // To keep those of every group would take much memory for a long text.
  if (all.size() - end < kMostParts)
    group.parts.assign(std::make_move_iterator(later.rbegin()),
                       std::make_move_iterator(later.rend()));
  return group;
}

/// What the writer put between two parts is kept if it is short and holds no words.
void write_joint(const Passage& p, const Statement& above, const Statement& below, Answer& answer) {
  const std::uint32_t end = p[below.run.begin].span.begin;
  const Span gap{std::min(p[above.run.end - 1].span.end, end), end};
  const Text between = gap.in(p.text);
  const bool is_plain = !trim(between).empty()
                            ? below.run.begin == above.run.end + 1 && between.size() < 8 &&
                                  between.find_first_of("*'\"$\\}") == kNowhere
                            : between.find('\n') != kNowhere;
  answer.append(is_plain ? between : below.joint == Joint::either ? " or " : "; ", gap);
}

void write_as_typed(const Passage& p, Run run, Answer& answer) {
  const Span typed{p[run.begin].span.begin, p[run.end - 1].span.end};
  if (typed.begin < typed.end) answer.append(typed.in(p.text), typed);
}

void write_claim(const Passage& p, const Statement& claim, Answer& answer) {
  Run run = claim.run;
  if (p[run.end].is(Kind::stop) && p[run.end - 1].touches(p[run.end])) ++run.end;
  write_as_typed(p, run, answer);
  answer.form = Answer::Form::no_solution;
  if (const std::optional<std::size_t> target = claim.denial.target;
      target && *target >= run.begin && !p[*target].respelt) {
    const std::uint32_t start = p[run.begin].span.begin;
    answer.parts.push_back({p[*target].span.begin - start, p[*target].span.end - start});
  }
}

}  // namespace

std::size_t Offer::size() const {
  std::size_t numbers = 0;
  for (const Arithmetic& part : parts) {
    if (answer.form == Answer::Form::choices) return part.numbers.size();
    numbers += part.numbers.size();
  }
  return numbers + 1 - std::min(numbers + 1, parts.size());
}

std::vector<Group> group_statements(const Passage& passage, std::span<Statement> statements) {
  for (std::size_t at = 0; at < statements.size(); ++at)
    at = move_behind_its_reasons(passage, statements, at);
  std::vector<Group> groups;
  std::optional<Arithmetic> known;
  for (std::size_t end = statements.size(); end > 0; end = groups.back().begin) {
    groups.push_back(last_group(passage, statements, end, known));
  }
  std::ranges::reverse(groups);
  return groups;
}

Offer make_offer(const Passage& p, std::span<const Statement> all, Group group) {
  const Statement& first = all[group.begin];
  const Statement& last = all[group.end - 1];
  Offer offer{first.type, last.stance, first.joint, first.is_bare && last.is_bare};
  offer.tries_again = first.tries_again;
  if (first.type == Statement::claim) {
    offer.is_bare = first.denial.is_bare;
    write_claim(p, first, offer.answer);
  } else if (first.type == Statement::other) {
    write_as_typed(p, first.run, offer.answer);
  } else if (first.type <= Statement::number) {
    if (last.stance >= Stance::plain)
      offer.stance = first.stance == Stance::aside && last.stance < Stance::marked
                         ? first.stance
                         : std::max(first.stance, last.stance);
    offer.answer.form = group.form;
    offer.parts = std::move(group.parts);
    for (std::size_t at = group.begin; at < group.end; ++at) {
      if (at > group.begin) write_joint(p, all[at - 1], all[at], offer.answer);
      const std::uint32_t begin = offer.answer.size();
      p.write(all[at].run, offer.answer);
      if (group.form != Answer::Form::equation)
        offer.answer.parts.push_back({begin, offer.answer.size()});
      if (offer.parts.size() == at - group.begin)
        offer.parts.push_back(arithmetic_of(p, all[at].run));
    }
  }
  return offer;
}

}  // namespace make24::prose
