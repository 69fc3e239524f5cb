#include "verify/position.hpp"

#include <algorithm>
#include <cassert>
#include <unordered_map>

#include "ast/print.hpp"
#include "grammar/parse.hpp"
#include "support/text/ascii.hpp"
#include "verify/judge_equation.hpp"

namespace make24 {
namespace {

/// Only a long hand of equal cards, kept in order, has more ways than this to place one step.
constexpr std::size_t kMostPlacings = 4096;

/// Returns whether a side of the step differs from its true value.
bool reject_claims(Judgement& judgement, const Equation& sides, const Side& step) {
  for (const Side& side : sides) {
    if (&side == &step) continue;
    const std::optional<Rational> claimed = evaluate(side.tree).value;
    if (claimed == judgement.value) continue;
    const auto text_of = [&](const Side& part) {
      return std::string(trim(part.span.in(judgement.answer)));
    };
    const Rational value = judgement.value.value_or(0);
    const bool is_rounded = claimed && !value.is_integer() &&
                            side.tree.nodes().front().kind == NodeKind::decimal &&
                            (*claimed - value).abs() * 10 < 1;
    return judgement.reject(fault::FalseStep{.worked = text_of(step),
                                             .value = value,
                                             .claimed = text_of(side),
                                             .is_rounded = is_rounded},
                            side.span);
  }
  return false;
}

}  // namespace

std::string print_values(std::span<const Rational> values) {
  std::string text;
  for (const Rational& value : values) text.append(text.empty() ? "" : " ").append(brief(value));
  return text;
}

/// Finds the arrangements that one step can lead to.
class Position::Successors {
 public:
  Successors(const StepReading& step, const Rules& rules, CardId made)
      : step_(step), rules_(rules), made_(made) {}

  void add_from(const Arrangement& arrangement) {
    chosen_.clear();
    if (rules_.keep_order) {
      choose_in_order(arrangement);
    } else {
      choose_freely(arrangement);
    }
  }

  void add_from(const Arrangement& arrangement, const Move& move) {
    chosen_.clear();
    for (const CardId id : {move.left, move.right}) {
      const auto entry = std::ranges::find(arrangement.entries, id, &Entry::id);
      if (entry == arrangement.entries.end()) return;
      chosen_.push_back(entry - arrangement.entries.begin());
    }
    const bool in_order =
        rules_.use == Use::some ? chosen_[0] < chosen_[1] : chosen_[0] + 1 == chosen_[1];
    if (in_order || !rules_.keep_order) add(arrangement);
  }

  std::vector<Arrangement> arrangements;
  bool dropped = false;

 private:
  /// Equal values are interchangeable here. The one that took most work is used, so that no step is
  /// left out of the result.
  void choose_freely(const Arrangement& arrangement) {
    for (const Operand& operand : step_.operands) {
      std::size_t best = 0;
      std::size_t most_work = 0;
      for (std::size_t i = 0; i < arrangement.entries.size(); ++i) {
        const Entry& entry = *arrangement.entries[i];
        if (entry.value != operand.value || is_chosen(i)) continue;
        if (entry.tree.nodes().size() > most_work) {
          best = i;
          most_work = entry.tree.nodes().size();
        }
      }
      chosen_.push_back(best);
    }
    add(arrangement);
  }

  /// Operands are neighbours, unless the values between them may go unused. Returns whether the
  /// operands still to choose were found; if they were not, no later start can find them either.
  bool choose_in_order(const Arrangement& arrangement) {
    if (chosen_.size() == step_.operands.size()) {
      add(arrangement);
      return true;
    }
    const bool may_skip = rules_.use == Use::some;
    const std::size_t first = chosen_.empty() ? 0 : chosen_.back() + 1;
    bool found = false;
    for (std::size_t i = first; i < arrangement.entries.size() && !dropped; ++i) {
      if (i > first && !may_skip && !chosen_.empty()) break;
      if (arrangement.entries[i]->value != step_.operands[chosen_.size()].value) continue;
      chosen_.push_back(i);
      const bool completed = choose_in_order(arrangement);
      chosen_.pop_back();
      if (!completed && may_skip) break;
      found = found || completed;
    }
    return found;
  }

