#include "api/wording/explain.hpp"

#include "api/wording/scope_text.hpp"
#include "api/wording/shown.hpp"
#include "eval/evaluate.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"
#include "verify/position.hpp"

namespace make24 {
namespace {

std::string excerpt(const Tree& tree) { return abbreviate(print(tree, {.keep_tree = true})); }

std::string without_spaces(std::string text) {
  std::erase(text, ' ');
  return text;
}

Finding why_undefined(const Tree& step) {
  const Tree::Index last = step.root();
  if (step[last].is(Operator::square_root)) return Finding::root_of_negative;
  if (step[last].is(Operator::factorial) || step[last].is(Operator::double_factorial))
    return Finding::no_factorial;
  if (!step[last].is(Operator::power)) return Finding::undefined;
  if (evaluate(step.subtree(step.left(last))).value != 0) return Finding::negative_base;
  return evaluate(step).value ? Finding::zero_to_zero : Finding::zero_to_negative;
}

/// Chooses the sentence for each kind of fault.
struct Explainer {
  const Judgement& judgement;

  /// The number that has the fault, as the writer spelt it.
  [[nodiscard]] std::string as_typed(const Rational& value) const {
    return judgement.place ? abbreviate(judgement.place->in(judgement.answer)) : brief(value);
  }

  Message operator()(const fault::Unread& f) const { return f.why; }
  Message operator()(const fault::Unparsed& f) const { return describe(f.error, judgement.answer); }
  Message operator()(const fault::NoAnswer& f) const { return f.why; }

  Message operator()(const fault::OtherTarget&) const {
    return {Finding::other_target, as_typed(0), shown(judgement.target)};
  }
  Message operator()(const fault::GaveUp&) const {
    return {Finding::gave_up, shown(judgement.target)};
  }
  Message operator()(const fault::Unsettled& f) const {
    return {Finding::unsettled, shown(judgement.target), f.why};
  }

  Message operator()(const fault::ForbiddenOperator& f) const {
    Message refusal =
        is_extended(f.op) && judgement.place
            ? Message(Finding::extended_operator, judgement.place->in(judgement.answer),
                      column_of(judgement.answer, *judgement.place), f.op)
            : Message(Finding::forbidden_operator, f.op, f.allowed.to_string());
    const std::optional<Extra> extra = extra_for(f.op);
    if (!extra) return refusal;
    return {Finding::admitted_by, std::move(refusal), name_of(*extra)};
  }

  Message operator()(const fault::DoubledFactorial& f) const {
    return {Finding::doubled_factorial,
            (*this)(fault::ForbiddenOperator{.op = Operator::double_factorial}), excerpt(f.meant)};
  }

  Message operator()(const fault::ForbiddenNegation& f) const {
    if (f.why == NegationBan::by_rule) return f.why;
    return {Finding::admitted_by, f.why, name_of(Extra::negation)};
  }

  Message operator()(const fault::WrongCards& f) const {
    if (f.needed.empty()) return list_wrong_cards(f);
    return {Finding::written_with, list_wrong_cards(f), f.needed.to_string()};
  }

  [[nodiscard]] Message list_wrong_cards(const fault::WrongCards& f) const {
    std::vector<std::string> unused;
    unused.reserve(f.unused.size());
    for (const Card card : f.unused) unused.push_back(card.to_string());
    if (!f.surplus) return {Finding::unused, std::move(unused)};
    const auto& [value, used, dealt, is_digit] = *f.surplus;
    Message surplus(dealt == 0 ? Finding::not_dealt : Finding::overused,
                    is_digit ? brief(value) : as_typed(value), used, dealt);
    if (unused.empty()) return surplus;
    return {Finding::surplus_and_unused, std::move(surplus), std::move(unused)};
  }

  Message operator()(const fault::OutOfOrder& f) const {
    return {Finding::out_of_order, print_hand(f.cards)};
  }

  Message operator()(const fault::DivisionByZero& f) const {
    if (f.divisor.nodes().size() == 1) return Finding::division_by_zero;
    return {Finding::divisor_is_zero, excerpt(f.divisor)};
  }

