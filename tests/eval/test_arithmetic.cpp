#include <boost/multiprecision/cpp_int.hpp>
#include <random>

#include "eval/evaluate.hpp"
#include "eval/print_step.hpp"
#include "grammar/parse.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

using Reference = boost::multiprecision::number<boost::multiprecision::cpp_rational_backend,
                                                boost::multiprecision::et_off>;

struct Twins {
  Rational ours;
  Reference theirs;
};

/// Small, or within a few of 2^31, 2^32, 2^62, 2^63 or 2^64; never zero.
std::uint64_t near_an_edge(std::mt19937_64& random) {
  constexpr std::array<std::uint64_t, 6> kEdges{4,           1ULL << 31U, 1ULL << 32U,
                                                1ULL << 62U, 1ULL << 63U, UINT64_MAX - 3};
  const std::uint64_t edge = kEdges[random() % kEdges.size()];
  return edge + random() % 7 - 3;
}

Twins random_twins(std::mt19937_64& random) {
  const std::uint64_t top = random() % 20 == 0 ? 0 : near_an_edge(random);
  const std::uint64_t bottom = random() % 2 == 0 ? 1 : near_an_edge(random);
  const Twins twins{Rational(top) / bottom, Reference(top) / Reference(bottom)};
  return random() % 2 == 0 ? twins : Twins{-twins.ours, -twins.theirs};
}

Evaluation evaluated(std::string_view text, Values allowed = Values::rational) {
  return evaluate(parse_expression(text).value, allowed);
}

TEST_CASE("the fast path agrees with Boost near the edge of 64 bits") {
  std::mt19937_64 random(63);
  for (int round = 0; round < 3000; ++round) {
    const Twins a = random_twins(random);
    const Twins b = random_twins(random);
    CAPTURE(a.ours, b.ours);
    REQUIRE((a.ours + b.ours).to_string() == (a.theirs + b.theirs).str());
    REQUIRE((a.ours - b.ours).to_string() == (a.theirs - b.theirs).str());
    REQUIRE((a.ours * b.ours).to_string() == (a.theirs * b.theirs).str());
    REQUIRE((a.ours < b.ours) == (a.theirs < b.theirs));
    REQUIRE((a.ours == b.ours) == (a.theirs == b.theirs));
    if (b.ours.is_zero()) continue;
    REQUIRE((a.ours / b.ours).to_string() == (a.theirs / b.theirs).str());

    // A value has one representation, whichever way it came.
    const Rational back = a.ours * b.ours / b.ours + b.ours - b.ours;
    REQUIRE(back.hash() == a.ours.hash());
    REQUIRE(back.terms() == a.ours.terms());
  }
}

TEST_CASE("the most negative integer can be negated") {
  CHECK((-Rational(INT64_MIN)).to_string() == "9223372036854775808");
  CHECK((-(Rational(-INT64_MAX) - 1)).to_string() == "9223372036854775808");
}

TEST_CASE("decimals are exact and never octal") {
  CHECK(Rational::from_decimal("010") == 10);
  CHECK(Rational::from_decimal("0.080") == Rational(2) / 25);
  CHECK(Rational::from_decimal("0.0") == 0);
  CHECK((Rational(-8) / 3).to_decimal() == "-2.6666...");
  CHECK((Rational(1) / 20).to_decimal() == "0.05");
}

TEST_CASE("a division by zero is found wherever it stands") {
  CHECK(evaluated("8/(3-8/3)").value == 24);
  const Evaluation result = evaluated("0*(1/(3-3))");
  CHECK_FALSE(result.value);
  REQUIRE(result.error);
  CHECK(result.error->kind == ArithmeticError::division_by_zero);
  CHECK(result.error->at == 5);
}

TEST_CASE("an operator with no arithmetic is an error and never another operator") {
  for (const char* text : {"7//2", "7%2", "∛8"}) {
    CHECK(evaluated(text).error.value_or(EvaluationError{}).kind == ArithmeticError::unsupported);
  }
}

TEST_CASE("the first forbidden step is reported and a card is not a step") {
  CHECK(evaluated("(1-2)*(1-3)", Values::nonnegative).forbidden_step == 2U);
  CHECK(evaluated("-1+2", Values::nonnegative).forbidden_step == 1U);
  CHECK(evaluated("1/2*2", Values::whole).forbidden_step == 2U);
  CHECK(evaluated("2-2+1", Values::whole).forbidden_step == 2U);
  CHECK_FALSE(evaluated("2-2+1/2", Values::nonnegative).forbidden_step);
  CHECK_FALSE(evaluated("0+1", Values::whole).forbidden_step);
}

TEST_CASE("the working lists the steps in the order of evaluation") {
  std::string working;
  for (const Step& step : list_steps(parse_expression("8/(3-8/3)").value)) {
    working += print_step(step) + '\n';
  }
  CHECK(working == "8 / 3 = 8/3\n3 - (8/3) = 1/3\n8 / (1/3) = 24\n");
}

}  // namespace
}  // namespace make24
