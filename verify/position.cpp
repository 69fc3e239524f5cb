#include "verify/position.hpp"

#include <algorithm>
#include <cassert>

#include "ast/print.hpp"
#include "eval/rules/numerals.hpp"
#include "grammar/parse.hpp"
#include "support/text/ascii.hpp"
#include "verify/judge_equation.hpp"
#include "verify/successors.hpp"
#include "verify/writing.hpp"

namespace make24 {
namespace {

/// Returns whether a side of the step differs from its true value.
bool reject_claims(Judgement& judgement, const Equation& sides, const Side& step) {
  for (const Side& side : sides) {
    const Rational value = judgement.value.value_or(0);
    if (&side == &step || states(side, value)) continue;
    const std::optional<Rational> claimed = evaluate(side.tree).value;
    const auto text_of = [&](const Side& part) {
      return std::string(trim(part.span.in(judgement.answer)));
    };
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

Position::Position(Puzzle puzzle, const Rules& rules)
    : puzzle_(std::move(puzzle)), rules_(rules), arrangements_(1) {
  for (const Card card : puzzle_.cards) {
    const bool joins = spells_numbers(rules) && is_digit_card(card);
    arrangements_.front().entries.push_back(std::make_shared<const Entry>(
        Entry{card, Tree(card), next_id_++, joins ? card.to_string() : ""}));
  }
}

Judgement Position::apply(std::string_view step, bool ignore_claims) {
  Judgement judgement{.answer = std::string(trim(step)), .target = puzzle_.target};
  const Parsed<Equation> parsed = parse_equation(judgement.answer, rules_.dialect());
  if (reject_sides(judgement, parsed, rules_)) return judgement;
  const Side& worked = longest_side(parsed.value, rules_.dialect());
  if (!is_short_step(worked.tree)) {
    worked.tree.count_numbers() > kLargestHand ? judgement.reject(fault::TooManyOperands{})
                                               : reject_text(judgement, {ErrorKind::too_deep, {}});
    return judgement;
  }

  const StepReading reading =
      read_step(worked.tree, judgement.answer, rules_, [&](const Rational& v) { return count(v); });
  Successors next(reading, rules_, next_id_);
  if (reject_operators(judgement, reading.shape, puzzle_, rules_) ||
      reject_placing(judgement, reading, next) || reject_outcome(judgement, next)) {
    return judgement;
  }
  if (!ignore_claims && reject_claims(judgement, parsed.value, worked)) return judgement;
  advance(std::move(next));
  judgement.accept();
  return judgement;
}

Judgement Position::place(const StepReading& step, std::string_view text) {
  Judgement judgement{.answer = std::string(text), .target = puzzle_.target};
  Successors next(step, rules_, next_id_);
  if (reject_placing(judgement, step, next)) return judgement;
  judgement.value = next.arrangements.front().newest->value;
  advance(std::move(next));
  judgement.accept();
  return judgement;
}

Judgement Position::apply(const Move& move) {
  assert((move.left != move.right) == is_binary(move.op));
  const std::array both{move.left, move.right};
  const auto cards = std::span(both).first(is_binary(move.op) ? 2 : 1);
  StepReading reading;
  for (std::size_t hole = 0; hole < cards.size(); ++hole) reading.shape.push_hole(hole);
  reading.shape.push_operation(move.op);
  Successors next(reading, rules_, next_id_);
  Judgement judgement{.target = puzzle_.target};
  if (!reject_operators(judgement, reading.shape, puzzle_, rules_)) {
    for (const Arrangement& arrangement : arrangements_) next.add_from(arrangement, cards);
    if (!reject_outcome(judgement, next)) {
      advance(std::move(next));
      judgement.accept();
    }
  }
  if (!judgement.tree.empty()) judgement.answer = judgement.minimal();
  judgement.place.reset();  // nothing was typed
  return judgement;
}

Judgement Position::write(std::span<const CardId> cards, bool point) {
  Judgement judgement{.answer = point ? "." : "", .target = puzzle_.target};
  std::string& digits = judgement.answer;
  for (const CardId id : cards) {
    const std::optional<Entry> card = find(id);
    if (!card || card->digits.empty()) {
      spells_numbers(rules_) ? judgement.reject(fault::NotDigits{})
                             : judgement.reject(fault::BadNumeral{
                                   .needed = Extras{point ? Extra::point : Extra::join}});
      return judgement;
    }
    digits += card->digits;
  }
  if (spellings_of(digits, rules_).empty()) {
    std::optional<Extras> needed = extras_for(digits);
    if (needed) needed = needed->without(rules_.extras);
    judgement.reject(fault::BadNumeral{.digits = digits, .needed = needed});
    return judgement;
  }
  const StepReading no_operation;
  Successors next(no_operation, rules_, next_id_);
  for (const Arrangement& arrangement : arrangements_) next.add_written(arrangement, cards, digits);
  if (reject_outcome(judgement, next)) return judgement;
  advance(std::move(next));
  judgement.accept();
  return judgement;
}

bool Position::reject_placing(Judgement& judgement, const StepReading& step,
                              Successors& next) const {
  if (reject_operands(judgement, step)) return true;
  for (const Arrangement& arrangement : arrangements_) next.add_from(arrangement);
  if (!next.arrangements.empty()) return false;
  if (next.dropped) return judgement.reject(fault::TooManyArrangements{});
  if (rules_.keep_order) return reject_order(judgement);
  // Each operand is there by itself, but two of them need one card.
  const auto written = std::ranges::max_element(
      step.operands, {}, [](const Operand& each) { return each.digits.size(); });
  return judgement.reject(
      fault::MissingOperand{.operand = written->value, .used_up = true, .left = values()},
      written->span);
}

bool Position::reject_outcome(Judgement& judgement, const Successors& next) const {
  if (next.arrangements.empty())
    return next.dropped ? judgement.reject(fault::TooManyArrangements{}) : reject_order(judgement);
  judgement.tree = next.arrangements.front().newest->tree;
  const Evaluation result = evaluate(judgement.tree, rules_.steps());
  judgement.value = result.value;
  judgement.keep_tree = needs_its_tree(judgement.tree, rules_.steps());
  return reject_signed_exponent(judgement, rules_) ||
         reject_arithmetic(judgement, result, rules_.steps());
}

void Position::advance(Successors next) {
  arrangements_ = std::move(next.arrangements);
  if (rules_.keep_order && rules_.use == Use::some) {
    std::ranges::stable_sort(arrangements_, std::greater{}, [](const Arrangement& arrangement) {
      return arrangement.entries.size();
    });
  }
  arrangements_dropped_ = arrangements_dropped_ || next.dropped;
  ++next_id_;
}

Judgement Position::result() const {
  Judgement judgement;
  if (const std::shared_ptr<const Entry>& newest = arrangements_.front().newest) {
    judgement.tree = newest->tree;
    judge_tree(judgement, puzzle_, rules_);
    // Each arrangement may have written its numbers with other cards.
    for (std::size_t at = 1; spells_numbers(rules_) && judgement.verdict == Verdict::wrong_cards &&
                             at < arrangements_.size();
         ++at) {
      judgement.tree = arrangements_[at].newest->tree;
      judge_tree(judgement, puzzle_, rules_);
    }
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

std::optional<Position::Entry> Position::find(CardId card) const {
  for (const Arrangement& arrangement : arrangements_) {
    const auto entry = std::ranges::find(arrangement.entries, card, &Entry::id);
    if (entry != arrangement.entries.end()) return **entry;
  }
  return std::nullopt;
}

std::string Position::to_string() const {
  std::string text;
  for (const auto& entry : arrangements_.front().entries)
    text.append(text.empty() ? "" : " ")
        .append(entry->digits.empty() ? brief(entry->value) : entry->digits);
  return text;
}

bool Position::can_write(const Operand& operand) const {
  return !operand.digits.empty() &&
         std::ranges::any_of(arrangements_, [&](const Arrangement& each) {
           return !ways_to_write(operand.digits, each.digits(), rules_).empty();
         });
}

std::size_t Position::count(const Rational& value) const {
  std::ptrdiff_t most = 0;
  for (const Arrangement& arrangement : arrangements_) {
    most = std::max(most, std::ranges::count(arrangement.entries, value, &Entry::value));
  }
  return most;
}

bool Position::reject_operands(Judgement& judgement, const StepReading& step) const {
  const std::vector<Operand>& operands = step.operands;
  const auto is_step = [&](const Node& node) { return !node.is_leaf() && rules_.allows(node.op); };
  if (std::ranges::none_of(step.shape.nodes(), is_step))
    return judgement.reject(fault::LoneOperand{});
  for (auto operand = operands.begin(); operand != operands.end(); ++operand) {
    const std::size_t there = count(operand->value);
    // An earlier one that has digits may be written with cards instead.
    const auto used = 1 + std::count_if(operands.begin(), operand, [&](const Operand& each) {
                        return each.value == operand->value && each.digits.empty();
                      });
    if (std::cmp_less_equal(used, there) || can_write(*operand)) continue;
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
