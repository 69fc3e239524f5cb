#include <pthread.h>

#include "api/wording/say.hpp"
#include "ast/print.hpp"
#include "grammar/limits.hpp"
#include "grammar/parse.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

using Texts = std::initializer_list<std::string>;

/// The tree with its brackets, or the error's message.
std::string reading(std::string_view text) {
  const Parsed<Tree> parsed = parse_expression(text);
  return parsed.error ? say(describe(*parsed.error, text))
                      : print(parsed.value, {.keep_tree = true});
}

template <typename Value, typename Options>
void check_error(Parsed<Value> (*parse)(std::string_view, Options), std::string_view text,
                 ErrorKind kind, std::string_view culprit) {
  CAPTURE(text.substr(0, 60));
  const ParseError error =
      parse(text, {}).error.value_or(ParseError{ErrorKind::text_too_long, {0, 1}});
  CHECK(error.kind == kind);
  CHECK(error.span.in(text) == culprit);
  CHECK_FALSE(say(describe(error, text)).empty());
}

void check_error(std::string_view text, ErrorKind kind, std::string_view culprit) {
  check_error(parse_expression, text, kind, culprit);
}

std::string repeated(std::string_view piece, std::size_t times) {
  std::string text;
  for (; times > 0; --times) text += piece;
  return text;
}

std::string nested(std::string_view open, std::string_view close, std::size_t levels) {
  return repeated(open, levels) + '1' + repeated(close, levels);
}

TEST_CASE("operators in words and numbers with marks") {
  CHECK(reading("8 divided by (3 minus 8:3) times 2 plus 1") == "8 / (3 - 8 / 3) * 2 + 1");
  CHECK(reading("8除以2乘3减去1加T") == "8 / 2 * 3 - 1 + 10");
  CHECK(reading("10{,}000 + 1\\,000.5 + 0{,}25") == "10000 + 1000.5 + 0.25");
  CHECK(reading("6 / 2⅔ - 1 1/2 - ¼") == "6 / (8 / 3) - 3 / 2 - 1 / 4");
  check_error("3\\frac{8}{2}", ErrorKind::improper_mixed_number, "3\\frac{8}{2}");
  check_error("1,000", ErrorKind::expected_operator, ",");
  CHECK(print(parse_equation("1,875 * 0,125 * 1,5").value.front().tree) == "1875 * 0.125 * 1.5");
  CHECK(print(parse_expression("A + T + J + K", Faces(1)).value) == "1 + 10 + 1 + 1");
}

TEST_CASE("every spelling of an operator") {
  for (const auto& sign : Texts{"+", "＋"}) CHECK(reading("6" + sign + "2") == "6 + 2");
  for (const auto& sign : Texts{"-", "−", "–", "—", "－"}) {
    CHECK(reading(std::string(sign).append("6").append(sign).append("2")) == "-6 - 2");
  }
  for (const auto& sign : Texts{"*", "x", "X", "×", "·", "⋅", "∗", "＊", "ｘ", "Ｘ", "✕", "✖",
                                "\\times", "\\cdot", "\\ast"}) {
    CHECK(reading("6" + sign + "2") == "6 * 2");
  }
  for (const auto& sign : Texts{"/", "÷", "／", "∕", "\\div"}) {
    CHECK(reading("6" + sign + "2") == "6 / 2");
  }
}

TEST_CASE("every spelling of a space") {
  for (const auto& gap : Texts{
           " ",      "  ",     "\t",     "\r\n",    "\u00a0",  "\u2002",        "\u2003", "\u2009",
           "\u200a", "\u200b", "\u200c", "\u200d",  "\u202f",  "\u2060",        "\u3000", "\ufeff",
           "$",      "\\,",    "\\;",    "\\:",     "\\!",     "\\ ",           "\\(",    "\\)",
           "\\[",    "\\]",    "\\quad", "\\qquad", "\\Biggl", "\\displaystyle"}) {
    CHECK(reading(std::string(gap).append("6").append(gap).append("+").append(gap) + "2" + gap) ==
          "6 + 2");
    CHECK(parse_expression("6" + gap + "2").error);
  }
}

