// The judge, the printers, the steps and the board agree under every `--allow`.
#include "api/wording/explain.hpp"
#include "api/wording/say.hpp"
#include "eval/print_step.hpp"
#include "eval/rules/game.hpp"
#include "eval/rules/numerals.hpp"
#include "game/hints.hpp"
#include "grammar/parse.hpp"
#include "tests/catch.hpp"
#include "tests/solver/random_games.hpp"
#include "verify/review.hpp"

namespace make24 {
namespace {

/// A legal answer, and the puzzle that it solves.
struct Solved {
  Rules rules;
  Puzzle puzzle;
  Tree tree;
};

class Composer {
 public:
  explicit Composer(std::uint64_t seed) : random_(seed) {}

  Solved next(std::size_t most_numbers) {
    while (true) {
      Solved solved{any_rules()};
      grow(solved, 1 + random_.index(most_numbers));
      const Evaluation result = evaluate(solved.tree, solved.rules.steps());
      if (!result.value || result.forbidden_step) continue;
      solved.puzzle.target = *result.value;
      if (!solved.rules.keep_order) std::ranges::sort(solved.puzzle.cards);
      return solved;
    }
  }

 private:
  Rules any_rules() {
    Rules rules{.use = random_.below(4) == 0 ? Use::some : Use::all,
                .values = random_.below(4) == 0 ? Values::integer : Values::rational,
                .keep_order = random_.below(3) == 0};
    while (rules.extras.empty()) {
      for (std::size_t each = 0; each < kExtraNames.size(); ++each) {
        if (random_.below(2) == 0) rules.extras.insert(static_cast<Extra>(each));
      }
    }
    if (random_.below(4) == 0) rules.max_step = 50;
    return rules;
  }

  Operator any_operator(const Rules& rules, bool binary) {
    while (true) {
      const Operator op = kOperators[random_.index(kOperators.size())].op;
      if (is_binary(op) == binary && (!binary || rules.allows(op))) return op;
    }
  }

  void add_number(Solved& solved) {
    std::vector<Numeral> numerals;
    Hand cards;
    while (numerals.empty()) {
      cards.resize(random_.below(4) == 0 ? 2 : 1);
      for (Card& card : cards) card = random_.below(random_.below(4) == 0 ? 13 : 5);
      numerals = numerals_of(cards, solved.rules);
    }
    solved.tree.push_subtree(numerals[random_.index(numerals.size())].leaf, 0);
    solved.puzzle.cards.insert(solved.puzzle.cards.end(), cards.begin(), cards.end());
  }

  void grow(Solved& solved, std::size_t numbers) {
    if (numbers == 1) {
      add_number(solved);
    } else {
      const std::size_t left = 1 + random_.index(numbers - 1);
      grow(solved, left);
      grow(solved, numbers - left);
      solved.tree.push_operation(any_operator(solved.rules, true));
    }
    while (random_.below(3) == 0) {
      if (const Operator op = any_operator(solved.rules, false); solved.rules.allows(op))
        solved.tree.push_operation(op);
    }
  }

