// The installed API, through the shared library and its one header.
#include <make24/make24.hpp>

#include <stdexcept>

#include "tests/catch.hpp"

namespace {

using Texts = std::vector<std::string>;

template <typename Call>
std::string error_of(Call call) {
  try {
    call();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "no error";
}

}  // namespace

TEST_CASE("check reports every field") {
  const make24::CheckResult right = make24::check("(8)/(3-(8/3))", {3, 3, 8, 8});
  CHECK(right.correct());
  CHECK(right.verdict() == "correct");
  CHECK(right.answer() == "(8)/(3-(8/3))");
  CHECK(right.minimal() == "8 / (3 - 8 / 3)");
  CHECK(right.value() == "24");
  CHECK_FALSE(right.cut_off());
  CHECK(make24::check("<think>4*6", {4, 6}).cut_off());
  CHECK(make24::check("<answer>4*6</answer>", {4, 6}).found_by() == "tag");

  const make24::CheckResult broken = make24::check("8/(3", "3 3 8 8");
  CHECK_FALSE(broken.correct());
  CHECK(broken.verdict() == "syntax_error");
  CHECK_FALSE(broken.message().empty());
  CHECK_FALSE(broken.minimal());
  CHECK_FALSE(broken.value());
}

TEST_CASE("a hand may be written in several ways") {
  CHECK(make24::check("0+5", {0, 5}, {{"target", "5"}}).correct());
  CHECK(make24::check("2*12", std::vector<unsigned>{2, 12}).correct());
  CHECK(make24::check("2*12", std::string("2 Q")).correct());
  CHECK(make24::check("2*5+7", "2 5 7 -> 17").correct());
}

TEST_CASE("options are the flags and a preset comes first") {
  CHECK(make24::check("3*8", {3, 3, 8, 8}, {{"rules", "countdown"}, {"target", "24"}}).correct());
  CHECK(make24::check("3*8", "3 8 -> 24", {{"ops", "+-"}, {"rules", "countdown"}}).verdict() ==
        "forbidden_operator");
  CHECK(make24::check("8*3", {3, 8}, {{"keep-order", "on"}}).verdict() == "wrong_cards");
  CHECK(make24::minimal("1+(2-3)", {{"keep-tree", "on"}}) == "1 + (2 - 3)");
  CHECK(make24::evaluate("3 - 8/3") == "1/3");
}

TEST_CASE("solve tells no solution from undecided") {
  const make24::SolveResult one = make24::solve({3, 3, 8, 8});
  CHECK(one.solutions() == Texts{"8 / (3 - 8 / 3)"});
  CHECK((one.solvable() && one.complete() && !one.unsolvable()));

  const make24::SolveResult none = make24::solve({1, 1, 1, 1}, {{"closest", "on"}});
  CHECK((none.unsolvable() && !none.solvable()));
  CHECK(make24::evaluate(none.closest().value_or("")) == "4");

  const make24::SolveResult stopped =
      make24::solve("1 2 3 4 5 6 7 8 9 10 -> 231051", {{"timeout", "0.01"}});
  CHECK((!stopped.solvable() && !stopped.unsolvable() && !stopped.complete()));
}

TEST_CASE("bad input throws invalid_argument with the cause") {
  CHECK(error_of([] { make24::solve("3 Z"); }).find("'3 Z'") != std::string::npos);
  CHECK(error_of([] {
          make24::solve({3, 8}, {{"taget", "5"}});
        }) == "unknown option 'taget': did you mean target?");
  CHECK(error_of([] {
          make24::check("3*8", {3, 8}, {{"first", "on"}});
        }).starts_with("unknown option 'first'"));
  CHECK(error_of([] {
          make24::solve({3, 8}, {{"timeout", "1,5"}});
        }) == "timeout must be a number of seconds above 0, not '1,5'");
  CHECK(error_of([] { make24::evaluate("1/0"); }).find("zero") != std::string::npos);
}

TEST_CASE("a range of targets gets one solution each") {
  const make24::SolveResult some = make24::solve({1, 2}, {{"targets", "1-4"}});
  CHECK(some.solutions() == Texts{"2 - 1", "2 * 1", "2 + 1"});
  CHECK(some.unsolvable());
  CHECK(some.missing() == std::vector<long long>{4});
  CHECK(make24::solve({1, 2}, {{"targets", "1-3"}}).solvable());
  CHECK(make24::solve({1, 2}, {{"targets", "2-2"}, {"limit", "5"}}).solutions().size() == 2);

  const make24::SolveResult gaps = make24::solve({1, 2}, {{"targets", "0-4"}, {"missing", "on"}});
  CHECK(gaps.missing() == std::vector<long long>{0, 4});
  CHECK((gaps.solutions().empty() && gaps.unsolvable() && gaps.complete()));
  CHECK(error_of([] { make24::solve({1, 2}, {{"missing", "on"}}); }).starts_with("missing needs"));
}

TEST_CASE("a hand is rated if that is asked for") {
  CHECK(make24::solve({3, 3, 8, 8}, {{"rate", "on"}}).difficulty() == 14.17);
  CHECK_FALSE(make24::solve({3, 3, 8, 8}).difficulty());
}

TEST_CASE("messages and errors are in the language asked for") {
  CHECK(make24::check("4*6", {4, 6}, {{"lang", "zh"}}).message() == "结果是 24");
  CHECK(error_of([] { make24::solve("", {{"lang", "zh"}}); }) == "手牌是空的");
}

TEST_CASE("a hand or a target with two readings is refused") {
  CHECK(error_of([] { make24::solve("1,000 250"); }).find("two ways") != std::string::npos);
  CHECK(error_of([] { make24::check("3388", "3388"); }).find("or several") != std::string::npos);
  CHECK(make24::solve({3388}).unsolvable());
  CHECK(error_of([] { make24::solve("1 3 -> 0.333"); }).find("rounded") != std::string::npos);
  CHECK(error_of([] {
          make24::solve({4, 6}, {{"rules", "countdown"}});
        }).starts_with("no target is given"));
}

TEST_CASE("no solution says what it covers") {
  const std::string rational = "every expression was ruled out (with rational steps only)";
  const make24::SolveResult none = make24::solve("2 8 50 -> 14", {{"allow", "sqrt"}});
  CHECK((none.unsolvable() && none.scope() == rational));
  CHECK_FALSE(make24::solve({1, 1}).scope());
  CHECK_FALSE(make24::solve({4, 6}, {{"allow", "sqrt"}, {"first", "on"}}).scope());
  CHECK(make24::solve({1, 1}, {{"allow", "sqrt"}, {"targets", "1-3"}, {"missing", "on"}}).scope() ==
        rational);
  CHECK(make24::census({{"allow", "sqrt"}, {"deck", "1"}}).scope() == rational);
  CHECK(make24::deal({{"allow", "sqrt"}, {"deck", "1"}, {"any", "on"}}).scope() == rational);
}

TEST_CASE("a seed deals what the program deals") {
  const make24::DealResult dealt = make24::deal({{"seed", "1"}, {"count", "2"}});
  REQUIRE((dealt.complete() && dealt.puzzles().size() == 2));
  const make24::PuzzleResult first = dealt.puzzles().front();
  CHECK(first.cards() == std::vector<long long>{1, 2, 5, 12});
  CHECK(first.target() == "24");
  CHECK(first.solution() == "(5 + 1) * 2 + 12");
  CHECK(first.steps() == Texts{"5 + 1 = 6", "6 * 2 = 12", "12 + 12 = 24"});
  CHECK(first.difficulty() == make24::solve(first.text(), {{"rate", "on"}}).difficulty());
  CHECK_FALSE(make24::deal({{"unsolvable", "on"}}).puzzles().at(0).solution());
}

TEST_CASE("a deal is random without a seed, and leaves out what is excluded") {
  const make24::Options wide{{"deck", "1-1000000000"}, {"any", "on"}};
  CHECK(make24::deal(wide).puzzles().at(0).cards() != make24::deal(wide).puzzles().at(0).cards());
  const make24::DealResult rest = make24::deal({{"size", "2"}}, {"2 12", {8, 3}, "4 6", "11 13"});
  CHECK(rest.puzzles().at(0).text() == "12 12 -> 24");
  CHECK_FALSE(make24::deal({{"count", "10000000"}, {"timeout", "0.01"}}).complete());
}

TEST_CASE("a census counts and lists") {
  const make24::CensusResult classic = make24::census({{"list", "fractions"}});
  CHECK((classic.hands() == 1820 && classic.puzzles() == 1820 && classic.solvable() == 1362));
  CHECK((classic.complete() && !classic.solutions() && classic.listed().size() == 16));

  const make24::CensusResult small = make24::census(
      {{"deck", "1-2"}, {"targets", "15-16"}, {"by-target", "on"}, {"distinct", "algebraic"}});
  CHECK(small.by_target() == decltype(small.by_target()){{"15", 0}, {"16", 1}});
  CHECK(small.solutions() > 0U);
  CHECK_FALSE(make24::census({{"rules", "countdown"}, {"timeout", "0.01"}}).complete());
}

TEST_CASE("a trace ends at the first step that is not legal") {
  const std::string answer = "10 − 4 = 6\n13 + 9 = 22\n22 + 2 = 24\n24 * 1 = 24";
  const std::vector<make24::StepResult> steps = make24::trace(answer, {4, 9, 10, 13});
  REQUIRE(steps.size() == 3);
  CHECK((steps[0].legal() && steps[0].verdict() == "legal" && !steps[0].message()));
  CHECK(steps[0].left() == Texts{"6", "9", "13"});
  CHECK((steps[0].solvable() == true && steps[1].solvable() == false));
  CHECK((!steps[2].legal() && steps[2].verdict() == "wrong_cards" && steps[2].message()));
  for (const make24::StepResult& step : steps) {
    const auto [begin, end] = step.span();
    CHECK(answer.substr(begin, end - begin) == step.text());
  }
}
