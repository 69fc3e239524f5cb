#include "game/board.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "eval/evaluate.hpp"
#include "eval/rules/numerals.hpp"
#include "grammar/parse.hpp"
#include "support/text/input_error.hpp"
#include "verify/judge.hpp"
#include "verify/judge_equation.hpp"
#include "verify/read_cards.hpp"

namespace make24 {
namespace {

/// What a line looks like, which is all there is to tell a step from a wrong answer.
struct Shape {
  std::size_t numbers = 0;  ///< on its longest side; none if it is no expression
  bool calculates = false;
  bool is_equation = false;
  bool claims_target = false;
};

Shape shape_of(std::string_view line, const Puzzle& puzzle, const Rules& rules) {
  const Parsed<Equation> parsed = parse_equation(line, rules.dialect());
  if (Judgement trial; reject_sides(trial, parsed, rules)) return {};
  Shape shape{.is_equation = parsed.value.size() > 1};
  for (const Side& side : parsed.value) {
    // A fraction that stands as the result is made of no cards.
    if (count_operands(parsed.value, side, rules.dialect()) < side.tree.count_numbers()) continue;
    shape.numbers =
        std::max(shape.numbers, likeliest_reading(side.tree, puzzle.cards).count_numbers());
  }
  const Tree& work = longest_side(parsed.value, rules.dialect()).tree;
  shape.calculates = shape.numbers > 1 || work.count_extended() > 0 ||
                     (work[work.root()].is(Operator::negate) && rules.allows(Extra::negation));
  shape.claims_target = shape.is_equation && states(parsed.value.back(), puzzle.target);
  return shape;
}

bool has_unary_moves(const Rules& rules) {
  return std::ranges::any_of(kOperators, [&](const OperatorTraits& each) {
    return !is_binary(each.op) && rules.allows(each.op);
  });
}

Turn refused_step(Judgement step) {
  return {.kind = Turn::Kind::step, .judgement = std::move(step)};
}

}  // namespace

Board::Board(Puzzle puzzle, const Rules& rules)
    : puzzle_(std::move(puzzle)), rules_(rules), states_{{Position(puzzle_, rules_)}} {
  if (rules_.use == Use::all) return;
  for (const Position::Entry& card : position().entries()) {
    // A card that is the target wins only once the player has noticed it.
    if (card.value != puzzle_.target) note_distance(judge_answer(card.tree));
  }
}

Turn Board::play(const Move& move) {
  const bool one_card = move.left == move.right;
  if (one_card && is_binary(move.op)) throw InputError(MoveError::same_card_twice);
  if (!one_card && !is_binary(move.op))
    throw InputError(MoveError::not_binary, traits(move.op).plain);
  for (const CardId card : {move.left, move.right}) std::ignore = find_card(card);
  Position next = position();
  Judgement step = next.apply(move);
  return step.correct() ? advance(std::move(next), std::move(step)) : refused_step(std::move(step));
}

Turn Board::join(CardId left, CardId right) {
  if (left == right) throw InputError(MoveError::same_card_twice);
  return write(std::array{left, right}, false);
}

Turn Board::add_point(CardId card) { return write({&card, 1}, true); }

Turn Board::write(std::span<const CardId> cards, bool point) {
  for (const CardId card : cards) std::ignore = find_card(card);
  Position next = position();
  Judgement step = next.write(cards, point);
  return step.correct() ? advance(std::move(next), std::move(step)) : refused_step(std::move(step));
}

Turn Board::play(std::string_view line, const LineOptions& options) {
  JudgeOptions judging;
  judging.search.hook = options.hook;
  Judgement whole = judge(line, puzzle_, rules_, judging);
  const Shape shape = shape_of(line, puzzle_, rules_);
  const bool has_every_card =
      shape.numbers >= puzzle_.cards.size() ||
      (spells_numbers(rules_) && rules_.use == Use::all && whole.verdict > Verdict::wrong_cards);
  // `1 + 3 = 4` may take every card, and still be followed by `4!`.
  const bool may_lead_on =
      shape.is_equation && shape.numbers <= 2 && !shape.claims_target && has_unary_moves(rules_);
  if (whole.correct() || !shape.calculates || (has_every_card && !begun() && !may_lead_on)) {
    return answer(std::move(whole));
  }

  Position next = position();
  Judgement step = next.apply(line);
  // With more numbers and no `=`, a first line is an answer that leaves a card out.
  const bool is_pair = shape.numbers <= 2;
  const bool is_bare_step = options.bare_first_step && is_pair;
  if (step.correct() && (begun() || shape.is_equation || is_bare_step)) {
    return advance(std::move(next), std::move(step));
  }
  const bool meant_as_step =
      begun() ? step.verdict != Verdict::wrong_cards ||
                    (whole.verdict == Verdict::wrong_cards && !has_every_card)
              : is_pair && (shape.is_equation || is_bare_step) && !shape.claims_target;
  return meant_as_step ? refused_step(std::move(step)) : answer(std::move(whole));
}

Turn Board::answer_with(CardId card) { return answer(judge_answer(find_card(card).tree)); }

bool Board::undo() {
  if (states_.size() == 1) return false;
  states_.pop_back();
  ++revision_;
  return true;
}

void Board::restart() {
  states_.erase(states_.begin() + 1, states_.end());
  ++revision_;
}

Judgement Board::judge_answer(Tree tree) const {
  Judgement judgement;
  judgement.tree = std::move(tree);
  judge_tree(judgement, puzzle_, rules_);
  judgement.answer = judgement.minimal();
  judgement.place.reset();  // nothing was typed
  return judgement;
}

Position::Entry Board::find_card(CardId card) const {
  if (std::optional<Position::Entry> entry = position().find(card)) return std::move(*entry);
  throw InputError(MoveError::no_such_card, card);
}

std::optional<Rational> Board::note_distance(const Judgement& answer) {
  if (!answer.correct() && answer.verdict != Verdict::wrong_value) return std::nullopt;
  if (!answer.value) return 0;  // a true "no solution"
  const auto distance_of = [&](const Judgement& each) {
    return (each.value.value_or(0) - puzzle_.target).abs();
  };
  if (!nearest_ || distance_of(answer) < distance_of(*nearest_)) nearest_ = answer;
  return distance_of(answer);
}

Turn Board::answer(Judgement judgement) {
  Turn turn{.judgement = std::move(judgement)};
  turn.distance = note_distance(turn.judgement);
  if (turn.wins()) push({position(), true});
  return turn;
}

/// Even a last card may take a root, a sign or a point.
bool Board::may_go_on(const Position& position) const {
  return position.size() > 1 || has_unary_moves(rules_) ||
         (rules_.allows(Extra::point) && !position.entries().front().digits.empty());
}

Turn Board::advance(Position next, Judgement step) {
  Judgement result = next.result();
  Turn turn{.distance = note_distance(result)};
  const bool is_final = result.correct() || !may_go_on(next);
  turn.kind = is_final ? Turn::Kind::answer : Turn::Kind::step;
  turn.judgement = std::move(is_final ? result : step);

  const std::vector<Position::Entry> after = next.entries();
  turn.made = std::ranges::max(after, {}, &Position::Entry::id).id;
  for (const Position::Entry& entry : position().entries()) {
    if (std::ranges::count(after, entry.id, &Position::Entry::id) == 0) {
      turn.used.push_back(entry.id);
    }
  }
  push({std::move(next), turn.wins()});
  return turn;
}

void Board::push(State state) {
  states_.push_back(std::move(state));
  ++revision_;
}

}  // namespace make24
