// The ways of saying that a puzzle has no solution.
#pragma once

#include "verify/extract/word_rules.hpp"

namespace make24::grammar {

// clang-format off

// "no valid solution", but not "no other solution"
struct kind_of_solution : word_of<MAKE24_WORD("valid"), MAKE24_WORD("possible"), MAKE24_WORD("exact"),
                                  MAKE24_WORD("such"), MAKE24_WORD("feasible"),
                                  MAKE24_WORD("arithmetic")> {};
struct solution : word_of<seq<sor<MAKE24_WORD("solution"), MAKE24_WORD("answer"),
                                  MAKE24_WORD("expression"), MAKE24_WORD("equation"),
                                  MAKE24_WORD("combination"), MAKE24_WORD("way")>,
                              opt<one<'s', 'S'>>>> {};
struct no_solution : seq<word_of<MAKE24_WORD("no")>, opt<one<'_', '-'>>,
                         pegtl::rep_max<3, kind_of_solution>, solution> {};

// "not possible to make 24", but not "not possible to divide by zero"
struct to_solve : word_of<MAKE24_WORD("make"), MAKE24_WORD("reach"), MAKE24_WORD("get"),
                          MAKE24_WORD("achieve"), MAKE24_WORD("obtain"), MAKE24_WORD("form"),
                          MAKE24_WORD("create"), MAKE24_WORD("find"), MAKE24_WORD("solve")> {};
struct to : word_of<MAKE24_WORD("to")> {};
struct not_possible : seq<word_of<MAKE24_WORD("impossible"), MAKE24_WORD("not possible")>,
                          sor<seq<to, to_solve>, not_at<to>>> {};

struct cannot : seq<word_of<MAKE24_WORD("cannot"), MAKE24_WORD("can not"),
                            seq<MAKE24_WORD("can"), sor<one<'\''>, wide<U'’'>>, one<'t', 'T'>>>,
                    word_of<MAKE24_WORD("be solved"), MAKE24_WORD("be made"), MAKE24_WORD("be done"),
                            MAKE24_WORD("be reached")>> {};
struct unsolvable : word_of<MAKE24_WORD("unsolvable"), MAKE24_WORD("not solvable")> {};

struct denial : sor<seq<at<one<'n', 'N', 'i', 'I', 'c', 'C', 'u', 'U'>>,
                        sor<no_solution, not_possible, cannot, unsolvable>>,
                    seq<wide<U'无', U'無'>, wide<U'解'>>,
                    seq<wide_word<U'没', U'有'>, wide<U'解'>>,
                    wide_word<U'不', U'可', U'能'>> {};

/// "not impossible" is passed over whole, so that its second word is not taken for a denial.
struct double_negative : seq<word_of<MAKE24_WORD("not")>,
                             word_of<MAKE24_WORD("impossible"), MAKE24_WORD("unsolvable")>> {};

/// Matches a text that has `Rule` anywhere but in the middle of a word.
template <typename Rule>
struct containing : pegtl::until<Rule, sor<double_negative, plus<pegtl::alpha>, character>> {};

// claim = "none" | a text with a denial and no calculation: "1 + 2 = 24 is impossible" is not one
struct none : seq<word_of<MAKE24_WORD("none")>, opt<sor<full_stop, factorial_sign>>, pegtl::eof> {};
struct claim : sor<none, seq<at<containing<denial>>, not_at<containing<calculation>>>> {};

// clang-format on

}  // namespace make24::grammar