  Message operator()(const fault::ForbiddenStep& f) const {
    if (allows(f.allowed.values, f.result)) {
      return {f.result.is_integer() ? Finding::step_too_large : Finding::step_terms_too_large,
              excerpt(f.step), shown(f.result), print_bound(f.allowed.max_step.value_or(0))};
    }
    Finding kind = Finding::step_negative;
    if (f.allowed.values == Values::whole) kind = Finding::step_not_whole;
    if (f.allowed.values == Values::whole_or_zero) kind = Finding::step_not_whole_or_zero;
    if (f.allowed.values == Values::integer) kind = Finding::step_not_integer;
    return {kind, excerpt(f.step), shown(f.result)};
  }

  Message operator()(const fault::NoValue& f) const {
    if (f.why == ArithmeticError::not_rational) return {Finding::not_rational, excerpt(f.step)};
    if (f.why == ArithmeticError::undefined) return {why_undefined(f.step), excerpt(f.step)};
    return {Finding::past_max_step, excerpt(f.step),
            print_bound(f.allowed.max_step.value_or(kLargestStep))};
  }

  Message operator()(const fault::WrongValue& f) const {
    const Rational excess = f.value - judgement.target;
    return {excess.sign() > 0 ? Finding::too_high : Finding::too_low, shown(f.value),
            shown(excess.abs()), shown(judgement.target)};
  }

  Message operator()(const fault::FalseClaim& f) const {
    return {Finding::false_claim, shown(judgement.target), abbreviate(f.claimed)};
  }

  Message operator()(const fault::NoStep&) const { return Finding::no_step; }
  Message operator()(const fault::LoneOperand&) const { return Finding::lone_operand; }
  Message operator()(const fault::TooManyOperands&) const { return Finding::too_many_operands; }
  Message operator()(const fault::TooManyArrangements&) const {
    return Finding::too_many_arrangements;
  }
  Message operator()(const fault::TooManyReadings&) const { return Finding::too_many_readings; }

  Message operator()(const fault::MissingOperand& f) const {
    return {f.used_up ? Finding::operand_used_up : Finding::operand_missing, as_typed(f.operand),
            print_values(f.left)};
  }

  Message operator()(const fault::OperandsOutOfOrder& f) const {
    return {f.use == Use::all ? Finding::not_neighbours : Finding::operands_out_of_order,
            print_values(f.left)};
  }

  Message operator()(const fault::FalseStep& f) const {
    if (!f.is_rounded && without_spaces(f.worked) == brief(f.value)) {
      return {Finding::false_fraction, abbreviate(f.worked), abbreviate(f.claimed)};
    }
    return {f.is_rounded ? Finding::rounded_step : Finding::false_step, abbreviate(f.worked),
            shown(f.value), abbreviate(f.claimed)};
  }
  Message operator()(const fault::RunningEquals& f) const {
    return {Finding::running_equals, abbreviate(f.left), abbreviate(f.right),
            abbreviate(f.steps, 120)};
  }
  Message operator()(const fault::NotDigits&) const { return Finding::not_digits; }
  Message operator()(const fault::BadNumeral& f) const {
    if (!f.needed) return {Finding::bad_numeral, f.digits};
    return {Finding::admitted_by, Finding::numeral_forbidden, f.needed->to_string()};
  }
  Message operator()(const fault::LeftOver& f) const {
    return {Finding::left_over, print_values(f.left)};
  }
};

}  // namespace

Message explain(const Judgement& judgement) {
  if (!judgement.fault) {
    return judgement.value
               ? Message(Finding::makes_target, shown(*judgement.value))
               : with_scope({Finding::truly_no_way, shown(judgement.target)}, judgement.scope);
  }
  Message why = std::visit(Explainer{judgement}, *judgement.fault);
  if (judgement.choice) {
    return {Finding::in_choice, abbreviate(judgement.choice->in(judgement.answer)), std::move(why)};
  }
  if (judgement.step == 0) return why;
  return {Finding::in_step, judgement.step, std::move(why)};
}

}  // namespace make24
