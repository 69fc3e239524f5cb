#include "verify/check_cards.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <bitset>

#include "ast/print.hpp"
#include "eval/evaluate.hpp"
#include "verify/verdict.hpp"

namespace make24 {
namespace {

using Taken = std::bitset<kLargestHand>;

/// `3.0` is the card 3, and `2.5` is no card.
std::optional<Card> as_card(const Tree& tree, const Node& node) {
  if (node.kind == NodeKind::integer) return node.number;
  if (node.kind != NodeKind::decimal) return std::nullopt;
  return value_of(tree, node).to_integer();
}

bool take(std::optional<Card> card, const Hand& cards, Taken& taken) {
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (cards[i] == card && !taken[i]) {
      taken[i] = true;
      return true;
    }
  }
  return false;
}

std::string describe_surplus(const Tree& tree, const Node& number, const Hand& cards) {
  const std::optional<Card> card = as_card(tree, number);
  const auto dealt = card ? std::ranges::count(cards, *card) : 0;
  if (!card || dealt == 0) return brief(value_of(tree, number)) + " is not in the hand";
  const auto used = std::ranges::count_if(
      tree.nodes(), [&](const Node& node) { return as_card(tree, node) == card; });
  return fmt::format("{} is used {} times, and the hand has {}", *card, used, dealt);
}

void append_unused(std::string& message, const Hand& cards, const Taken& taken) {
  const std::size_t unused = cards.size() - taken.count();
  std::size_t listed = 0;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (taken[i]) continue;
    if (listed++ > 0) message += listed == unused ? " and " : ", ";
    append_integer(message, cards[i]);
  }
  message += unused == 1 ? " is not used" : " are not used";
}

/// The first number that cannot follow those before it in the hand's order.
const Node* first_out_of_order(const Tree& tree, const Hand& cards) {
  auto next = cards.begin();
  for (const Node& node : tree.nodes()) {
    if (!node.is_number()) continue;
    next = std::find(next, cards.end(), as_card(tree, node));
    if (next == cards.end()) return &node;
    ++next;
  }
  return nullptr;
}

}  // namespace

std::optional<CardFault> check_cards(const Tree& tree, const Hand& cards, const Rules& rules) {
  Taken taken;
  const Node* surplus = nullptr;
  for (const Node& node : tree.nodes()) {
    if (node.is_number() && !take(as_card(tree, node), cards, taken) && surplus == nullptr) {
      surplus = &node;
    }
  }

  CardFault fault;
  if (surplus != nullptr) fault = {describe_surplus(tree, *surplus, cards), surplus->span};
  if (rules.use == Use::all && taken.count() < cards.size()) {
    if (surplus != nullptr) fault.message += "; ";
    append_unused(fault.message, cards, taken);
  }
  if (!fault.message.empty()) return fault;

  if (const Node* stray = rules.keep_order ? first_out_of_order(tree, cards) : nullptr) {
    return CardFault{"the cards must stay in the order " + print_hand(cards), stray->span};
  }
  return std::nullopt;
}

}  // namespace make24
