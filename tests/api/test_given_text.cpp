// Hands and targets that have one reading, and those that have two.
#include <array>
#include <cstdio>

#include "eval/rules/puzzle_text.hpp"
#include "support/text/input_error.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

template <typename Read>
bool is_refused_as(PuzzleError kind, Read read) {
  try {
    read();
  } catch (const InputError& error) {
    return error.message().kind() == kind;
  }
  return false;
}

TEST_CASE("a hand is refused if a mark in it may be part of a number") {
  for (const char* hand : {"1,000 250", "250 1,000", "1,500 250", "1,500, 250", "1 000 250",
                           "1,500", "1,000,000", "5,1,000", "2,5 3", "3 2,5", "1.000 250",
                           "2.500 4", "[1,000, 250]", "A 1,500", "1，000 250"}) {
    CAPTURE(hand);
    CHECK(is_refused_as(PuzzleError::split_number, [&] { read_hand(hand); }));
  }
}

TEST_CASE("an ordinary list of cards is not") {
  const std::pair<const char*, const char*> hands[] = {{"3,8", "3 8"},
                                                       {"25,50,100", "25 50 100"},
                                                       {"100,100,100", "100 100 100"},
                                                       {"[25,100]", "25 100"},
                                                       {"1,2, 3,4", "1 2 3 4"},
                                                       {"3,3,8 8", "3 3 8 8"},
                                                       {" 3,3,8,8 ", "3 3 8 8"},
                                                       {"1 500 24", "1 500 24"},
                                                       {"0.025 4", "1/40 4"},
                                                       {"4 0.025", "4 1/40"},
                                                       {"2.125 1/100", "17/8 1/100"},
                                                       {"[2.500, 4]", "5/2 4"},
                                                       {"2.5,3.5", "5/2 7/2"},
                                                       {"03 08", "3 8"},
                                                       {"A,2,3,K", "1 2 3 13"},
                                                       {"A,J,2,3", "1 11 2 3"},
                                                       {"A,Q,2,100", "1 12 2 100"},
                                                       {"1/2,3,4/5", "1/2 3 4/5"},
                                                       {"1/2,3/4", "1/2 3/4"},
                                                       {"-1,2,-3", "-1 2 -3"},
                                                       {"8/3,100,-2", "8/3 100 -2"}};
  for (const auto& [text, cards] : hands) CHECK(print_hand(read_hand(text)) == cards);
}

TEST_CASE("a decimal target is exact unless it looks rounded") {
  for (const char* target :
       {"0.333", "0.667", "0.666", "-0.3333", "0.142857", "2.6666667", "3333.3333333333335",
        "333.333333333333", "0.30000000000000004", "23.999999999999996"}) {
    CAPTURE(target);
    CHECK(is_refused_as(PuzzleError::rounded_target, [&] { read_target(target); }));
  }
  const std::pair<const char*, const char*> exact[] = {{"2.5", "5/2"},
                                                       {"0.33", "33/100"},
                                                       {"0.125", "1/8"},
                                                       {"0.001", "1/1000"},
                                                       {"0.999", "999/1000"},
                                                       {"3.14159", "314159/100000"},
                                                       {"0.0009765625", "1/1024"},
                                                       {"24.000000000000000", "24"},
                                                       {"333/1000", "333/1000"}};
  for (const auto& [text, value] : exact) CHECK(read_target(text).to_string() == value);
}

TEST_CASE("a fraction that a program printed is read as itself, or refused") {
  for (int bottom = 1; bottom <= 60; ++bottom) {
    for (int top = 1; top <= 3 * bottom; ++top) {
      for (const char* format : {"%.17g", "%.15g", "%f"}) {
        std::array<char, 32> text{};
        std::snprintf(text.data(), text.size(), format, static_cast<double>(top) / bottom);
        bool is_itself = false;
        const bool refused = is_refused_as(PuzzleError::rounded_target, [&] {
          is_itself = read_target(text.data()) * Rational(bottom) == Rational(top);
        });
        if (!refused && !is_itself) FAIL(text.data() << " passes for " << top << '/' << bottom);
      }
    }
  }
}

}  // namespace
}  // namespace make24
