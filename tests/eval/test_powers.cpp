#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"
#include "support/work/random.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

Evaluation result_of(std::string_view text) { return evaluate(parse_expression(text).value); }
ArithmeticError error_of(std::string_view text) { return result_of(text).error.value().kind; }

Rational repeated_product(const Rational& factor, std::uint64_t count) {
  Rational product = 1;
  for (; count > 0; --count) product = product * factor;
  return product;
}

TEST_CASE("a power or a factorial is exact up to the largest step and no further") {
  CHECK(result_of("10^18").value == kLargestStep);
  CHECK(result_of("(-2)^-59").value == Rational(-1) / (std::int64_t{1} << 59U));
  CHECK(result_of("(4/9)^(-3/2)").value == Rational(27) / 8);
  CHECK(result_of("(-1)^100000000000000000000001").value == -1);
  CHECK(result_of("1^(1/100000000000000000000001)").value == 1);
  CHECK(result_of("19!").value == 121'645'100'408'832'000);
  CHECK(result_of("31!!").value == 191'898'783'962'510'625);
  for (const char* text : {"2^60", "(1/2)^60", "9^9^9", "2^100000000000000000000", "20!", "32!!",
                           "100000000000000000000!"}) {
    CAPTURE(text);
    CHECK(error_of(text) == ArithmeticError::too_large);
  }
}

TEST_CASE("a step with no rational value says why") {
  for (const char* text : {"√2", "√(4/3)", "4^(1/3)", "2^(1/100000000000000000000)"})
    CHECK(error_of(text) == ArithmeticError::not_rational);
  for (const char* text : {"√-4", "(-8)^(1/3)", "0^-1", "(1/2)!", "(-1)!!"})
    CHECK(error_of(text) == ArithmeticError::undefined);
  StepRule rule(Values::integer, 100);
  CHECK(*apply(Operator::power, 0, 0, rule) == 1);
  rule.zero_to_zero = false;
  CHECK(apply(Operator::power, 0, 0, rule).error() == ArithmeticError::undefined);
  CHECK(apply(Operator::power, 2, -1, rule).error() == ArithmeticError::forbidden);
  CHECK(apply(Operator::factorial, 5, rule).error() == ArithmeticError::forbidden);
}

TEST_CASE("a power of any size has its root and its neighbours have none") {
  Random random(2);
  for (int round = 0; round < 300; ++round) {
    const Rational root =
        repeated_product(2 + random.below(round % 2 == 0 ? 20 : 1'000'000), 1 + random.below(6));
    const auto degree = static_cast<std::int64_t>(2 + random.below(9));
    const Rational power = repeated_product(root, degree);
    REQUIRE(power.root(degree) == root);
    REQUIRE((1 / power).root(degree) == 1 / root);
    REQUIRE_FALSE((power + 1).root(degree));
    REQUIRE_FALSE((power - 1).root(degree));
  }
}

}  // namespace
}  // namespace make24