  [[nodiscard]] bool is_chosen(std::size_t i) const {
    return std::ranges::find(chosen_, i) != chosen_.end();
  }

  /// Every placing has the same value, so only the first is evaluated. A division by zero is the
  /// caller's to refuse.
  [[nodiscard]] std::shared_ptr<const Entry> combine(const Arrangement& arrangement) const {
    std::vector<Tree> parts;
    parts.reserve(chosen_.size());
    for (const std::size_t i : chosen_) parts.push_back(arrangement.entries[i]->tree);
    Tree tree = substitute(step_.shape, parts);
    Rational value =
        arrangements.empty() ? evaluate(tree).value.value_or(0) : arrangements[0].newest->value;
    return std::make_shared<const Entry>(Entry{std::move(value), std::move(tree), made_});
  }

  void add(const Arrangement& arrangement) {
    if (++placings_ > kMostPlacings) {
      dropped = true;
      return;
    }
    const auto [first, last] = std::ranges::minmax(chosen_);
    Arrangement next{.newest = combine(arrangement)};
    std::uint64_t hash = 0;
    for (std::size_t i = 0; i < arrangement.entries.size(); ++i) {
      const bool gone = rules_.keep_order ? i > first && i <= last : i != first && is_chosen(i);
      if (gone) continue;
      next.entries.push_back(i == first ? next.newest : arrangement.entries[i]);
      hash = 31 * hash + next.entries.back()->value.hash();
    }
    const auto [known, is_new] = by_hash_.try_emplace(hash, arrangements.size());
    const auto same_value = [](const auto& a, const auto& b) { return a->value == b->value; };
    if (is_new ||
        !std::ranges::equal(arrangements[known->second].entries, next.entries, same_value)) {
      arrangements.push_back(std::move(next));
    }
  }

