// The grammar of expressions and equations. parse_expression.cpp has the actions.
#pragma once

#include "ast/operator.hpp"
#include "grammar/tokens.hpp"

namespace make24::grammar {

/// `Rule`, one level deeper. The depth is limited because each level takes stack.
template <typename Rule>
struct nested : seq<Rule> {};

// clang-format off

struct sum;
struct factor;

// What an error points at: a number, a word, one character, or the end of the text.
struct culprit : sor<numeral, seq<opt<one<'\\'>>, plus<pegtl::alpha>>, pegtl::utf8::any, pegtl::any> {};
struct culprit_or_end : sor<culprit, pegtl::eof> {};

// bracketed = "(" sum ")" | "[" sum "]" | "{" sum "}"
struct unclosed : at<opt<full_stop>, gap, sor<pegtl::eof, equals_sign>> {};
struct missing_close : sor<refuse<ErrorKind::mismatched_bracket, any_close>,
                           refuse<ErrorKind::unclosed_bracket, unclosed>,
                           refuse<ErrorKind::expected_operator, culprit>> {};
template <typename Open> struct opening : seq<Open> {};
template <typename Open, typename Close>
struct enclosed : seq<opening<Open>, gap, nested<sum>, sor<Close, missing_close>> {};
struct bracketed : sor<enclosed<open_round, close_round>,
                       enclosed<open_square, close_square>,
                       enclosed<open_curly, close_curly>> {};

// fraction = "\frac" part part, where part = "{" sum "}" | digit
struct lone_digit : digit {};
struct fraction_part : sor<enclosed<one<'{'>, one<'}'>>, lone_digit,
                           refuse<ErrorKind::incomplete_fraction, culprit_or_end>> {};
struct fraction_start : fraction_command {};
struct fraction : seq<fraction_start, gap, fraction_part, gap, fraction_part> {};

// atom = bracketed | card letter | fraction
struct number : numeral {};
struct letter : card_letter {};
struct atom : sor<bracketed, letter, fraction,
                  refuse<ErrorKind::expected_operand, culprit_or_end>> {};

// A forbidden operator parses like any other, so that a syntax error after it is still found.
template <ErrorKind Kind, typename Sign> struct forbidden : seq<Sign> {};
struct forbidden_prefix : seq<forbidden<ErrorKind::root, root_sign>> {};
struct forbidden_suffix : sor<forbidden<ErrorKind::factorial, factorial_sign>,
                              forbidden<ErrorKind::power, superscript>> {};
struct forbidden_infix : sor<forbidden<ErrorKind::power, power_sign>,
                             forbidden<ErrorKind::floor_division, floor_division_sign>,
                             forbidden<ErrorKind::remainder, remainder_sign>> {};

// factor = number | ("-" | "+") factor | atom
struct negation_sign : minus_sign {};
struct negated : seq<negation_sign, gap, nested<factor>> {};
struct prefixed : seq<sor<plus_sign, forbidden_prefix>, gap, nested<factor>> {};
struct suffixes : star<not_at<plain_token>, forbidden_suffix, gap> {};
struct factor : sor<seq<number, gap, suffixes>, seq<not_at<one<'('>>, sor<negated, prefixed>>,
                    seq<atom, gap, suffixes>> {};

// An operator with its right operand. Its left operand is all that came before at its level.
template <Operator Op, typename Sign> struct infix : seq<Sign> {};
template <Operator Op, typename Sign, typename Operand>
struct operation : seq<infix<Op, Sign>, gap, Operand> {};

// product = factor (("*" | "/") factor | bracketed)*, but a / b (c) has two readings
struct implied_times : seq<not_at<step_note>, any_open> {};
struct product_tail : sor<seq<forbidden_infix, gap, factor>,
                          operation<Operator::multiply, times_sign, factor>,
                          seq<operation<Operator::divide, divide_sign, factor>,
                              opt<refuse<ErrorKind::ambiguous_product, implied_times>>>,
                          operation<Operator::multiply, at<implied_times>,
                                    seq<bracketed, gap, suffixes>>> {};
struct product : seq<factor, star<not_at<sor<one<')', '+', '-', '='>, pegtl::eof>>, product_tail>> {};

// sum = product (("+" | "-") product)*
struct sum : seq<product, star<sor<operation<Operator::add, plus_sign, product>,
                                   operation<Operator::subtract, minus_sign, product>>>> {};

// equation = "="? sum ("=" sum)* step note? "."?, where the first "=" is a spreadsheet's
struct beginning : seq<gap, opt<equals_sign, gap>> {};
struct side : seq<sum> {};
struct ending : sor<pegtl::eof, seq<full_stop, gap, pegtl::eof>,
                    refuse<ErrorKind::unopened_bracket, any_close>,
                    refuse<ErrorKind::unexpected_equals, equals_sign>,
                    refuse<ErrorKind::expected_operator, culprit>> {};
struct equation : seq<beginning, side, star<equals_sign, gap, side>, opt<step_note, gap>, ending> {};

// expression = "="? sum "."?
struct expression : seq<beginning, side, ending> {};

// clang-format on

}  // namespace make24::grammar
