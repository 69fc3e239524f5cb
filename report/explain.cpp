#include "report/explain.hpp"

#include "report/shown.hpp"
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

/// Chooses the sentence for each kind of fault.
struct Explainer {
  const Judgement& judgement;

  /// The number that has the fault, as the writer spelt it.
  [[nodiscard]] std::string as_typed(const Rational& value) const {
    return judgement.place ? abbreviate(judgement.place->in(judgement.answer)) : brief(value);
  }

  Message operator()(const fault::Unread& f) const { return f.why; }
  Message operator()(const fault::Unparsed& f) const { return describe(f.error, judgement.answer); }

  Message operator()(const fault::NoAnswer& f) const {
    switch (f.mode) {
      case Extract::tag: return Finding::no_tag;
      case Extract::boxed: return Finding::no_box;
      case Extract::marker: return Finding::no_marker;
      default: return Finding::no_answer;
    }
  }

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
    if (!is_extended(f.op) || !judgement.place)
      return {Finding::forbidden_operator, f.op, f.allowed.to_string()};
    return {Finding::extended_operator, judgement.place->in(judgement.answer),
            column_of(judgement.answer, *judgement.place), f.op};
  }

  Message operator()(const fault::ForbiddenNegation& f) const { return f.why; }

  Message operator()(const fault::WrongCards& f) const {
    std::vector<std::string> unused;
    unused.reserve(f.unused.size());
    for (const Card card : f.unused) unused.push_back(card.to_string());
    if (!f.surplus) return {Finding::unused, std::move(unused)};
    const auto& [value, used, dealt] = *f.surplus;
    Message surplus(dealt == 0 ? Finding::not_dealt : Finding::overused, as_typed(value), used,
                    dealt);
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
              excerpt(f.step), shown(f.result), f.allowed.max_step.value_or(0)};
    }
    Finding kind = Finding::step_negative;
    if (f.allowed.values == Values::whole) kind = Finding::step_not_whole;
    if (f.allowed.values == Values::whole_or_zero) kind = Finding::step_not_whole_or_zero;
    if (f.allowed.values == Values::integer) kind = Finding::step_not_integer;
    return {kind, excerpt(f.step), shown(f.result)};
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
  Message operator()(const fault::LeftOver& f) const {
    return {Finding::left_over, print_values(f.left)};
  }
};

}  // namespace

Message explain(const Judgement& judgement) {
  if (!judgement.fault) {
    return judgement.value ? Message(Finding::makes_target, shown(*judgement.value))
                           : Message(Finding::truly_no_way, shown(judgement.target));
  }
  Message why = std::visit(Explainer{judgement}, *judgement.fault);
  if (judgement.choice) {
    return {Finding::in_choice, abbreviate(judgement.choice->in(judgement.answer)), std::move(why)};
  }
  if (judgement.step == 0) return why;
  return {Finding::in_step, judgement.step, std::move(why)};
}

}  // namespace make24
