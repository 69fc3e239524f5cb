#include <random>
#include <vector>

#include "ast/print.hpp"
#include "eval/evaluate.hpp"
#include "grammar/limits.hpp"
#include "grammar/parse.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

Tree tree_of(std::string_view text) {
  Parsed<Tree> parsed = parse_expression(text);
  REQUIRE_FALSE(parsed.error);
  return std::move(parsed.value);
}

std::string minimal(std::string_view text) { return print(tree_of(text)); }
std::string kept(std::string_view text) { return print(tree_of(text), {.keep_tree = true}); }
std::optional<Rational> value(std::string_view text) { return evaluate(tree_of(text)).value; }

/// The numbers are large and random, so two such trees with one value are the same function.
void grow(Tree& tree, std::mt19937& random, std::size_t numbers) {
  if (numbers == 1) {
    tree.push_integer(1000 + random() % 1'000'000);
  } else {
    const std::size_t left = 1 + random() % (numbers - 1);
    grow(tree, random, left);
    grow(tree, random, numbers - left);
    tree.push_operation(kBasicOperators[random() % kBasicOperators.size()].op);
  }
  while (random() % 6 == 0) tree.push_operation(Operator::negate);
}

std::vector<Tree> random_trees() {
  std::mt19937 random(24);
  std::vector<Tree> trees(1500);
  for (Tree& tree : trees) grow(tree, random, 1 + random() % 7);
  return trees;
}

/// `text` once without each of its pairs of brackets.
std::vector<std::string> with_a_pair_removed(const std::string& text) {
  std::vector<std::string> shorter;
  std::vector<std::size_t> open;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] == '(') open.push_back(i);
    if (text[i] != ')') continue;
    shorter.push_back(std::string(text).erase(i, 1).erase(open.back(), 1));
    open.pop_back();
  }
  return shorter;
}

TEST_CASE("the minimal form drops only the brackets that do not matter") {
  CHECK(minimal("((1+2)+3)*(4)") == "(1 + 2 + 3) * 4");
  CHECK(minimal("1+(2-3)") == "1 + 2 - 3");
  CHECK(minimal("2*(6/3)") == "2 * 6 / 3");
  CHECK(minimal("8/(4/2)") == "8 / (4 / 2)");
  CHECK(minimal("8*9/(1*3)") == "8 * 9 / (1 * 3)");
  CHECK(minimal("5-(3+0)") == "5 - (3 + 0)");
  CHECK(minimal("-(2*3)") == "-2 * 3");
  CHECK(minimal("1--(2+3)") == "1 - -2 + 3");
  CHECK(minimal("1/-(2*3)") == "1 / -(2 * 3)");
  CHECK(minimal("K+09+10+2.50") == "13 + 9 + 10 + 2.50");
  CHECK(kept("1+(2-3)") == "1 + (2 - 3)");
  CHECK(kept("(2*6)/3") == "2 * 6 / 3");
}

TEST_CASE("every style has its notation") {
  const Tree tree = tree_of("-8/(3-1)*(2+4)");
  CHECK(print(tree, {Style::unicode}) == "−8 ÷ (3 − 1) × (2 + 4)");
  CHECK(print(tree, {Style::latex}) == R"(\frac{-8}{3 - 1} \times \left(2 + 4\right))");
  CHECK(print(tree_of("2*((3+4)/5)"), {Style::latex, true}) == R"(2 \times \frac{3 + 4}{5})");
  CHECK(print(tree, {Style::full}) == "(((-8) / (3 - 1)) * (2 + 4))");
  CHECK(print(tree, {Style::rpn}) == "8 neg 3 1 - / 2 4 + *");
  CHECK(print(tree_of("(1+2)*3"), {Style::tree}) == "*\n├── +\n│   ├── 1\n│   └── 2\n└── 3");
  CHECK(print(tree_of("1-2"), {.style = Style::tree, .ascii = true}) == "-\n|-- 1\n`-- 2");
}

TEST_CASE("printing and then parsing keeps the function and under keep_tree the tree") {
  for (const Tree& tree : random_trees()) {
    CAPTURE(print(tree, {Style::rpn}));
    for (const Style style : {Style::plain, Style::unicode, Style::latex, Style::full}) {
      REQUIRE(value(print(tree, {style})) == evaluate(tree).value);
      REQUIRE(tree_of(print(tree, {style, true})) == tree);
    }
  }
}

