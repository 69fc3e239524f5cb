#include "solver/listing/mental_cost.hpp"

#include <algorithm>
#include <bit>

#include "eval/evaluate.hpp"

namespace make24 {
namespace {

constexpr std::uint32_t kStepCost = 12;
constexpr std::uint32_t kSubtractionCost = 2;
/// People count on from the larger number: `400 + 50 + 3`.
constexpr std::uint32_t kSmallerFirstCost = 2;
constexpr std::uint32_t kDivisionCost = 4;
constexpr std::uint32_t kNegativeCost = 20;
constexpr std::uint32_t kFractionCost = 60;
/// 400 and 450 are easy to keep in mind, for their size.
constexpr std::uint32_t kRoundRelief = 6;
/// For passing the comfortable size, and again for each unit of `bulk` beyond it.
constexpr std::uint32_t kDetourCost = 6;

constexpr std::uint64_t kLeastComfortable = 30;
constexpr std::uint64_t kTimesTable = 12;

/// The larger of a number's terms.
std::uint64_t magnitude(const Rational& value) {
  const std::optional<Rational::Terms> terms = value.terms();
  if (!terms) return INT64_MAX;
  return value.is_zero() ? 0 : terms->size();
}

/// About two units for each doubling: 5 for 4, 10 for 24 and 14 for 100.
std::uint32_t bulk(std::uint64_t number) {
  return static_cast<std::uint32_t>(number <= UINT32_MAX ? std::bit_width(number * number)
                                                         : 2 * std::bit_width(number));
}

/// The smaller factor sets the work, which triples outside the tables that people know.
std::uint32_t product_cost(std::uint64_t a, std::uint64_t b) {
  const auto [smaller, larger] = std::minmax(a, b);
  if (smaller <= 1) return 0;
  const bool is_round = larger <= 100 && (larger % 10 == 0 || larger % 25 == 0);
  const bool known =
      smaller == 10 || (smaller <= kTimesTable && (larger <= kTimesTable || is_round));
  return (known ? 1 : 3) * bulk(smaller);
}

std::uint32_t operation_cost(std::uint64_t left, Operator op, std::uint64_t right,
                             std::uint64_t result) {
  using enum Operator;
  if (op == add) return left == 0 ? 0 : bulk(right) + (right > left ? kSmallerFirstCost : 0);
  if (op == subtract) return kSubtractionCost + (result == 0 ? 0 : bulk(std::min(left, right)));
  if (op == multiply) return product_cost(left, right);
  if (op == divide) {
    const bool is_obvious = result <= 1 || right == 1;
    return kDivisionCost + (is_obvious ? 0 : bulk(right) + product_cost(right, result));
  }
  // Any other operator's small cases are known by heart, and its large ones are not.
  return 2 * bulk(std::max({left, right, result}));
}

}  // namespace

MentalCost::MentalCost(const Puzzle& puzzle) {
  const std::uint64_t target = magnitude(puzzle.target);
  comfortable_ = std::max(kLeastComfortable, target + target / 4);
  for (const Card card : puzzle.cards) comfortable_ = std::max(comfortable_, magnitude(card));
}

std::uint32_t MentalCost::of_step(const Rational& left, Operator op, const Rational& right,
                                  const Rational& result) const {
  const std::uint64_t size = magnitude(result);
  std::uint32_t cost =
      kStepCost + bulk(size) + operation_cost(magnitude(left), op, magnitude(right), size);
  if (size >= 50 && size % 25 == 0) cost -= kRoundRelief;
  if (size > comfortable_) cost += kDetourCost * (1 + bulk(size) - bulk(comfortable_));
  if (result.sign() < 0) cost += kNegativeCost;
  if (!result.is_integer()) cost += kFractionCost;
  return cost;
}

std::uint32_t MentalCost::of_solution(const Tree& tree) const {
  std::uint32_t cost = 0;
  for (const Step& step : list_steps(tree))
    cost += of_step(step.left, step.op, step.right, step.result);
  return cost;
}

}  // namespace make24