TEST_CASE("every spelling of brackets and numbers") {
  for (const auto& text : Texts{"(1+2)*3", "[1+2]*3", "{1+2}*3", "（1+2）*3", "［1+2］*3",
                                "【1+2】*3", "｛1+2｝*3", "\\{1+2\\}*3", "\\left(1+2\\right)*3",
                                "(1+2)(3)", "(A+02)x３", "(+1+2)*3.", "=(1+2)*3。"}) {
    CHECK(reading(text) == "(1 + 2) * 3");
  }
  CHECK(reading("3(8)") == "3 * 8");
  CHECK(reading("AxjxＱxK") == "1 * 11 * 12 * 13");
  CHECK(reading(".5+２．５+007.50") == "0.5 + 2.5 + 7.50");
  CHECK(reading("18446744073709551616") == "18446744073709551616");
  CHECK(reading(R"(\frac{8}{3-\dfrac83})") == "8 / (3 - 8 / 3)");
  CHECK(reading(R"(6/\tfrac{1}{4})") == "6 / (1 / 4)");
}

TEST_CASE("operators group from the left and products bind first") {
  CHECK(print(parse_expression("1-2-3*4/5+-6*7").value, {Style::rpn}) ==
        "1 2 - 3 4 * 5 / - 6 neg 7 * +");
}

TEST_CASE("an equation has its sides and may end with a note") {
  const std::string_view text = "24 ＝ 6*4 = 24 (left: 24).";
  const Parsed<Equation> parsed = parse_equation(text);
  REQUIRE_FALSE(parsed.error);
  CHECK(parsed.value.size() == 3);
  CHECK(longest_side(parsed.value).span.in(text) == "6*4 ");
}

TEST_CASE("every syntax error has its place") {
  check_error("", ErrorKind::empty_expression, "");
  check_error("1+", ErrorKind::unfinished, "");
  check_error("1+*2", ErrorKind::expected_operand, "*");
  check_error("abs(1)", ErrorKind::expected_operand, "abs");
  check_error("1 23", ErrorKind::expected_operator, "23");
  check_error("1e3", ErrorKind::expected_operator, "e");
  check_error("(1)2", ErrorKind::expected_operator, "2");
  check_error("1\xff", ErrorKind::expected_operator, "\xff");
  check_error("[1+(2)", ErrorKind::unclosed_bracket, "[");
  check_error("(1+2]", ErrorKind::mismatched_bracket, "]");
  check_error("1+2)", ErrorKind::unopened_bracket, ")");
  check_error("8/2(2+2)", ErrorKind::ambiguous_product, "(");
  check_error("\\frac{1}+", ErrorKind::incomplete_fraction, "+");
  check_error("1=1", ErrorKind::unexpected_equals, "=");
  check_error("2^3)", ErrorKind::unopened_bracket, ")");
}

TEST_CASE("extended operators make trees like any other") {
  const auto postfix = [](const std::string& text) {
    return print(parse_expression(text).value, {Style::rpn});
  };
  for (const auto& sign : Texts{"^", "**", "＾"}) CHECK(postfix("2" + sign + "3") == "2 3 ^");
  for (const auto& sign : Texts{"%", "\\%", "％"}) CHECK(postfix("2" + sign + "3") == "2 3 %");
  for (const auto& sign : Texts{"√", "sqrt", "\\sqrt"})
    CHECK(postfix("1+" + sign + "(4)") == "1 4 sqrt +");
  CHECK(postfix("∛8") == "8 cbrt");
  CHECK(postfix("5²+1") == "5 2 ^ 1 +");
  CHECK(postfix("2(5)⁻¹⁰") == "2 5 10 neg ^ *");
  CHECK(postfix("7//2") == "7 2 //");
  CHECK(postfix("(4)!*4！") == "4 ! 4 ! *");
  CHECK(postfix("-2^3^-4*5") == "2 3 4 neg ^ ^ neg 5 *");
}

