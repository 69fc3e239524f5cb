#include "verify/match_cards.hpp"

#include <algorithm>
#include <bitset>
#include <unordered_set>

#include "eval/evaluate.hpp"
#include "eval/rules/numerals.hpp"

namespace make24 {
namespace {

/// The runs of cards that a number may stand for, from the likeliest.
std::vector<Hand> readings_of(const Tree& tree, const Node& number, const Rules& rules) {
  std::vector<Hand> readings;
  const std::string digits = joinable_digits(tree, number);
  for (const std::string_view spelling : spellings_of(digits, rules))
    readings.push_back(cards_in(spelling));
  // A card such as 12 can be spent in no other way, but the 4 of `4.0` can.
  if (const std::optional<Card> card = value_of(tree, number).to_card())
    readings.insert(is_digit_card(*card) ? readings.end() : readings.begin(), Hand{*card});
  return readings;
}

/// A hand, and which of its cards are spent.
struct Spending {
  const Hand* hand;
  std::bitset<kLargestHand> spent;
  std::size_t next = 0;  ///< where the cards keep their order, the first that may still be taken

  /// Takes the first free card of each value, or nothing unless there are all.
  std::optional<std::vector<std::size_t>> take(const Hand& wanted, bool in_order) {
    Spending after = *this;
    std::vector<std::size_t> places;
    for (const Card card : wanted) {
      std::size_t at = in_order ? after.next : 0;
      while (at < hand->size() && (after.spent[at] || (*hand)[at] != card)) ++at;
      if (at == hand->size()) return std::nullopt;
      after.spent[at] = true;
      after.next = at + 1;
      places.push_back(at);
    }
    *this = after;
    return places;
  }
};

class CardMatcher {
 public:
  CardMatcher(const Tree& tree, const Rules& rules) : rules_(rules) {
    for (const Node& node : tree.nodes()) {
      if (node.is_leaf()) readings_.push_back(readings_of(tree, node, rules));
    }
    tried_.resize(readings_.size());
  }

  /// Extends `places` to every number.
  bool complete(CardPlaces& places, const Spending& before) {
    const std::size_t number = places.size();
    if (number == readings_.size())
      return rules_.use == Use::some || before.spent.count() == before.hand->size();
    if (!tried_[number].insert(before.spent).second || ++tries_ > kMostTries) return false;
    for (const Hand& reading : readings_[number]) {
      Spending after = before;
      std::optional<std::vector<std::size_t>> taken = after.take(reading, rules_.keep_order);
      if (!taken) continue;
      places.push_back(std::move(*taken));
      if (complete(places, after)) return true;
      places.pop_back();
    }
    return false;
  }

  [[nodiscard]] bool gave_up() const { return tries_ > kMostTries; }

 private:
  /// Only a long hand, with many cards that others spell, comes near it.
  static constexpr std::size_t kMostTries = 20'000;

  const Rules& rules_;
  std::vector<std::vector<Hand>> readings_;
  std::vector<std::unordered_set<std::bitset<kLargestHand>>> tried_;
  std::size_t tries_ = 0;
};

}  // namespace

CardMatch match_cards(const Tree& tree, const Hand& cards, const Rules& rules) {
  if (tree.count_numbers() > cards.size()) return {};
  CardPlaces places;
  CardMatcher matcher(tree, rules);
  if (!matcher.complete(places, {&cards})) return {.gave_up = matcher.gave_up()};
  return {std::move(places)};
}

Mismatch find_mismatch(const Tree& tree, const Hand& cards, const Rules& rules) {
  const auto count_in = [](const Hand& hand, Card card) {
    return static_cast<std::size_t>(std::ranges::count(hand, card));
  };
  const auto is_dealt = [&](Card card) { return count_in(cards, card) > 0; };
  Mismatch mismatch;
  Spending spending{&cards};
  Hand used;
  Hand lacking;
  for (const Node& node : tree.nodes()) {
    if (!node.is_leaf()) continue;
    const std::vector<Hand> readings = readings_of(tree, node, rules);
    auto reading = std::ranges::find_if(
        readings, [&](const Hand& each) { return spending.take(each, false).has_value(); });
    if (reading == readings.end()) {
      reading = std::ranges::find_if(
          readings, [&](const Hand& each) { return std::ranges::all_of(each, is_dealt); });
      if (mismatch.number == nullptr) {
        mismatch.number = &node;
        if (reading != readings.end()) lacking = *reading;
      }
    }
    if (reading != readings.end()) used.insert(used.end(), reading->begin(), reading->end());
  }

  if (mismatch.number != nullptr) mismatch.wrong.surplus = {value_of(tree, *mismatch.number), 1, 0};
  for (const Card card : lacking) {
    spending.take({card}, false);
    if (count_in(used, card) > count_in(cards, card))
      mismatch.wrong.surplus = {card, count_in(used, card), count_in(cards, card), true};
  }
  for (std::size_t at = 0; rules.use == Use::all && at < cards.size(); ++at) {
    if (!spending.spent[at]) mismatch.wrong.unused.push_back(cards[at]);
  }
  return mismatch;
}

}  // namespace make24
