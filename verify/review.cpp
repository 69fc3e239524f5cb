#include "verify/review.hpp"

#include <algorithm>

#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"
#include "solver/can_reach.hpp"
#include "verify/check_cards.hpp"
#include "verify/judge_equation.hpp"
#include "verify/operations.hpp"
#include "verify/position.hpp"
#include "verify/way_on.hpp"

namespace make24 {
namespace {

bool has_equals_sign(std::string_view text, const Rules& rules) {
  return parse_equation(text, rules.dialect()).value.size() > 1;
}

/// `10 - 4 = 6`, which is judged as an equation that leaves cards out.
bool is_lone_step(const Judgement& judgement, const Rules& rules) {
  const Tree& tree = judgement.tree;
  return !judgement.correct() && judgement.parts.empty() && !judgement.choice &&
         tree.count_numbers() + tree.count_extended() >= 2 && tree.count_numbers() <= 2 &&
         tree.count_extended() <= 1 && has_equals_sign(judgement.answer, rules);
}

class Reviewer {
 public:
  Reviewer(const Judgement& whole, std::string_view text, const Puzzle& puzzle, const Rules& rules,
           const JudgeOptions& options)
      : whole_(whole),
        text_(text),
        puzzle_(puzzle),
        rules_(rules),
        options_(options),
        dealt_(puzzle.cards.begin(), puzzle.cards.end()) {
    steps_.reserve(dealt_.size());
  }

  std::vector<ReviewedStep> run() && {
    if (!whole_.parts.empty()) {
      play_list(whole_.parts);
    } else if (is_lone_step(whole_, rules_)) {
      const Span all{0, static_cast<std::uint32_t>(whole_.answer.size())};
      play_list({&all, 1});
    } else {
      play_expression();
    }
    // What is wrong with the whole and with no step, such as a false `=`, ends the last.
    if (!whole_.correct() && ends_at_target()) refuse_last(whole_);
    // Only the end shows whether `2.0` spent a 0.
    if (whole_.correct() && rules_.use == Use::all && ends_legally())
      steps_.back().left = {puzzle_.target};
    find_solvable();
    return std::move(steps_);
  }

 private:
  /// Whether the values alone are too little to follow the steps by.
  [[nodiscard]] bool needs_positions() const { return rules_.keep_order || rules_.are_general(); }

  /// `parts` lie in the answer.
  void play_list(std::span<const Span> parts) {
    Position position(puzzle_, rules_);
    for (const Span part : parts) {
      Judgement step = position.apply(part.in(whole_.answer), options_.ignore_claims);
      if (!record(whole_.origin.of(part), std::move(step), position)) break;
    }
  }

  void play_expression() {
    if (whole_.tree.empty() || !is_short_step(whole_.tree)) return;
    const std::string_view written = std::string_view(whole_.answer).substr(whole_.tree_offset);
    // The judge has settled which parts are cards, so nothing more is taken for one.
    const StepReading expression =
        read_step(whole_.tree, written, rules_, [](const Rational&) { return std::size_t{0}; });
    const bool is_legal = whole_.verdict >= Verdict::wrong_value;
    std::optional<Position> position;
    if (needs_positions()) position.emplace(puzzle_, rules_);
    each_operation(expression, written, [&](const StepReading& step, Tree::Index root, Span span) {
      span = whole_.origin.of(span.shifted(whole_.tree_offset));
      std::optional<Judgement> refusal = is_legal ? std::nullopt : refusal_of_operation(root);
      if (!refusal)
        return position ? record(span, position->place(step, written), *position)
                        : follow(span, step, root);
      steps_.push_back({.text = span.in(text_)});
      refuse_last(std::move(*refusal));
      return std::optional<Rational>();
    });

    if (whole_.correct() || options_.ignore_claims || !ends_legally() ||
        !has_equals_sign(written, rules_)) {
      return;
    }
    Judgement as_one_step = Position(puzzle_, rules_).apply(written);
    if (as_one_step.verdict == Verdict::false_claim) refuse_last(std::move(as_one_step));
  }

