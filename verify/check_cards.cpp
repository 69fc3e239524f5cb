#include "verify/check_cards.hpp"

#include <algorithm>
#include <bitset>

#include "eval/evaluate.hpp"
#include "verify/verdict.hpp"

namespace make24 {
namespace {

using Taken = std::bitset<kLargestHand>;

constexpr Card kNoCard = kLargestCard + 1;

/// `3.0` is the card 3, and `2.5` is no card.
Card as_card(const Tree& tree, const Node& node) {
  if (node.kind == NodeKind::integer) return node.number;
  if (node.kind != NodeKind::decimal) return kNoCard;
  return value_of(tree, node).to_integer().value_or(kNoCard);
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

void write_surplus(TextWriter& out, const Tree& tree, const Node& number, const Hand& cards) {
  const Card card = as_card(tree, number);
  const std::uint64_t dealt = std::ranges::count(cards, card);
  if (dealt == 0) {
    out << value_of(tree, number) << " is not in the hand";
    return;
  }
  const std::uint64_t used = std::ranges::count_if(
      tree.nodes(), [&](const Node& node) { return as_card(tree, node) == card; });
  out << card << " is used " << used << " times, and the hand has " << dealt;
}

void write_unused(TextWriter& out, const Hand& cards, const Taken& taken, std::size_t unused) {
  std::size_t listed = 0;
  for (std::size_t i = 0; i < cards.size(); ++i) {
    if (taken[i]) continue;
    if (listed++ > 0) out << (listed == unused ? " and " : ", ");
    out << cards[i];
  }
  out << (unused == 1 ? " is not used" : " are not used");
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
  std::size_t unused = cards.size();
  for (const Node& node : tree.nodes()) {
    if (!node.is_number()) continue;
    if (take(as_card(tree, node), cards, taken)) {
      --unused;
    } else if (surplus == nullptr) {
      surplus = &node;
    }
  }

  const bool some_missing = rules.use == Use::all && unused > 0;
  if (surplus != nullptr || some_missing) {
    CardFault fault;
    TextWriter out(fault.message);
    if (surplus != nullptr) {
      write_surplus(out, tree, *surplus, cards);
      fault.place = surplus->span;
      if (some_missing) out << "; ";
    }
    if (some_missing) write_unused(out, cards, taken, unused);
    out.flush();
    return fault;
  }
  if (const Node* stray = rules.keep_order ? first_out_of_order(tree, cards) : nullptr) {
    return CardFault{"the cards must stay in the order " + print_hand(cards), stray->span};
  }
  return std::nullopt;
}

}  // namespace make24