  Random random_;
};

std::string describe(const Solved& solved) {
  return print(solved.tree, {.keep_tree = true}) + " for " + print_puzzle(solved.puzzle) +
         " with " + solved.rules.extras.to_string() + (solved.rules.keep_order ? " in order" : "") +
         (solved.rules.use == Use::some ? " of some" : "");
}

TEST_CASE("a legal answer is correct in every style and each of its steps is legal") {
  Composer composer(15);
  for (int round = 0; round < testing::scaled(400); ++round) {
    const Solved solved = composer.next(4);
    const auto& [rules, puzzle, tree] = solved;
    CAPTURE(describe(solved));
    for (const Style style : {Style::plain, Style::unicode, Style::latex, Style::full}) {
      const std::string text = print(tree, {style, true});
      CAPTURE(text);
      const Judgement judgement = judge(text, puzzle, rules);
      REQUIRE(judgement.correct());
      REQUIRE(judgement.tree == tree);
      const std::string equation = judgement.minimal({style}) + " = " + puzzle.target.to_string();
      CHECK(judge("So the answer is " + equation + ".", puzzle, rules).correct());
      const std::vector<ReviewedStep> steps = review(judgement, text, puzzle, rules).steps;
      for (const ReviewedStep& step : steps) REQUIRE_FALSE(step.refusal);
      if (rules.use == Use::all && !steps.empty())
        REQUIRE(steps.back().left == std::vector{puzzle.target});
    }
  }
}

TEST_CASE("an answer is refused without the extra that it uses or with a card too many") {
  Composer composer(16);
  for (int round = 0; round < testing::scaled(300); ++round) {
    const Solved solved = composer.next(4);
    CAPTURE(describe(solved));
    const std::string text = print(solved.tree, {.keep_tree = true});
    for (const Node& node : solved.tree.nodes()) {
      if (node.is_leaf() || !is_extended(node.op)) continue;
      Rules without = solved.rules;
      without.extras.erase(extra_for(node.op).value());
      const Judgement refused = judge(text, solved.puzzle, without);
      REQUIRE(refused.verdict == Verdict::forbidden_operator);
      REQUIRE(say(explain(refused)).find(name_of(extra_for(node.op).value())) != std::string::npos);
    }
    Puzzle longer = solved.puzzle;
    longer.cards.emplace_back(7);
    REQUIRE(judge(text, longer, solved.rules).correct() == (solved.rules.use == Use::some));
  }
}

TEST_CASE("the printed steps of a legal answer can be played and are judged correct") {
  Composer composer(17);
  for (int round = 0; round < testing::scaled(400); ++round) {
    const Solved solved = composer.next(4);
    const Style style = std::array{Style::plain, Style::unicode, Style::latex}[round % 3];
    CAPTURE(describe(solved));
    Position position(solved.puzzle, solved.rules);
    std::string working;
    for (const Step& step : list_steps(solved.tree)) {
      working += (working.empty() ? "" : "; ") + print_step(step, style);
      CAPTURE(working);
      REQUIRE(position.apply(print_step(step, style)).verdict == Verdict::correct);
    }
    if (working.empty()) continue;
    CAPTURE(working);
    REQUIRE(position.result().verdict == Verdict::correct);
    CHECK(judge(working, solved.puzzle, solved.rules).verdict == Verdict::correct);
  }
}

TEST_CASE("a sign is a step of its own where another step gives the same value") {
  const auto count_steps = [](std::string_view text) {
    return list_steps(parse_expression(text).value).size();
  };
  CHECK(count_steps("-3 + (1 - 5)") == 2);
  CHECK(count_steps("-3 + (1 - 4)") == 3);
}

TEST_CASE("following the hints wins under any extras") {
  constexpr int kMostSteps = 20;
  Composer composer(18);
  for (int round = 0; round < testing::scaled(60); ++round) {
    const Solved solved = composer.next(3);
    if (solved.puzzle.cards.size() > 4) continue;
    CAPTURE(describe(solved));
    Board board(solved.puzzle, solved.rules);
    for (int steps = 0; !board.solved(); ++steps) {
      CAPTURE(board.position().to_string());
      REQUIRE(steps < kMostSteps);
      const Hints hints = find_hints(board);
      REQUIRE(hints.solvable == true);
      const Judgement& answer = hints.ladder.back().answer;
      REQUIRE(answer.correct());
      if (hints.ladder.size() == 1) {
        REQUIRE(board.play(answer.minimal()).wins());
        break;
      }
      const Hint& next = hints.ladder[hints.ladder.size() - 2];
      CAPTURE(print_step(next.step));
      Board typed = board;
      REQUIRE(typed.play(print_step(next.step)).judgement.correct());
      if (next.move) REQUIRE(board.play(*next.move).judgement.correct());
      if (!next.move) board = typed;
    }
  }
}

TEST_CASE("cards are joined and take a point by moves and a result does neither") {
  const Rules rules = Game::four_fours().rules;
  Board board({{4, 4, 4, 4}, 35}, rules);
  const CardId tenths = board.add_point(1).made.value();
  CHECK(board.add_point(tenths).judgement.verdict == Verdict::wrong_cards);
  const CardId joined = board.join(0, tenths).made.value();
  const CardId divisor = board.add_point(2).made.value();
  CHECK(board.position().to_string() == "4.4 .4 4");
  const CardId eleven = board.play({joined, Operator::divide, divisor}).made.value();
  CHECK(board.join(eleven, 3).judgement.verdict == Verdict::wrong_cards);
  const CardId factorial = board.play({3, Operator::factorial, 3}).made.value();
  const Turn last = board.play({eleven, Operator::add, factorial});
  CHECK(last.wins());
  CHECK(last.judgement.minimal() == "4.4 / .4 + 4!");

  CHECK_FALSE(Board({{0, 4}, 4}, rules).join(0, 1).made);
  CHECK_FALSE(Board({{1, 2}, 21}, {.keep_order = true, .extras = {Extra::join}}).join(1, 0).made);
  CHECK(say(explain(Board({{4, 4}, 44}, {}).join(0, 1).judgement))
            .ends_with("--allow join admits it"));
}

TEST_CASE("the last card may still take a factorial") {
  Board board({{1, 3}, 24}, {.extras = {Extra::factorial}});
  const Turn sum = board.play({0, Operator::add, 1});
  CHECK(sum.kind == Turn::Kind::step);
  CHECK(board.play("4! = 24").wins());
}

TEST_CASE("a hint joins dealt cards and never a result") {
  const Rules rules{.extras = {Extra::join}};
  Board board({{1, 1, 4}, 24}, rules);
  board.play({0, Operator::add, 1});
  CHECK(find_hints(board).solvable == false);
  Board other({{1, 1, 2, 4}, 24}, rules);
  other.play({0, Operator::multiply, 1});
  CHECK(find_hints(other).solvable == true);
}

}  // namespace
}  // namespace make24