  /// The judge's own checks, on the operation that ends at `root`. The values on the table could
  /// not decide this: in an expression, a number is a card and never an earlier result.
  std::optional<Judgement> refusal_of_operation(Tree::Index root) {
    const Tree& tree = whole_.tree;
    if (whole_.place == tree[root].span.shifted(whole_.tree_offset)) return whole_;

    std::erase_if(worked_, [&](Tree::Index part) { return part + tree[root].size > root; });
    worked_.push_back(root);
    Tree spent;  // a sum of all that has been worked out, for its cards to be counted
    for (const Tree::Index part : worked_) {
      spent.push_subtree(tree, part);
      if (part != worked_.front()) spent.push_operation(Operator::add);
    }
    Rules unfinished = rules_;
    unfinished.use = Use::some;
    Judgement step{.answer = whole_.answer.substr(whole_.tree_offset),
                   .target = puzzle_.target,
                   .tree = tree.subtree(root)};
    const bool is_refused =
        reject_operators(step, step.tree, puzzle_, rules_) ||
        reject_signed_exponent(step, rules_) ||
        reject_cards(step, spent, puzzle_.cards, unfinished) ||
        reject_arithmetic(step, evaluate(step.tree, rules_.steps()), rules_.steps());
    return is_refused ? std::optional(std::move(step)) : std::nullopt;
  }

  /// Returns the step's result, if it is legal.
  std::optional<Rational> record(Span span, Judgement step, const Position& after) {
    ReviewedStep& reviewed =
        steps_.emplace_back(ReviewedStep{.text = span.in(text_), .left = after.values()});
    if (needs_positions()) positions_.push_back(after);
    if (step.correct()) return newest_ = step.value;
    reviewed.refusal = std::move(step);
    return std::nullopt;
  }

  /// As in a Position, the result takes the place of the earlier operand.
  std::optional<Rational> follow(Span span, const StepReading& step, Tree::Index root) {
    std::vector<Rational> left = steps_.empty() ? dealt_ : steps_.back().left;
    const auto one = std::ranges::find(left, step.operands[0].value);
    const bool are_equal = step.operands[0].value == step.operands[1].value;
    const auto other =
        std::find(are_equal ? one + 1 : left.begin(), left.end(), step.operands[1].value);
    newest_ = *std::min(one, other) = evaluate(whole_.tree.subtree(root)).value.value_or(0);
    left.erase(std::max(one, other));
    steps_.push_back({.text = span.in(text_), .left = std::move(left)});
    return newest_;
  }

  [[nodiscard]] bool ends_legally() const { return !steps_.empty() && !steps_.back().refusal; }

  [[nodiscard]] bool ends_at_target() const {
    return ends_legally() && newest_ == puzzle_.target &&
           (rules_.use == Use::some || steps_.back().left.size() == 1);
  }

  void refuse_last(Judgement why) {
    steps_.back().refusal = std::move(why);
    steps_.back().left = steps_.size() == 1 ? dealt_ : steps_[steps_.size() - 2].left;
  }

  /// From the last step back, for a way on from one position is a way on from all before it.
  void find_solvable() {
    bool known_way = whole_.correct();
    for (std::size_t at = steps_.size(); at-- > 0;) {
      ReviewedStep& step = steps_[at];
      if (step.refusal) {
        step.solvable = false;
      } else {
        step.solvable = known_way ? true : search_after(at);
        known_way = step.solvable == true;
      }
    }
  }

  [[nodiscard]] std::optional<bool> search_after(std::size_t at) const {
    Limits limits = options_.search;
    limits.threads = 1;
    if (!needs_positions()) return can_reach(steps_[at].left, puzzle_.target, rules_, limits);
    for (const std::vector<Position::Entry>& arrangement : positions_[at].arrangements()) {
      const std::optional<bool> found =
          find_way_on(arrangement, puzzle_.target, rules_, limits).exists;
      if (found != false) return found;
    }
    return false;
  }

  const Judgement& whole_;
  std::string_view text_;
  const Puzzle& puzzle_;
  const Rules& rules_;
  const JudgeOptions& options_;
  std::vector<Rational> dealt_;
  std::vector<ReviewedStep> steps_;
  std::optional<Rational> newest_;
  std::vector<Position> positions_;  ///< after each step, if `needs_positions`
  std::vector<Tree::Index> worked_;  ///< the operations whose results are on the table
};

}  // namespace

Review review(const Judgement& judgement, std::string_view text, const Puzzle& puzzle,
              const Rules& rules, const JudgeOptions& options) {
  return {text, Reviewer(judgement, text, puzzle, rules, options).run()};
}

}  // namespace make24
