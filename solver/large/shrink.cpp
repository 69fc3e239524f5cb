#include "solver/large/shrink.hpp"

#include <algorithm>
#include <tuple>

namespace make24 {
namespace {

/// A few cards reach most targets up to about here, and cope with a card of about this size.
constexpr int kEasyTarget = 100;
constexpr int kEasyCard = 30;

/// How hard a number is to work with. A fraction is far harder than its size suggests.
Rational awkwardness(const Rational& value) {
  return value.is_integer() ? height(value) : height(value) * value.denominator() * 8;
}

struct Candidate {
  std::size_t at;
  KnownSide position;
};

/// The cards that could be the last one joined to all the rest; of many, a sample.
std::vector<Candidate> outer_cards(std::size_t count, const Rules& rules, Random& random) {
  if (rules.keep_order) return {{0, KnownSide::left}, {count - 1, KnownSide::right}};
  std::vector<Candidate> sample(8);
  for (Candidate& each : sample) each = {random.index(count), KnownSide::either};
  return sample;
}

}  // namespace

std::optional<ShrunkPuzzle> ShrunkPuzzle::from(std::span<const Rational> cards,
                                               const Rational& target, std::size_t size,
                                               const Rules& rules, Random& random, Meter& meter) {
  if (!allows(rules.steps(), target)) return std::nullopt;
  ShrunkPuzzle puzzle;
  puzzle.values_.assign(cards.begin(), cards.end());
  for (std::size_t at = 0; at < cards.size(); ++at) puzzle.plans_.push_back(Tree::hole(at));
  puzzle.target_ = target;
  while (puzzle.values_.size() > size) {
    const bool hard_target = awkwardness(puzzle.target_) > kEasyTarget;
    meter.spend(kEffortPerPair<Rational> * (hard_target ? 400 : puzzle.values_.size()));
    if (!(hard_target && puzzle.peel(rules, random)) && !puzzle.merge(rules, random)) {
      return std::nullopt;
    }
  }
  return puzzle;
}

/// Takes a card off the target, if this step or the next can at least halve it.
bool ShrunkPuzzle::peel(const Rules& rules, Random& random) {
  const std::vector<Candidate> candidates = outer_cards(values_.size(), rules, random);
  const auto for_all_needs = [&](const Rational& goal, std::size_t spent, auto take) {
    for (const Candidate card : candidates) {
      if (card.at == spent) continue;
      backward(rules.operators, values_[card.at], card.position, goal,
               [&](const Rational& need, Join move) {
                 if (allows(rules.steps(), need)) take(need, move, card.at);
                 return Flow::go_on;
               });
    }
  };

  Rational best = awkwardness(target_);
  std::optional<std::tuple<Rational, Join, std::size_t>> choice;
  for_all_needs(target_, values_.size(), [&](const Rational& need, Join move, std::size_t at) {
    // Spending one card is better than spending two.
    Rational score = awkwardness(need) * 2;
    const auto look_ahead = [&](const Rational& next, Join, std::size_t) {
      score = std::min(score, awkwardness(next) * 3);
    };
    if (need.is_integer()) for_all_needs(need, at, look_ahead);
    if (score <= best) {
      best = score;
      choice = {need, move, at};
    }
  });
  if (!choice) return false;
  const auto& [need, move, at] = *choice;
  target_ = need;
  peeled_.push_back({move, plans_[at]});
  remove(at);
  return true;
}

/// Joins the most awkward value, or a random one if none is, with the partner and operator that
/// come nearest to a random small number.
bool ShrunkPuzzle::merge(const Rules& rules, Random& random) {
  std::size_t known = std::ranges::max_element(values_, {}, awkwardness) - values_.begin();
  if (awkwardness(values_[known]) <= kEasyCard) known = random.index(values_.size());
  const Rational ideal = 2 + random.below(12);

  Rational best;
  std::optional<std::tuple<Rational, Join, std::size_t>> choice;
  const std::size_t start = random.index(values_.size());
  for (std::size_t step = 0; step < values_.size() && !(choice && best.is_zero()); ++step) {
    const std::size_t other = (start + step) % values_.size();
    if (other == known || (rules.keep_order && other + 1 != known && other != known + 1)) continue;
    const KnownSide side = known < other ? KnownSide::left : KnownSide::right;
    forward(MoveRules(rules), values_[known], rules.keep_order ? side : KnownSide::either,
            values_[other], [&](const Rational& result, Join move) {
              const Rational score = (awkwardness(result) - ideal).abs();
              if (!choice || score < best) {
                best = score;
                choice = {result, move, other};
              }
              return Flow::go_on;
            });
  }
  if (!choice) return false;
  const auto& [result, move, other] = *choice;
  values_[known] = result;
  plans_[known] = join(move, plans_[known], plans_[other]);
  remove(other);
  return true;
}

void ShrunkPuzzle::remove(std::size_t at) {
  values_.erase(values_.begin() + static_cast<std::ptrdiff_t>(at));
  plans_.erase(plans_.begin() + static_cast<std::ptrdiff_t>(at));
}

Tree ShrunkPuzzle::restore(const Tree& plan) const {
  Tree whole = substitute(plan, plans_);
  for (auto step = peeled_.rbegin(); step != peeled_.rend(); ++step) {
    whole = join(step->move, step->known, whole);
  }
  return whole;
}

}  // namespace make24
