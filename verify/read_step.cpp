#include "verify/read_step.hpp"

#include <algorithm>

#include "eval/evaluate.hpp"
#include "eval/rules/numerals.hpp"
#include "grammar/limits.hpp"

namespace make24 {
namespace {

class StepReader {
 public:
  StepReader(const Tree& step, std::string_view text, bool spells,
             const CountOnTable& count_on_table)
      : step_(step), text_(text), spells_(spells), count_on_table_(count_on_table) {}

  /// The whole step is never one operand: `8/3` divides, even with 8/3 on the table.
  StepReading run() && {
    take_apart(step_.root());
    return std::move(reading_);
  }

 private:
  /// `3` or `-3`
  [[nodiscard]] std::optional<Operand> signed_number(Tree::Index at) const {
    const Node& node = step_[at];
    if (node.is_leaf()) return Operand{value_of(step_, node), node.span};
    const Node& number = step_[Tree::right(at)];
    if (!node.is(Operator::negate) || !number.is_leaf()) return std::nullopt;
    return Operand{-value_of(step_, number), hull(node.span, number.span)};
  }

  /// `6/2` is no way to write 3, or a step could name numbers that were never dealt.
  [[nodiscard]] std::optional<Operand> fraction(Tree::Index top, Tree::Index bottom) const {
    const std::optional<Operand> above = signed_number(top);
    const std::optional<Operand> below = signed_number(bottom);
    if (!above || !below) return std::nullopt;
    const Outcome value = apply(Operator::divide, above->value, below->value);
    if (!value || value->is_integer()) return std::nullopt;
    return Operand{*value, hull(above->span, below->span)};
  }

  /// `3`, `-3`, `8/3`, `-8/3` or `-(8/3)`
  [[nodiscard]] std::optional<Operand> literal(Tree::Index at) const {
    if (std::optional<Operand> number = signed_number(at)) return number;
    const bool negated = step_[at].is(Operator::negate);
    const Tree::Index slash = negated ? Tree::right(at) : at;
    if (!step_[slash].is(Operator::divide)) return std::nullopt;
    std::optional<Operand> operand = fraction(step_.left(slash), Tree::right(slash));
    if (operand && negated) operand->value = -operand->value;
    return operand;
  }

  /// The fraction that ends `5 * 24/5` or `6 / 1/4`, which the parser grouped from the left. After
  /// a division that changes the value, so spaces or another sign, as in `6÷1/4`, have to show it.
  [[nodiscard]] std::optional<Operand> trailing_fraction(Tree::Index slash) const {
    if (!step_[slash].is(Operator::divide)) return std::nullopt;
    const Tree::Index before = step_.left(slash);
    if (step_[before].precedence() != Precedence::product) return std::nullopt;
    std::optional<Operand> operand = fraction(Tree::right(before), Tree::right(slash));
    if (!operand || step_[before].is(Operator::multiply)) return operand;

    const Node& top = step_[Tree::right(before)];
    const Node& last_digits = top.is_leaf() ? top : step_[Tree::right(Tree::right(before))];
    const bool other_sign =
        step_[before].span.in(text_) != "/" && step_[slash].span.in(text_) == "/";
    const bool set_apart = (other_sign || step_[before].span.end < operand->span.begin) &&
                           last_digits.span.end == step_[slash].span.begin &&
                           step_[slash].span.end == step_[Tree::right(slash)].span.begin;
    return set_apart ? operand : std::nullopt;
  }

  [[nodiscard]] bool is_on_table(const Operand& operand) const {
    // In `.4 - (2/5)`, the first is written with a card and leaves 2/5 to the second.
    const auto taken = std::ranges::count_if(reading_.operands, [&](const Operand& each) {
      return each.value == operand.value && each.digits.empty();
    });
    return std::cmp_less(taken, count_on_table_(operand.value));
  }

  void take(Operand operand) {
    reading_.shape.push_hole(reading_.operands.size());
    reading_.operands.push_back(std::move(operand));
  }

  void read(Tree::Index at) {
    if (step_[at].is_leaf()) return take_apart(at);
    std::optional<Operand> operand = literal(at);
    // `-0.0` has the value of the card 0, but may be written with two.
    if (operand && is_on_table(*operand) && !(spells_ && operand->value.is_zero()))
      return take(std::move(*operand));
    take_apart(at);
  }

  void take_apart(Tree::Index at) {
    const Node& node = step_[at];
    if (node.is_leaf())
      return take({value_of(step_, node), node.span, spells_ ? joinable_digits(step_, node) : ""});
    if (!is_binary(node.op)) {
      read(Tree::right(at));
      return reading_.shape.push_operation(node.op, node.span);
    }
    if (std::optional<Operand> last = trailing_fraction(at); last && is_on_table(*last)) {
      const Tree::Index before = step_.left(at);
      read(step_.left(before));
      take(std::move(*last));
      return reading_.shape.push_operation(step_[before].op, step_[before].span);
    }
    read(step_.left(at));
    read(Tree::right(at));
    reading_.shape.push_operation(node.op, node.span);
  }

  const Tree& step_;
  std::string_view text_;
  bool spells_;
  const CountOnTable& count_on_table_;
  StepReading reading_;
};

}  // namespace

StepReading read_step(const Tree& step, std::string_view text, const Rules& rules,
                      const CountOnTable& count_on_table) {
  return StepReader(step, text, spells_numbers(rules), count_on_table).run();
}

bool is_short_step(const Tree& step) {
  return step.nodes().size() <= 2 * kLargestHand ||
         (step.count_numbers() <= 2 * kLargestHand && step.count_extended() <= kMaxNesting);
}

}  // namespace make24
