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
  CHECK(make24::check("3*8", {3, 3, 8, 8}, {{"rules", "countdown"}}).correct());
  CHECK(make24::check("3*8", {3, 8}, {{"ops", "+-"}, {"rules", "countdown"}}).verdict() ==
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
