// difficulty = log2(1 + 1 / ease). Ease adds up the solution trees for each order of the cards, a
// tree counting for less the larger its steps' results and the more it divides.
#include "solver/puzzles/difficulty.hpp"

#include <cmath>

#include "eval/evaluate.hpp"
#include "solver/classic/goal_memo.hpp"
#include "solver/general/general.hpp"
#include "solver/strategy.hpp"

namespace make24 {
namespace {

/// Beyond this many cards the trees are too many, and one solution stands for them all.
constexpr std::size_t kLargestSummed = 7;
/// The trees of a smaller hand have too little in common to be worth a memo.
constexpr std::size_t kLeastMemoised = 6;
constexpr unsigned kDivisionDiscount = 4;

// ---- Two roundings
//
// Links rest on the ease as a double, and worksheet codes on the ease in fixed point. Each orders
// some nearly equal puzzles differently, so neither can stand in for the other.

/// Seven cards have fewer than 2^32 trees, so with 46 binary places two parts' product fits.
using FixedPoint = __uint128_t;

/// The ease of a lone card.
template <typename Ease>
constexpr Ease kOneTree = std::is_same_v<Ease, FixedPoint> ? std::uint64_t{1} << 46U : 1;

std::uint64_t height_up_to(std::int64_t most, const Rational& value) {
  return static_cast<std::uint64_t>(std::min(height(value).to_integer().value_or(most), most));
}

/// Divides by the height to the power 3/4, by square roots, which round alike everywhere.
double discounted(double ease, const Rational& result) {
  const double root = std::sqrt(static_cast<double>(height_up_to(INT64_MAX, result)));
  return ease * (1 / (root * std::sqrt(root)));
}

/// Here each root has 16 binary places.
FixedPoint discounted(FixedPoint ease, const Rational& result) {
  const auto floor_root = [](std::uint64_t square) {
    auto root = static_cast<std::uint64_t>(std::sqrt(static_cast<double>(square))) + 1;
    while (root * root > square) --root;
    return root;
  };
  const std::uint64_t root = floor_root(height_up_to(INT32_MAX, result) << 32U);
  return (ease << 32U) / (FixedPoint{root} * floor_root(root << 16U));
}

// ---- The sum over all trees

/// Dividing by 1, or a number by itself, takes no thought.
template <typename Number>
bool is_real_division(Operator op, const Number& left, const Number& right) {
  return op == Operator::divide && !(left == right) && !(right == Number(Rational(1)));
}

/// Adds up the weights of all trees by which a group makes a goal.
template <typename Ease, typename Number>
class TreeWeigher {
 public:
  static Ease weigh(Search<Number>& search, Group& hand, const Number& goal) {
    if (!search.makes(hand, goal)) return 0;
    return TreeWeigher(search, hand).of_operand(hand, goal, nullptr);
  }

 private:
  TreeWeigher(Search<Number>& search, const Group& hand) : search_(search) {
    if (hand.size >= kLeastMemoised) memo_.emplace(search.meter().budget());
  }

  /// A value that is `listed` in a table keeps its weight there, for later hands too.
  Ease of_operand(Group& group, const Number& value, const Number* listed) {
    if (group.size == 1) return kOneTree<Ease>;
    if (!memo_) return of_last_steps(group, value);
    if (listed == nullptr)
      return memo_->of(group, value, [&](Ease& ease) { ease = of_last_steps(group, value); });
    Ease& ease = search_.template note<Ease>(group, listed);
    if (ease == 0) ease = of_last_steps(group, value);
    return ease;
  }

  Ease of_last_steps(Group& group, const Number& goal) {
    Ease sum = 0;
    const auto add = [&](const LastStep<Number>& step) {
      Ease ease = of_operand(*step.split.small, step.known, &step.known) *
                  of_operand(*step.split.large, step.other, step.listed_other) / kOneTree<Ease>;
      const bool known_is_left = step.move.known == KnownSide::left;
      if (is_real_division(step.move.op, known_is_left ? step.known : step.other,
                           known_is_left ? step.other : step.known)) {
        ease /= kDivisionDiscount;
      }
      sum += step.move.known == KnownSide::either ? 2 * ease : ease;
      return Flow::go_on;
    };
    // A goal that is not made weighs nothing, so it need not be ruled out first.
    const LastSteps wanted = memo_ ? LastSteps::all_possible : LastSteps::all;
    search_.each_last_step(group, goal, wanted, search_.rules().operators, add);
    return sum == 0 ? sum : discounted(sum, Rational(goal));
  }

