// Sets of intervals that are sure to hold some exact values. Doubles only ever say "no" here: every
// bound is moved outward by far more than its rounding can have moved it inward.
#pragma once

#include <algorithm>
#include <cmath>
#include <vector>

#include "solver/classic/moves.hpp"
#include "support/work/budget.hpp"

namespace make24 {

/// Within a factor of 1 ± 2^-42 of a value whose height is below 2^1000.
double estimate(const Rational& value);

/// Whether sums, products and quotients of values up to this height stay in the range of doubles.
bool fits_windows(const Rational& height);

struct Window {
  static constexpr double kMargin = 0x1p-40;
  static constexpr double kEndless = 0x1p500;

  /// For ends that are each an estimate, or a product or quotient of two, in either order.
  static Window between(double a, double b) {
    const double low = std::min(a, b);
    const double high = std::max(a, b);
    return {low * (1 - std::copysign(kMargin, low)), high * (1 + std::copysign(kMargin, high))};
  }
  static Window around(double value) { return between(value, value); }

  /// A sum may cancel, so its error is measured against its terms.
  [[nodiscard]] Window plus(double term) const {
    return {low + term - kMargin * (std::abs(low) + std::abs(term)),
            high + term + kMargin * (std::abs(high) + std::abs(term))};
  }
  [[nodiscard]] Window negated() const { return {-high, -low}; }

  double low;
  double high;
};

/// As `backward`: calls `take(window)` with windows for the other operand, if the step is to land
/// in `goal`.
template <typename Taker>
void backward_windows(OperatorSet ops, double known, KnownSide position, Window goal, Taker take) {
  using enum Operator;
  const bool left = position != KnownSide::right;
  const bool right = position != KnownSide::left;
  const bool holds_zero = goal.low <= 0 && goal.high >= 0;
  if (ops.contains(add)) take(goal.plus(-known));
  if (ops.contains(subtract) && right) take(goal.plus(known));
  if (ops.contains(subtract) && left) take(goal.negated().plus(known));
  if (known == 0) {
    if (ops.contains(multiply) && holds_zero) take(Window{0, 0});
    return;
  }
  if (ops.contains(multiply)) take(Window::between(goal.low / known, goal.high / known));
  if (!ops.contains(divide)) return;
  if (right) take(Window::between(goal.low * known, goal.high * known));
  if (!left) return;
  if (!holds_zero) return take(Window::between(known / goal.low, known / goal.high));
  for (const double end : {goal.low, goal.high}) {
    if (end != 0) take(Window::between(known / end, std::copysign(Window::kEndless, known / end)));
  }
}

class Windows {
 public:
  void clear() { list_.clear(); }
  /// Leaves out what no step under these rules can be.
  void add(Window window, Values values, Reservation& memory);
  /// Sorts and merges them. The functions below need that.
  void settle();

  [[nodiscard]] const std::vector<Window>& list() const { return list_; }

  [[nodiscard]] bool overlap(Window other) const {
    if (list_.empty()) return false;
    // A binary search with no branch to mispredict.
    const Window* first = list_.data();
    for (std::size_t count = list_.size(); count > 1; count -= count / 2) {
      first += first[count / 2].low <= other.high ? count / 2 : 0;
    }
    return std::max(first->low, other.low) <= std::min(first->high, other.high);
  }

 private:
  std::vector<Window> list_;
};

}  // namespace make24