TEST_CASE("each limit admits its own size and no more") {
  const auto check_limit = [](const std::string& largest, const std::string& past, ErrorKind kind) {
    CHECK_FALSE(parse_expression(largest).error);
    const ParseError error = parse_expression(past).error.value_or(ParseError{});
    CHECK(error.kind == kind);
    CHECK(error.is_too_large());
  };
  check_limit(nested("(", ")", 256), nested("(", ")", 257), ErrorKind::too_deep);
  check_limit(nested("-", "", 256), nested("-", "", 257), ErrorKind::too_deep);
  check_limit(nested("1^", "", 256), nested("1^", "", 257), ErrorKind::too_deep);
  check_limit(nested("", "!", 10'000), nested("", "!", 10'001), ErrorKind::too_deep);
  check_limit(nested("1+", "", 9'999), nested("1+", "", 10'000), ErrorKind::too_many_numbers);
  check_limit(repeated("９", 1'000), repeated("9", 1'001), ErrorKind::number_too_long);
  const std::string most_digits = repeated('+' + repeated("9", 1'000), 50);
  check_limit(most_digits, most_digits + "+1", ErrorKind::too_many_digits);
  const std::string longest = std::string(kMaxRowBytes - 1, ' ') + '1';
  CHECK(parse_expression(longest + ' ').error.value_or(ParseError{}).kind ==
        ErrorKind::text_too_long);
}

TEST_CASE("the deepest nesting fits a small stack") {
#if defined(NDEBUG) && !defined(_GLIBCXX_ASSERTIONS)
  constexpr std::size_t kStack = std::size_t{256} << 10U;  // half of what macOS gives a thread
#else
  constexpr std::size_t kStack = std::size_t{8} << 20U;
#endif
  const auto parse_deepest = [](void* parsed) -> void* {
    for (const auto& text : {nested("(", ")", 256), nested("1+2*[", "]", 256), nested("-", "", 256),
                             nested("2(", ")", 256), nested("\\frac{1}{", "}", 256)}) {
      *static_cast<int*>(parsed) += static_cast<int>(!parse_equation(text).error);
    }
    return nullptr;
  };
  int parsed = 0;
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  REQUIRE(pthread_attr_setstacksize(&attributes, kStack) == 0);
  pthread_t thread{};
  REQUIRE(pthread_create(&thread, &attributes, parse_deepest, &parsed) == 0);
  pthread_join(thread, nullptr);
  pthread_attr_destroy(&attributes);
  CHECK(parsed == 5);
}

TEST_CASE("every spelling of a hand") {
  for (const auto& text :
       Texts{"1 10 12 13", "1,10,12,13,", "[1, 10, 12, 13]", "[1 10 12 13]", "(a 10 q k)",
             "A♠ 10♥ Q♦ K♣", "♠A ♥10 ♦Q ♣K", "１，１０、１２ Ｋ", "['1', \"10\", 12.0, 013]"}) {
    CAPTURE(text);
    CHECK(parse_hand(text).value == Hand{1, 10, 12, 13});
    CHECK_FALSE(parse_hand(text).error);
  }
  CHECK_FALSE(parse_hand(repeated("1000000000000000000 ", 64)).error);
}

TEST_CASE("every error in a hand has its place") {
  check_error(parse_hand, "[]", ErrorKind::empty_hand, "");
  for (const auto& card : Texts{"Z", "--1", "2.5.1", "AK"}) {
    check_error(parse_hand, "1 " + card + " 2", ErrorKind::unknown_card, card);
  }
  for (const auto& card : Texts{"1000000000000000001", "18446744073709551617"}) {
    check_error(parse_hand, card, ErrorKind::card_too_large, card);
  }
  check_error(parse_hand, repeated("1 ", 64) + '2', ErrorKind::too_many_cards, "2");
  check_error(parse_hand, "[1 2", ErrorKind::unclosed_bracket, "[");
  check_error(parse_hand, "[1 2)", ErrorKind::mismatched_bracket, ")");
  check_error(parse_hand, "1 2]", ErrorKind::unopened_bracket, "]");
}

}  // namespace
}  // namespace make24
