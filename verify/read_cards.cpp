#include "verify/read_cards.hpp"

#include <algorithm>
#include <bitset>
#include <optional>
#include <vector>

#include "eval/evaluate.hpp"

namespace make24 {
namespace {

/// A run of nodes that may be one card. In postfix order every way to write a card is a run that
/// starts at a leaf: `2 neg`, `8 3 /`, `8 neg 3 /` or `8 3 / neg`.
struct Literal {
  Tree::Index begin;
  Tree::Index end;
  std::optional<Card> card;  ///< missing if it is too large for one
  /// For `9 * 8/3`, which was parsed as `9 8 * 3 /` and has the value of `9 (8/3) *`.
  std::optional<Tree::Index> product;
};

class CardReader {
 public:
  CardReader(const Tree& answer, const Hand& cards, bool spells = false)
      : answer_(answer), cards_(cards), spells_(spells) {}

  Flow each_reading(Tree::Index from, const std::function<Flow(const Tree&)>& visit) {
    const Tree::Index at = next_leaf(from);
    if (at > answer_.root()) return visit(build());
    for (const Literal& literal : literals_at(at)) {
      const bool is_numeral = spells_ && literal.end == at + 1;
      const std::optional<std::size_t> place = is_numeral ? std::nullopt : free_place(literal);
      if ((!place && !is_numeral) || chosen_.size() == cards_.size() || ++tries_ > kMostTries)
        continue;
      if (place) taken_[*place] = true;
      chosen_.push_back(literal);
      if (stops(each_reading(literal.end, visit))) return Flow::stop;
      chosen_.pop_back();
      if (place) taken_[*place] = false;
    }
    return Flow::go_on;
  }

  Tree likeliest() {
    for (Tree::Index at = next_leaf(0); at <= answer_.root(); at = next_leaf(chosen_.back().end)) {
      const std::vector<Literal> literals = literals_at(at);
      auto best = std::ranges::find_if(
          literals, [&](const Literal& each) { return free_place(each).has_value(); });
      if (best != literals.end()) {
        taken_[free_place(*best).value_or(0)] = true;
      } else {  // a card that is used too often
        best = std::ranges::find_if(literals, [&](const Literal& each) {
          return each.card && std::ranges::count(cards_, *each.card) > 0;
        });
      }
      chosen_.push_back(best != literals.end() ? *best : Literal{at, at + 1});
    }
    return build();
  }

  [[nodiscard]] bool gave_up() const { return tries_ > kMostTries; }

 private:
  /// Only a long hand with many cards that spell one another needs more than a few dozen.
  static constexpr std::size_t kMostTries = 20'000;

  [[nodiscard]] Tree::Index next_leaf(Tree::Index at) const {
    while (at <= answer_.root() && !answer_[at].is_leaf()) ++at;
    return at;
  }

  /// Steps past the node if it is this operator.
  bool skip(Tree::Index& at, Operator op) const {
    const bool found = at <= answer_.root() && answer_[at].is(op);
    if (found) ++at;
    return found;
  }

  /// The likeliest first.
  [[nodiscard]] std::vector<Literal> literals_at(Tree::Index first) const {
    std::vector<Literal> literals;
    Rational value = value_of(answer_, answer_[first]);
    literals.push_back({first, first + 1, value.to_card()});
    Tree::Index at = first + 1;
    if (skip(at, Operator::negate)) {
      value = -value;
      if (!value.is_zero()) literals.insert(literals.begin(), {first, at, value.to_card()});
    }

    const std::optional<Tree::Index> product =
        skip(at, Operator::multiply) ? std::optional(at - 1) : std::nullopt;
    if (at > answer_.root() || answer_[at].kind != NodeKind::integer ||
        answer_[first].kind != NodeKind::integer)
      return literals;
    const Node& bottom = answer_[at++];
    const bool negative_bottom = skip(at, Operator::negate);
    if (!skip(at, Operator::divide) || bottom.integer() == 0) return literals;
    value = (negative_bottom ? -value : value) / bottom.integer();
    if (value.is_integer()) return literals;  // `6/2` is no way to write the card 3

    // We print a card with no space around its slash, and a division with them.
    const bool is_tight = bottom.span.begin <= answer_[first].span.end + 1;
    const auto add = [&](const Rational& card) {
      literals.insert(is_tight ? literals.begin() : literals.end(),
                      {first, at, card.to_card(), product});
    };
    add(value);
    if (!product && skip(at, Operator::negate)) add(-value);
    return literals;
  }

  [[nodiscard]] std::optional<std::size_t> free_place(const Literal& literal) const {
    for (std::size_t place = 0; place < cards_.size(); ++place) {
      if (!taken_[place] && literal.card == cards_[place]) return place;
    }
    return std::nullopt;
  }

  [[nodiscard]] Span span_of(const Literal& literal) const {
    Span whole = answer_[literal.begin].span;
    for (Tree::Index at = literal.begin; at < literal.end; ++at) {
      if (at != literal.product) whole = hull(whole, answer_[at].span);
    }
    return whole;
  }

  [[nodiscard]] Tree build() const {
    Tree tree;
    auto literal = chosen_.begin();
    for (Tree::Index at = 0; at <= answer_.root();) {
      if (!answer_[at].is_leaf()) {
        tree.push_operation(answer_[at].op, answer_[at].span);
        ++at;
        continue;
      }
      if (literal->end == at + 1) {
        tree.push_subtree(answer_, at);
      } else {
        tree.push_card(literal->card.value_or(0), span_of(*literal));
      }
      if (const auto product = literal->product)
        tree.push_operation(Operator::multiply, answer_[*product].span);
      at = literal++->end;
    }
    return tree;
  }

  const Tree& answer_;
  const Hand& cards_;
  bool spells_;
  std::bitset<kLargestHand> taken_;
  std::vector<Literal> chosen_;
  std::size_t tries_ = 0;
};

}  // namespace

ReadingsEnd each_card_reading(const Tree& answer, const Hand& cards, bool spells,
                              const std::function<Flow(const Tree&)>& visit) {
  CardReader reader(answer, cards, spells);
  if (stops(reader.each_reading(0, visit))) return ReadingsEnd::stopped;
  return reader.gave_up() ? ReadingsEnd::too_many : ReadingsEnd::all_seen;
}

Tree likeliest_reading(const Tree& answer, const Hand& cards) {
  return CardReader(answer, cards).likeliest();
}

}  // namespace make24
