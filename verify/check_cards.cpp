#include "verify/check_cards.hpp"

#include <algorithm>
#include <bitset>

#include "eval/evaluate.hpp"
#include "eval/rules/numerals.hpp"
#include "verify/match_cards.hpp"

namespace make24 {
namespace {

using Taken = std::bitset<kLargestHand>;

constexpr Card kNoCard = kLargestCard + 1;

/// `3.0` is the card 3, and `2.5` the card 5/2.
[[gnu::always_inline]] inline Card as_card(const Tree& tree, const Node& node) {
  if (node.kind == NodeKind::integer) return std::min(node.integer(), kNoCard.rank());
  return node.is_leaf() ? value_of(tree, node).to_card().value_or(kNoCard) : kNoCard;
}

bool take(Card card, const Hand& cards, Taken& taken) {
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (cards[i] == card && !taken[i]) {
      taken[i] = true;
      return true;
    }
  }
  return false;
}

fault::WrongCards::Surplus count_surplus(const Tree& tree, const Node& number, const Hand& cards) {
  const Card card = as_card(tree, number);
  const auto is_same = [&](const Node& node) { return as_card(tree, node) == card; };
  return {value_of(tree, number),
          static_cast<std::size_t>(std::ranges::count_if(tree.nodes(), is_same)),
          static_cast<std::size_t>(std::ranges::count(cards, card))};
}

/// The first number that cannot follow those before it in the hand's order.
const Node* first_out_of_order(const Tree& tree, const Hand& cards) {
  auto next = cards.begin();
  for (const Node& node : tree.nodes()) {
    if (!node.is_leaf()) continue;
    next = std::find(next, cards.end(), as_card(tree, node));
    if (next == cards.end()) return &node;
    ++next;
  }
  return nullptr;
}

/// What the rules would have to allow for `number` to be written with the cards that are `unused`.
Extras needed_to_write(const Tree& tree, const Node& number, Hand unused, const Rules& rules) {
  if (unused.empty()) return {};
  std::string digits =
      number.kind == NodeKind::decimal ? tree.digits(number) : joinable_digits(tree, number);
  if (digits.starts_with("0.")) digits.erase(0, 1);
  for (const char digit : digits) {
    if (digit == '.') continue;
    const auto card = std::ranges::find(unused, Card(digit - '0'));
    if (card == unused.end()) return {};
    unused.erase(card);
  }
  return extras_for(digits).value_or(Extras{}).without(rules.extras);
}

bool reject_numerals(Judgement& judgement, const Tree& tree, const Hand& cards, Rules rules) {
  const CardMatch match = match_cards(tree, cards, rules);
  if (match.places) return false;
  if (match.gave_up) return judgement.reject(fault::TooManyReadings{});
  if (std::exchange(rules.keep_order, false) && match_cards(tree, cards, rules).places)
    return judgement.reject(fault::OutOfOrder{.cards = cards});
  auto [wrong, number] = find_mismatch(tree, cards, rules);
  if (number == nullptr) return judgement.reject(std::move(wrong));
  wrong.needed = needed_to_write(tree, *number, wrong.unused, rules);
  return judgement.reject(std::move(wrong), number->span);
}

}  // namespace

bool reject_cards(Judgement& judgement, const Tree& tree, const Hand& cards, const Rules& rules) {
  if (spells_numbers(rules)) return reject_numerals(judgement, tree, cards, rules);
  Taken taken;
  const Node* surplus = nullptr;
  std::size_t unused = cards.size();
  for (const Node& node : tree.nodes()) {
    if (!node.is_leaf()) continue;
    if (take(as_card(tree, node), cards, taken)) {
      --unused;
    } else if (surplus == nullptr) {
      surplus = &node;
    }
  }

  const bool some_missing = rules.use == Use::all && unused > 0;
  if (surplus != nullptr || some_missing) {
    fault::WrongCards wrong;
    for (std::size_t i = 0; some_missing && i < cards.size(); ++i) {
      if (!taken[i]) wrong.unused.push_back(cards[i]);
    }
    if (surplus == nullptr) return judgement.reject(std::move(wrong));
    wrong.surplus = count_surplus(tree, *surplus, cards);
    // A lone number is more likely a hand or a result.
    if (tree.nodes().size() > 1 && (unused > 1 || surplus->kind == NodeKind::decimal))
      wrong.needed = needed_to_write(tree, *surplus, wrong.unused, rules);
    return judgement.reject(std::move(wrong), surplus->span);
  }
  const Node* stray = rules.keep_order ? first_out_of_order(tree, cards) : nullptr;
  return stray != nullptr && judgement.reject(fault::OutOfOrder{.cards = cards}, stray->span);
}

}  // namespace make24
