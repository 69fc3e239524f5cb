// The grammar of expressions and equations. tokens.hpp has the spellings, expression_parts.hpp the
// error rules and speed guards, and parse_expression.cpp the actions.
//
//   equation = sum ("=" sum)*
//   sum      = product (("+" | "-") product)*
//   product  = factor (("*" | "/" | "//" | "%") factor | bracketed | root)*
//   root     = "√" factor
//   factor   = ("-" | "+" | "√") factor | atom ("!" | "!!" | "²" | "^" factor)*
//   atom     = number | bracketed | card letter | "√" bracketed | "\frac" "{" sum "}" "{" sum "}"
#pragma once

#include "grammar/expression_parts.hpp"

namespace make24::grammar {

// clang-format off
using O = Operator;
struct sum;
struct factor;

struct bracketed : sor<enclosed<open_round, sum, close_round>,
                       enclosed<open_square, sum, close_square>,
                       enclosed<open_curly, sum, close_curly>> {};
struct fraction_part : sor<enclosed<one<'{'>, sum, one<'}'>>, lone_digit, missing_fraction_part> {};
struct fraction : operation<O::divide, fraction_command, seq<fraction_part, gap, fraction_part>> {};
template <typename Follows, typename Operand>
struct root : sor<operation<O::square_root, seq<square_root_sign, Follows>, Operand>,
                  operation<O::cube_root, seq<cube_root_sign, Follows>, Operand>> {};
struct root_call : sor<root_with_index, root<at<gap, any_open>, bracketed>> {};
struct atom : sor<number, bracketed, letter, fraction, root_call, missing_operand> {};

struct exponent;
struct suffix : sor<operation<O::power, power_sign, nested<exponent>>,
                    triple_factorial,
                    operation<O::double_factorial, double_factorial_sign>,
                    operation<O::factorial, factorial_sign>,
                    seq<raised_number, gap>> {};
struct rare_suffixes : star<suffix> {};
struct suffixes : sor<not_at<may_be_suffix>, rare_suffixes> {};
/// The `!` of `√4!` or `2^{3}!` may be meant for the operand or for the whole.
struct unmarked_end : seq<gap, star<sor<ambiguous_factorial, suffix>>> {};
struct exponent : sor<seq<at<one<'{'>>, bracketed, unmarked_end>, factor> {};

struct prefixed;
struct radicand : sor<prefixed, seq<atom, unmarked_end>> {};
struct bare_root : root<not_at<gap, any_open>, nested<radicand>> {};
struct prefixed : sor<operation<O::negate, minus_sign, nested<factor>>,
                      bare_root,
                      seq<plus_sign, gap, nested<factor>>> {};
struct factor : sor<seq<may_be_prefix, prefixed>, seq<atom, gap, suffixes>> {};

struct product_tail : sor<operation<O::multiply, times_sign, factor>,
                          operation<O::floor_divide, floor_division_sign, factor>,
                          seq<operation<O::divide, divide_sign, factor>, opt<ambiguous_product>>,
                          operation<O::remainder, remainder_sign, factor>,
                          operation<O::multiply, at<implied_times>, seq<bracketed, gap, suffixes>>,
                          operation<O::multiply, at<times_root>, sor<bare_root, seq<root_call, gap, suffixes>>>> {};
struct product : seq<factor, star<may_be_product_tail, product_tail>> {};

struct sum_tail : sor<operation<O::add, plus_sign, product>,
                      operation<O::subtract, minus_sign, product>> {};
struct sum : seq<product, star<sum_tail>> {};

struct side : seq<sum> {};
struct expression : seq<beginning, side, ending> {};
struct equation : seq<beginning, side, star<equals_sign, gap, side>, opt<step_note, gap>, ending> {};
// clang-format on

}  // namespace make24::grammar
