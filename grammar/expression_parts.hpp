// What expression_rules.hpp is built from: the rules that have actions, errors, and speed guards.
#pragma once

#include "ast/operator.hpp"
#include "grammar/tokens.hpp"

namespace make24::grammar {

// clang-format off
// Errors. Each points at a number, a word, one character, or the end of the text.
struct culprit : sor<numeral, seq<opt<one<'\\'>>, plus<pegtl::alpha>>, pegtl::utf8::any, pegtl::any> {};
struct missing_operand : sor<refuse<ErrorKind::expected_operand, culprit>,
                             refuse<ErrorKind::unfinished, pegtl::eof>> {};
struct missing_fraction_part : refuse<ErrorKind::incomplete_fraction, sor<culprit, pegtl::eof>> {};
struct unclosed : at<opt<full_stop>, gap, sor<pegtl::eof, equals_sign>> {};
struct missing_close : sor<refuse<ErrorKind::mismatched_bracket, any_close>,
                           refuse<ErrorKind::unclosed_bracket, unclosed>,
                           refuse<ErrorKind::expected_operator, culprit>> {};
struct implied_times : seq<not_at<step_note>, any_open> {};
/// Matches nothing, and only under `Dialect::extended`.
struct if_extended : pegtl::success {};
struct times_root : seq<if_extended, root_sign> {};
/// `a / b (c)` has two readings.
struct ambiguous_product : refuse<ErrorKind::ambiguous_product, sor<implied_times, times_root>> {};
struct ambiguous_factorial : seq<if_extended, refuse<ErrorKind::ambiguous_factorial, factorial_sign>> {};
struct triple_factorial : seq<at<pegtl::rep<3, factorial_sign>>, ambiguous_factorial> {};
/// It would otherwise be read as a product.
struct root_with_index : seq<if_extended, refuse<ErrorKind::root_with_index, TAO_PEGTL_STRING("\\sqrt[")>> {};

/// A spreadsheet puts `=` first, and a sentence a full stop last.
struct beginning : seq<gap, opt<equals_sign, gap>> {};
struct ending : sor<pegtl::eof, seq<full_stop, gap, pegtl::eof>,
                    refuse<ErrorKind::unopened_bracket, any_close>,
                    refuse<ErrorKind::unexpected_equals, equals_sign>,
                    refuse<ErrorKind::expected_operator, culprit>> {};

// Leaves.
struct may_go_on : sor<one<',', '{'>, seq<opt<one<' '>>, sor<pegtl::digit, one<'\\'>, beyond_ascii>>> {};
struct simple_number : seq<numeral, not_at<may_go_on>> {};
struct grouped_number : grouped_numeral {};
struct comma_number : comma_numeral {};
struct mixed_number : sor<seq<term, mixed_part>, vulgar_fraction> {};
struct other_number : numeral {};
struct number : sor<simple_number, seq<not_at<one<'('>>, sor<grouped_number, comma_number, mixed_number, other_number>>> {};
struct lone_digit : digit {};
struct letter : card_letter {};
struct raised_number : superscript {};

/// `Rule`, one level deeper. The depth is limited because each level takes stack.
template <typename Rule> struct nested : seq<Rule> {};

/// A bracket or an operator, whose place is kept until its operand is complete.
template <typename Token> struct opening : seq<Token> {};

template <typename Open, typename Inside, typename Close>
struct enclosed : seq<opening<Open>, gap, nested<Inside>, sor<Close, missing_close>> {};

/// An operator and what follows it. A left operand is all that came before at its level.
template <Operator Op, typename Sign, typename... Rest>
struct operation : seq<opening<Sign>, gap, Rest...> {};

// Speed guards. Each looks at one byte to skip rules that could only fail, and changes no result.
struct may_be_prefix : not_at<sor<pegtl::digit, one<'('>>> {};
struct may_be_suffix : sor<not_at<plain_token>, at<pegtl::two<'*'>>> {};
struct may_be_product_tail : not_at<sor<one<')', '+', '-', '='>, pegtl::eof>> {};
// clang-format on

}  // namespace make24::grammar
