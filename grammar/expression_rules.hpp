// The grammar of expressions and equations. tokens.hpp has the spellings, expression_parts.hpp the
// error rules and speed guards, and parse_expression.cpp the actions.
//
//   equation = sum ("=" sum)*
//   sum      = product (("+" | "-") product)*
//   product  = factor (("*" | "/" | "//" | "%") factor | bracketed)*
//   factor   = ("-" | "+" | "√") factor | atom ("!" | "²" | "^" factor)*
//   atom     = number | bracketed | card letter | "\frac" "{" sum "}" "{" sum "}"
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
struct atom : sor<number, bracketed, letter, fraction, missing_operand> {};

struct suffix : sor<operation<O::power, power_sign, nested<factor>>,
                    operation<O::factorial, factorial_sign>,
                    seq<raised_number, gap>> {};
struct rare_suffixes : star<suffix> {};
struct suffixes : sor<not_at<may_be_suffix>, rare_suffixes> {};
struct prefixed : sor<operation<O::negate, minus_sign, nested<factor>>,
                      operation<O::square_root, square_root_sign, nested<factor>>,
                      operation<O::cube_root, cube_root_sign, nested<factor>>,
                      seq<plus_sign, gap, nested<factor>>> {};
struct factor : sor<seq<may_be_prefix, prefixed>, seq<atom, gap, suffixes>> {};

struct product_tail : sor<operation<O::multiply, times_sign, factor>,
                          operation<O::floor_divide, floor_division_sign, factor>,
                          seq<operation<O::divide, divide_sign, factor>, opt<ambiguous_product>>,
                          operation<O::remainder, remainder_sign, factor>,
                          operation<O::multiply, at<implied_times>, seq<bracketed, gap, suffixes>>> {};
struct product : seq<factor, star<may_be_product_tail, product_tail>> {};

struct sum : seq<product, star<sor<operation<O::add, plus_sign, product>,
                                   operation<O::subtract, minus_sign, product>>>> {};

struct side : seq<sum> {};
struct expression : seq<beginning, side, ending> {};
struct equation : seq<beginning, side, star<equals_sign, gap, side>, opt<step_note, gap>, ending> {};
// clang-format on

}  // namespace make24::grammar