  const StepReading& step_;
  const Rules& rules_;
  CardId made_;
  std::vector<std::size_t> chosen_;  ///< the position of each operand so far
  std::unordered_map<std::uint64_t, std::size_t> by_hash_;
  std::size_t placings_ = 0;
};

Position::Position(Puzzle puzzle, const Rules& rules)
    : puzzle_(std::move(puzzle)), rules_(rules), arrangements_(1) {
  for (const Card card : puzzle_.cards) {
    arrangements_.front().entries.push_back(
        std::make_shared<const Entry>(Entry{card, Tree(card), next_id_++}));
  }
}

Judgement Position::apply(std::string_view step, bool ignore_claims) {
  Judgement judgement{.answer = std::string(trim(step)), .target = puzzle_.target};
  const Parsed<Equation> parsed = parse_equation(judgement.answer, rules_.faces);
  if (reject_sides(judgement, parsed, rules_)) return judgement;
  const Side& worked = longest_side(parsed.value);
  if (worked.tree.count_numbers() > 2 * kLargestHand) {
    judgement.reject(fault::TooManyOperands{});
    return judgement;
  }

  const StepReading reading =
      read_step(worked.tree, judgement.answer, [&](const Rational& v) { return count(v); });
  Successors next(reading, rules_, next_id_);
  if (reject_step(judgement, reading, next)) return judgement;
  if (!ignore_claims && reject_claims(judgement, parsed.value, worked)) return judgement;
  advance(std::move(next));
  judgement.accept();
  return judgement;
}

Judgement Position::apply(const StepReading& step, std::string_view text) {
  Judgement judgement{.answer = std::string(text), .target = puzzle_.target};
  Successors next(step, rules_, next_id_);
  if (reject_step(judgement, step, next)) return judgement;
  advance(std::move(next));
  judgement.accept();
  return judgement;
}

Judgement Position::apply(const Move& move) {
  assert(move.left != move.right && is_binary(move.op));
  StepReading reading;
  reading.shape.push_hole(0);
  reading.shape.push_hole(1);
  reading.shape.push_operation(move.op);
  Successors next(reading, rules_, next_id_);
  Judgement judgement{.target = puzzle_.target};
  if (!reject_operators(judgement, reading.shape, puzzle_, rules_)) {
    for (const Arrangement& arrangement : arrangements_) next.add_from(arrangement, move);
    if (!reject_outcome(judgement, next)) {
      advance(std::move(next));
      judgement.accept();
    }
  }
  if (!judgement.tree.empty()) judgement.answer = judgement.minimal();
  judgement.place.reset();  // nothing was typed
  return judgement;
}

bool Position::reject_step(Judgement& judgement, const StepReading& step, Successors& next) const {
  if (reject_operators(judgement, step.shape, puzzle_, rules_)) return true;
  if (reject_operands(judgement, step.operands)) return true;
  for (const Arrangement& arrangement : arrangements_) next.add_from(arrangement);
  return reject_outcome(judgement, next);
}

bool Position::reject_outcome(Judgement& judgement, const Successors& next) const {
  if (next.arrangements.empty()) return reject_order(judgement);
  judgement.tree = next.arrangements.front().newest->tree;
  const Evaluation result = evaluate(judgement.tree, rules_.steps());
  judgement.value = result.value;
  judgement.keep_tree = needs_its_tree(judgement.tree, rules_.steps());
  return reject_arithmetic(judgement, result, rules_.steps());
}

void Position::advance(Successors next) {
  arrangements_ = std::move(next.arrangements);
  std::ranges::stable_sort(arrangements_, std::greater{}, [](const Arrangement& arrangement) {
    return arrangement.entries.size();
  });
  arrangements_dropped_ = arrangements_dropped_ || next.dropped;
  ++next_id_;
}

Judgement Position::result() const {
  Judgement judgement;
  if (const std::shared_ptr<const Entry>& newest = arrangements_.front().newest) {
    judgement.tree = newest->tree;
    judge_tree(judgement, puzzle_, rules_);
    judgement.answer = judgement.minimal();
    if (judgement.verdict == Verdict::wrong_cards) {
      judgement.reject(fault::LeftOver{.left = values()});
    }
    judgement.place.reset();  // its spans lie in the texts of several steps
  } else {
    judgement.reject(fault::NoStep{});
  }
  return judgement;
}

std::vector<std::vector<Position::Entry>> Position::arrangements() const {
  std::vector<std::vector<Entry>> all;
  for (const Arrangement& arrangement : arrangements_) {
    all.emplace_back();
    for (const auto& entry : arrangement.entries) all.back().push_back(*entry);
  }
  return all;
}

std::vector<Position::Entry> Position::entries() const {
  std::vector<Entry> shown;
  for (const auto& entry : arrangements_.front().entries) shown.push_back(*entry);
  return shown;
}

std::vector<Rational> Position::values() const {
  std::vector<Rational> values;
  for (const auto& entry : arrangements_.front().entries) values.push_back(entry->value);
  return values;
}

std::size_t Position::count(const Rational& value) const {
  std::ptrdiff_t most = 0;
  for (const Arrangement& arrangement : arrangements_) {
    most = std::max(most, std::ranges::count(arrangement.entries, value, &Entry::value));
  }
  return most;
}

bool Position::reject_operands(Judgement& judgement, const std::vector<Operand>& operands) const {
  if (operands.size() < 2) return judgement.reject(fault::LoneOperand{});
  for (auto operand = operands.begin(); operand != operands.end(); ++operand) {
    const std::size_t there = count(operand->value);
    const auto used =
        std::ranges::count(operands.begin(), operand + 1, operand->value, &Operand::value);
    if (std::cmp_less_equal(used, there)) continue;
    if (arrangements_dropped_) return reject_order(judgement);
    return judgement.reject(
        fault::MissingOperand{.operand = operand->value, .used_up = there > 0, .left = values()},
        operand->span);
  }
  return false;
}

bool Position::reject_order(Judgement& judgement) const {
  if (arrangements_dropped_) return judgement.reject(fault::TooManyArrangements{});
  return judgement.reject(fault::OperandsOutOfOrder{.use = rules_.use, .left = values()});
}

}  // namespace make24
