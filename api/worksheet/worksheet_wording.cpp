#include "api/worksheet/worksheet_wording.hpp"

namespace make24 {
namespace {

Message rule_of_cards(const Rules& rules) {
  using enum WorksheetRule;
  std::string operators;
  for (const OperatorTraits& each : kBasicOperators) {
    if (!rules.operators.contains(each.op)) continue;
    operators.append(operators.empty() ? "" : "\u00A0").append(each.unicode);
  }
  if (rules.use == Use::all) return {rules.keep_order ? all_cards_in_order : all_cards, operators};
  return {rules.keep_order ? some_cards_in_order : some_cards, operators};
}

WorksheetRule rule_of_steps(Values values) {
  switch (values) {
    case Values::rational: break;
    case Values::nonnegative: return WorksheetRule::nonnegative_steps;
    case Values::whole: return WorksheetRule::whole_steps;
    case Values::whole_or_zero: return WorksheetRule::whole_or_zero_steps;
    case Values::integer: return WorksheetRule::integer_steps;
  }
  return WorksheetRule::any_steps;
}

std::vector<Message> list_extras(const Rules& rules) {
  std::vector<Message> phrases;
  for (std::size_t each = 0; each < kExtraNames.size(); ++each) {
    if (const auto extra = static_cast<Extra>(each); rules.allows(extra))
      phrases.emplace_back(extra);
  }
  return phrases;
}

}  // namespace

std::vector<Message> describe_rules(const WorksheetPlan& plan) {
  using enum WorksheetRule;
  const Game& game = plan.game;
  const Rules& rules = game.rules;
  std::vector<Message> sentences;
  if (game.targets) {
    sentences.emplace_back(plan.hand ? make_targets_from_hand : make_targets);
  } else {
    sentences.emplace_back(make_target, game.target.to_string());
  }
  sentences.push_back(rule_of_cards(rules));
  if (rules.are_general()) sentences.emplace_back(also_allowed, list_extras(rules));
  if (rules.allows(Extra::power)) sentences.emplace_back(exponents_are_cards);
  sentences.emplace_back(rule_of_steps(rules.values));
  if (rules.max_step) {
    const bool has_fractions = allows(rules.values, Rational(1) / 2);
    sentences.emplace_back(has_fractions ? max_step_of_fractions : max_step, *rules.max_step);
  }
  // The judge also refuses a sign wherever one could help.
  const bool may_negate =
      rules.allows(Extra::negation) || (rules.negation && rules.signs_can_move());
  if (!may_negate && allows(rules.values, -1)) sentences.emplace_back(no_negation);
  if (plan.level == WorksheetLevel::rising) sentences.emplace_back(rising);
  return sentences;
}

}  // namespace make24
