// Cards that are negative or fractions.
#include "eval/rules/puzzle_text.hpp"
#include "tests/catch.hpp"
#include "verify/judge.hpp"

using namespace make24;

namespace {

Judgement judged_for(std::string_view puzzle, std::string_view answer, const Rules& rules = {}) {
  return judge(answer, read_puzzle(puzzle, 24), rules);
}

std::optional<ErrorKind> error_in_hand(std::string_view hand) {
  const std::optional<ParseError> error = parse_hand(hand).error;
  return error ? std::optional(error->kind) : std::nullopt;
}

}  // namespace

TEST_CASE("a card is any rational, in lowest terms") {
  CHECK(print_hand(read_hand("[-2, '8/3', 2.50, 6/4, -0, 6/2, 3.000000000000000000, −１.５]")) ==
        "-2 8/3 5/2 3/2 0 3 3 -3/2");
  CHECK(error_in_hand("1/0") == ErrorKind::unknown_card);
  CHECK(error_in_hand("1-10") == ErrorKind::unknown_card);
  CHECK(error_in_hand("1/2/3") == ErrorKind::unknown_card);
  CHECK(error_in_hand("-K") == ErrorKind::unknown_card);
  CHECK(error_in_hand("1/1000000000000000001") == ErrorKind::card_too_large);
  CHECK(error_in_hand("2.6666666666666665") == ErrorKind::rounded_card);
}

TEST_CASE("an answer may write such a card in many ways") {
  for (const char* answer : {"9 * (8/3)", "9*8/3", "8/3 * 9 = 24", "24 = \\frac{8}{3} \\times 9",
                             "9 * 2⅔", "9 * (16/6)"}) {
    INFO(answer);
    CHECK(judged_for("9 8/3", answer).correct());
  }
  CHECK(judged_for("9 8/3", "9*8/3").minimal() == "9 * (8/3)");
  for (const char* answer :
       {"-2.5 * 2", "(-5/2) * 2", "2 * -(5/2)", "2 * -5/2", "-\\frac{5}{2} * 2", "2 * (5/-2)"}) {
    INFO(answer);
    CHECK(judged_for("2 -2.5 -> -5", answer).correct());
  }
  CHECK(judged_for("2 -3 -> -2/3", "-2/3 = 2/(-3)").correct());
  CHECK(judged_for("-2 8/3 7", "7 - (-2) = 9; 9 * 8/3 = 24").correct());
}

TEST_CASE("a card is used as it is or not at all") {
  CHECK(judged_for("22 -2", "22 + 2").verdict == Verdict::wrong_cards);
  CHECK(judged_for("8 -1/3", "8 / -(-1/3)").verdict == Verdict::forbidden_operator);
  CHECK(judged_for("8 3 1/2", "8 * (6/2) / (1/2)").verdict == Verdict::wrong_cards);
  CHECK(judged_for("8 1/3", "8 / 1/3").verdict == Verdict::wrong_cards);
  CHECK(judged_for("8 3 9 1/2 -> 12", "2⅔ * 9 * (1/2)").verdict == Verdict::wrong_cards);
  CHECK(judged_for("1/2 3 -> 1", "(1/2) + (1/2)").verdict == Verdict::wrong_cards);
}

TEST_CASE("any reading that obeys the rules will do") {
  CHECK(judged_for("8 3 8/3 -> 1", "(8/3) / (8/3)").correct());
  CHECK(judged_for("8 3 8/3 -> 1", "(8/3) / (8/3)", {.keep_order = true}).correct());
  CHECK(
      judged_for("8 3 8/3 9", "8 / 3 * 9", {.use = Use::some, .values = Values::whole}).correct());
  CHECK(judged_for("8 3 8/3 -> 1", "(8/3) / (8/3)", {.values = Values::whole}).verdict ==
        Verdict::forbidden_step);
}

TEST_CASE("a right answer with too many readings to try is never called wrong") {
  std::string hand;
  std::string answer = "1/2";
  for (int at = 0; at < 20; ++at) hand += at < 10 ? "1 2 " : "1/2 ";
  for (int at = 1; at < 20; ++at) answer += "+1/2";
  CHECK(judged_for(hand + "-> 10", answer, {.keep_order = true}).verdict == Verdict::undecided);
}

TEST_CASE("the minimal form keeps the brackets that such cards need") {
  const Rules whole{.values = Values::whole};
  CHECK(judged_for("23 1/2 1/2", "23 + (1/2 + 1/2)", whole).minimal() == "23 + ((1/2) + (1/2))");
  CHECK(judged_for("23 1/2 1/2", "23 + 1/2 + 1/2", whole).verdict == Verdict::forbidden_step);
  const Judgement signs = judged_for("-2 -1/12", "-2 / (-1/12)");
  CHECK(signs.minimal({.style = Style::unicode}) == "(−2) ÷ (−1/12)");
  CHECK(signs.minimal({.style = Style::rpn}) == "-2 -1/12 /");
}