  Search<Number>& search_;
  std::optional<GoalMemo<Number, Ease>> memo_;
};

template <typename Ease>
Ease for_one_order(Ease ease, const Selection& cards, const Rules& rules) {
  return rules.keep_order ? ease : ease / count_orders<Ease>(cards.values);
}

template <typename Ease>
Ease ease_of_all_solutions(const Puzzle& puzzle, Workspace& workspace) {
  const auto weigh = []<typename Number>(Search<Number>& search, Group& group, const Number& goal) {
    return TreeWeigher<Ease, Number>::weigh(search, group, goal);
  };
  Ease ease = 0;
  each_allowed_selection(puzzle.cards, workspace.rules(), [&](const Selection& some) {
    ease += for_one_order(workspace.with_search(some.values, puzzle.target, weigh), some,
                          workspace.rules());
    return Flow::go_on;
  });
  return ease;
}

// ---- Where a few trees stand for all

double weigh_steps(const Tree& solution) {
  double weight = 1;
  for (const Step& step : list_steps(solution)) {
    const double whole =
        is_real_division(step.op, step.left, step.right) ? 1.0 / kDivisionDiscount : 1;
    weight *= discounted(whole, step.result);
  }
  return weight;
}

double ease_of_one_solution(const Puzzle& puzzle, Workspace& workspace) {
  const Tree plan = find_plan_to_rate(values_of(puzzle.cards), puzzle.target, workspace).value();
  return weigh_steps(with_cards(plan, puzzle.cards));
}

/// Each point of rarity halves a tree's weight.
double ease_of_plain_solutions(const Puzzle& puzzle, Workspace& workspace) {
  double ease = 0;
  general::each_plain_solution(
      puzzle, workspace, [&](const Selection& some, const Tree& tree, general::Rarity rarity) {
        ease += for_one_order(std::ldexp(weigh_steps(tree), -rarity), some, workspace.rules());
      });
  return ease;
}

double ease_of(const Puzzle& puzzle, Workspace& workspace) {
  if (workspace.rules().are_general()) return ease_of_plain_solutions(puzzle, workspace);
  return puzzle.cards.size() <= kLargestSummed ? ease_of_all_solutions<double>(puzzle, workspace)
                                               : ease_of_one_solution(puzzle, workspace);
}

/// By repeated squaring, because std::log2 may round differently from one platform to the next.
double portable_log2(double value) {
  int exponent = 0;
  double mantissa = 2 * std::frexp(value, &exponent);
  double result = exponent - 1;
  for (int bit = 1; bit <= 16; ++bit) {
    mantissa *= mantissa;
    if (mantissa < 2) continue;
    mantissa /= 2;
    result += std::ldexp(1, -bit);
  }
  return result;
}

/// Roughly in the order in which pupils meet them. Any later extra follows these eight.
constexpr auto kExtrasByHardness = [] {
  std::array<Extra, kExtraNames.size()> extras{
      Extra::join,  Extra::negation,         Extra::sqrt,        Extra::power, Extra::factorial,
      Extra::point, Extra::double_factorial, Extra::zero_to_zero};
  for (std::size_t at = 8; at < extras.size(); ++at) extras[at] = static_cast<Extra>(at);
  return extras;
}();

}  // namespace

double difficulty(const Puzzle& puzzle, Workspace& workspace) {
  const double ease = ease_of(puzzle, workspace);
  return std::ceil(100 * portable_log2(1 + 1 / std::max(ease, 1e-300))) / 100;
}

HardnessRater::HardnessRater(const Rules& rules, Budget& budget) {
  Rules rung = with_four_operators(rules);
  rungs_.emplace_back(rung, budget);
  for (const Extra extra : kExtrasByHardness) {
    if (!rules.allows(extra)) continue;
    rung.extras.insert(extra);
    rungs_.emplace_back(rung, budget);
  }
}

std::optional<Hardness> HardnessRater::rate(const Puzzle& puzzle, unsigned worker) {
  for (std::size_t rung = 0; rung < rungs_.size(); ++rung) {
    Workspace& workspace = rungs_[rung].of(worker);
    if (!is_solvable(puzzle.cards, puzzle.target, workspace)) continue;
    if (rung == 0 && puzzle.cards.size() <= kLargestSummed)
      return Hardness{0, ~ease_of_all_solutions<FixedPoint>(puzzle, workspace)};
    std::uint64_t size = height_up_to(INT32_MAX, puzzle.target);
    for (const Card card : puzzle.cards) size += height_up_to(INT32_MAX, card);
    return Hardness{rung, size};
  }
  return std::nullopt;
}

}  // namespace make24
