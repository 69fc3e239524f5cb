// Seeded puzzles under every combination of rules.
#pragma once

#include <algorithm>
#include <cstdlib>
#include <string>
#include <vector>

#include "ast/packed_tree.hpp"
#include "ast/print.hpp"
#include "eval/evaluate.hpp"
#include "eval/rules/rules.hpp"
#include "support/work/random.hpp"

namespace make24::testing {

/// `count` times MAKE24_TEST_SCALE, for a longer run.
inline int scaled(int count) {
  const char* scale = std::getenv("MAKE24_TEST_SCALE");
  return scale == nullptr ? count : count * std::stoi(scale);
}

inline std::vector<Rules> every_rules() {
  std::vector<Rules> all;
  for (unsigned bits = 1; bits < 1U << kBasicOperators.size(); ++bits) {
    OperatorSet operators;
    for (std::size_t i = 0; i < kBasicOperators.size(); ++i) {
      if ((bits >> i & 1U) != 0) operators.insert(kBasicOperators[i].op);
    }
    for (const Values values : {Values::rational, Values::nonnegative, Values::whole}) {
      for (unsigned flags = 0; flags < 8; ++flags) {
        all.push_back({operators, (flags & 1U) != 0 ? Use::some : Use::all, values,
                       (flags & 2U) != 0, (flags & 4U) != 0});
      }
    }
  }
  return all;
}

/// Rules with a largest step, or with values that need not be above zero to be whole.
inline Rules random_step_rules(Random& random) {
  static const std::vector<Rules> kAll = every_rules();
  Rules rules = kAll[random.index(kAll.size())];
  if (random.below(2) == 0) rules.operators = OperatorSet::basic();
  rules.values = static_cast<Values>(random.below(5));
  if (rules.values <= Values::whole || random.below(2) == 0) {
    rules.max_step = 1 + random.below(random.below(2) == 0 ? 8 : 40);
  }
  return rules;
}

/// Every combination of the other rules, and as many again that limit the steps.
inline std::vector<Rules> varied_rules() {
  std::vector<Rules> all = every_rules();
  Random random(0);
  for (std::size_t count = all.size(); count > 0; --count) all.push_back(random_step_rules(random));
  return all;
}

/// Rich in zeros, ones and repeats, with now and then a card too large for the quick arithmetic.
/// One hand in three may have negative cards and fractions, which often spell one another.
inline Hand random_hand(Random& random, std::size_t size) {
  const std::uint64_t range = random.below(2) == 0 ? 4 : 14;
  Hand cards(size);
  for (Card& card : cards) card = random.below(range);
  if (random.below(3) == 0) {
    for (Card& card : cards) {
      const Rational top = random.below(3) == 0 ? -Rational(card) : Rational(card);
      card = (top / (1 + random.below(2) * random.below(3))).to_card().value();
    }
  }
  if (random.below(10) == 0) cards[random.below(size)] = kLargestCard - random.below(2);
  return cards;
}

/// Mostly a value that the cards make under the loosest rules, so that both answers are common.
inline Rational random_target(Random& random, const Hand& cards, const Rules& rules) {
  if (random.below(4) == 0) return Rational(random.below(9)) - 2;
  std::vector<Rational> values(cards.begin(), cards.end());
  while (values.size() > 1) {
    const std::size_t at = random.below(values.size() - 1);
    Operator op = kBasicOperators[random.below(kBasicOperators.size())].op;
    if (!rules.operators.contains(op))
      op = kBasicOperators[random.below(kBasicOperators.size())].op;
    if (random.below(4) == 0) std::swap(values[at], values.back());
    const Outcome result = apply(op, values[at], values[at + 1]);
    values[at] = result ? *result : 0;
    values.erase(values.begin() + static_cast<std::ptrdiff_t>(at) + 1);
  }
  return values.front();
}

inline Puzzle random_puzzle(Random& random, std::size_t size, const Rules& rules) {
  Puzzle puzzle{random_hand(random, size), {}};
  puzzle.target = random_target(random, puzzle.cards, rules);
  return puzzle;
}

inline std::string text_of(const Tree& tree) { return print(tree, {.keep_tree = true}); }
inline std::string text_of(const PackedTree& tree) { return text_of(tree.unpack()); }

inline std::vector<std::string> texts_of(const std::vector<PackedTree>& trees) {
  std::vector<std::string> texts;
  texts.reserve(trees.size());
  for (const PackedTree& tree : trees) texts.push_back(text_of(tree));
  return texts;
}

inline std::string show(const Puzzle& puzzle, const Rules& rules) {
  return print_puzzle(puzzle) + " ops " + rules.operators.to_string() + " values " +
         std::to_string(static_cast<int>(rules.values)) + (rules.use == Use::some ? " some" : "") +
         (rules.keep_order ? " keep-order" : "") + (rules.negation ? "" : " no-negation") +
         (rules.max_step ? " max-step " + std::to_string(*rules.max_step) : "");
}

inline Hand one_to(std::size_t last) {
  Hand cards;
  while (cards.size() < last) cards.emplace_back(cards.size() + 1);
  return cards;
}

}  // namespace make24::testing
