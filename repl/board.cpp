#include "repl/board.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "ast/print.hpp"
#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"
#include "verify/judge.hpp"

namespace make24 {
namespace {

using Kind = Reply::Kind;

/// What a line looks like, which is all there is to tell a step from a wrong answer.
struct Shape {
  std::size_t numbers = 0;  ///< on its longest side; none if it is no expression
  bool is_equation = false;
  bool claims_target = false;
};

Shape shape_of(std::string_view line, const Rational& target) {
  const Parsed<Equation> parsed = parse_equation(line);
  if (parsed.error || first_extended_operator(parsed.value) != nullptr) return {};
  Shape shape{.is_equation = parsed.value.size() > 1};
  for (const Side& side : parsed.value) {
    shape.numbers = std::max(shape.numbers, side.tree.count_numbers());
  }
  shape.claims_target = shape.is_equation && evaluate(parsed.value.back().tree).value == target;
  return shape;
}

Reply answer(Judgement judgement) {
  return {.kind = Kind::answer, .judgement = std::move(judgement)};
}

}  // namespace

Board::Board(Puzzle puzzle, const Rules& rules)
    : puzzle_(std::move(puzzle)), rules_(rules), table_(puzzle_, rules_) {}

Reply Board::play(std::string_view line, const Hook& hook) {
  JudgeOptions options;
  options.search.hook = hook;
  Judgement whole = judge(line, puzzle_, rules_, options);
  const Shape shape = shape_of(line, puzzle_.target);
  if (whole.correct()) gather_cards();
  const bool has_every_card = shape.numbers >= puzzle_.cards.size();
  if (whole.correct() || shape.numbers < 2 || (has_every_card && !begun())) return answer(whole);

  Position next = table_;
  Judgement step = next.apply(line);
  // The first step needs its `=`, or an answer with a card left out would be taken for one.
  if (step.correct() && (begun() || shape.is_equation)) return advance(std::move(next), step);
  const bool meant_as_step = begun()
                                 ? step.verdict != Verdict::wrong_cards ||
                                       (whole.verdict == Verdict::wrong_cards && !has_every_card)
                                 : shape.is_equation && shape.numbers == 2 && !shape.claims_target;
  if (meant_as_step) return {.kind = Kind::step, .judgement = std::move(step)};

  Reply reply = answer(std::move(whole));
  if (step.correct() && step.value && shape.numbers == 2) {
    reply.advice =
        fmt::format("to play it as a step, type {} = {}", print(step.tree), brief(*step.value));
  }
  return reply;
}

Reply Board::advance(Position next, const Judgement& step) {
  earlier_.push_back(std::exchange(table_, std::move(next)));
  Reply finish = answer(table_.result());
  if (finish.judgement && finish.judgement->correct()) {
    gather_cards();
  } else if (table_.size() == 1) {
    finish.advice = "'undo' takes a step back, and 'undo all' every one";
  } else {
    return {.kind = Kind::step, .judgement = step};
  }
  return finish;
}

Reply Board::undo(std::string_view how_far) {
  if (!how_far.empty() && how_far != "all") {
    throw InputError("undo takes 'all' or nothing, not " + quote(how_far));
  }
  if (!begun()) throw InputError("there is no step to take back");
  if (how_far.empty()) {
    table_ = std::move(earlier_.back());
    earlier_.pop_back();
  } else {
    gather_cards();
  }
  return {.kind = Kind::undo};
}

void Board::gather_cards() {
  table_ = Position(puzzle_, rules_);
  earlier_.clear();
}

std::string Board::label() const { return '[' + table_.to_string() + ']'; }

std::string Board::goal() const {
  std::string text = fmt::format("make {} from {}{} with", brief(puzzle_.target),
                                 rules_.use == Use::all ? "every card" : "any cards",
                                 rules_.keep_order ? ", in order," : "");
  for (const char symbol : rules_.operators.to_string()) text.append(" ").append(1, symbol);
  if (rules_.values == Values::whole) text += "; every step must give a whole number above 0";
  if (rules_.values == Values::nonnegative) text += "; no step may go below 0";
  return text;
}

void Board::stamp(Reply& reply) const {
  reply.puzzle = puzzle_;
  if (begun()) reply.table = table_.values();
}

}  // namespace make24