TEST_CASE("no printed form has a pair of brackets to spare") {
  for (const Tree& tree : random_trees()) {
    CAPTURE(print(tree, {Style::rpn}));
    for (const std::string& shorter : with_a_pair_removed(print(tree))) {
      REQUIRE(value(shorter) != evaluate(tree).value);
    }
    for (const std::string& shorter : with_a_pair_removed(print(tree, {.keep_tree = true}))) {
      REQUIRE_FALSE(tree_of(shorter) == tree);
    }
  }
}

TEST_CASE("every row of the operator table reads back as the same tree") {
  CHECK(minimal("(2^3)^4") == "(2 ^ 3) ^ 4");
  CHECK(minimal("2^(3^(-4))") == "2 ^ 3 ^ -4");
  CHECK(minimal("(-2)^(3*4)") == "(-2) ^ (3 * 4)");
  CHECK(minimal("-(2^3)*(7//2)") == "-2 ^ 3 * (7 // 2)");
  CHECK(minimal("((1+2)!)!") == "((1 + 2)!)!");
  std::mt19937 random(10);
  for (int round = 0; round < 1500; ++round) {
    Tree tree;
    for (std::size_t operands = 0, numbers = 1 + random() % 5; numbers > 0 || operands > 1;) {
      const Operator op = kOperators[random() % kOperators.size()].op;
      if (numbers > 0 && (operands == 0 || random() % 2 == 0)) {
        tree.push_integer(numbers--);
        ++operands;
      } else if (!is_binary(op) || operands > 1) {
        tree.push_operation(op);
        operands -= is_binary(op) ? 1 : 0;
      }
    }
    CAPTURE(print(tree, {Style::rpn}));
    for (const Style style : {Style::plain, Style::unicode, Style::latex, Style::full}) {
      REQUIRE(tree_of(print(tree, {style, true})) == tree);
    }
  }
}

TEST_CASE("every style has its notation for powers roots and factorials") {
  const Tree tree = tree_of("sqrt(4)! ^ 2 + (1/2) ^ (3! - 4) * sqrt(sqrt(7 + 9))");
  CHECK(print(tree) == "sqrt(4)! ^ 2 + (1 / 2) ^ (3! - 4) * sqrt(sqrt(7 + 9))");
  CHECK(print(tree, {Style::unicode}) == "(√4)!² + (1 ÷ 2) ^ (3! − 4) × √√(7 + 9)");
  CHECK(print(tree, {Style::latex}) ==
        R"(\sqrt{4}!^{2} + \left(\frac{1}{2}\right)^{3! - 4} \times \sqrt{\sqrt{7 + 9}})");
  CHECK(print(tree_of("(3!)!!"), {Style::rpn}) == "3 ! !!");
  CHECK(minimal("(-(2*3))^2") == "(-2 * 3) ^ 2");
}

TEST_CASE("powers and suffixes have no pair of brackets to spare") {
  constexpr std::array kBinary{Operator::subtract, Operator::divide, Operator::power};
  constexpr std::array kUnary{Operator::negate, Operator::factorial};
  std::mt19937 random(15);
  for (int round = 0; round < 500; ++round) {
    Tree tree(std::uint64_t{2});
    for (int step = 0; step < 4; ++step) {
      const Operator op = kBinary[random() % kBinary.size()];
      const Tree leaf(std::uint64_t{3});
      if (random() % 3 == 0) tree.push_operation(kUnary[random() % kUnary.size()]);
      tree = random() % 2 == 0 ? Tree(tree, op, leaf) : Tree(leaf, op, tree);
    }
    CAPTURE(print(tree));
    for (const std::string& shorter : with_a_pair_removed(print(tree, {.keep_tree = true}))) {
      REQUIRE_FALSE(tree_of(shorter) == tree);
    }
  }
}

TEST_CASE("the longest chain passes through every style") {
  const char op = GENERATE('-', '/');
  std::string text = "1";
  for (std::size_t i = 1; i < kMaxNumbers; ++i) text += {' ', op, ' ', '1'};
  const Tree tree = tree_of(text);
  CHECK(print(tree) == text);
  CHECK(evaluate(tree).value == (op == '-' ? 2 - Rational(kMaxNumbers) : 1));
  for (const Style style : {Style::unicode, Style::latex, Style::full, Style::rpn, Style::tree}) {
    const std::size_t size = print(tree, {style}).size();
    CHECK(size >= 2 * kMaxNumbers);
    CHECK(size <= 500 * kMaxNumbers);
  }
}

}  // namespace
}  // namespace make24
