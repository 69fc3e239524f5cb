// What surrounds an answer in a model's output: reasoning, tags, Markdown and LaTeX. The grammar is
// a flat list of tokens, so no text can make it recurse. scan_markup.cpp has the actions.
#pragma once

#include "verify/extract/word_rules.hpp"

namespace make24::grammar {

// clang-format off

// Reasoning. It runs to the end if it is never closed, and from the start if it was never opened.
struct think_close : MAKE24_WORD("</think>") {};
struct reasoning : seq<MAKE24_WORD("<think>"),
                       pegtl::until<sor<think_close, pegtl::eof>, pegtl::any, up_to<'<'>>> {};
struct lone_think_close : think_close {};

// End-of-text tokens, such as <|im_end|> and </s>.
struct bar : sor<one<'|'>, wide<U'｜'>> {};
struct token_name : plus<sor<pegtl::identifier_other, wide<U'▁'>>> {};
struct end_token : seq<one<'<'>, sor<seq<bar, token_name, bar>, TAO_PEGTL_STRING("/s"),
                                     TAO_PEGTL_STRING("eos"), TAO_PEGTL_STRING("pad"),
                                     TAO_PEGTL_STRING("end_of_turn")>, one<'>'>> {};

// Landmarks.
struct tag_open : MAKE24_WORD("<answer>") {};
struct tag_close : MAKE24_WORD("</answer>") {};
struct box_open : seq<command<TAO_PEGTL_STRING("boxed")>, star<one<' '>>, one<'{'>> {};
struct brace_open : one<'{'> {};
struct brace_close : one<'}'> {};
struct emphasis_end : pegtl::rep_max<3, one<'*', '_'>> {};
struct marker_colon : seq<emphasis_end, star<one<' '>>, colon> {};
struct marker : sor<seq<MAKE24_WORD("answer"), marker_colon>,
                    seq<MAKE24_WORD("final answer is"), not_at<pegtl::alpha>, opt<marker_colon>>,
                    seq<wide_word<U'答', U'案'>,
                        sor<seq<wide<U'是', U'为'>, opt<marker_colon>>, marker_colon>>> {};
/// Reports a marker without taking it, as the marks in `**Answer**:` have still to be paired.
template <typename Rule>
struct peek : at<pegtl::enable<Rule>> {};

// Wrappers. A mark counts only if it finds its pair on the same line.
struct fence : seq<sor<pegtl::rep_min<3, one<'`'>>, pegtl::rep_min<3, one<'"'>>>,
                   opt<plus<pegtl::alpha>, at<pegtl::eol>>> {};
struct mark : sor<plus<one<'*'>>, plus<one<'_'>>, plus<one<'`'>>, one<'"', '\''>,
                  wide<U'“', U'”', U'‘', U'’', U'「', U'」'>> {};
struct operand_on_this_line : seq<star<not_at<pegtl::eol>, sor<blank, latex_space>>,
                                  sor<operand_start, numeral, plus_sign, minus_sign, root_sign>> {};
struct math_delimiter : sor<one<'$'>, seq<one<'\\'>, one<'(', ')', '[', ']'>>> {};
struct font_open : seq<one<'\\'>, sor<TAO_PEGTL_STRING("text"), TAO_PEGTL_STRING("math")>,
                       pegtl::rep_max<2, pegtl::lower>, one<'{'>> {};
struct font : seq<at<font_open, star<pegtl::not_one<'{', '}'>>, one<'}'>>, font_open> {};

// Lines. Each sentence becomes one, and an expression that was broken over two becomes one.
struct sentence_end : sor<seq<one<'.', ';'>, one<' '>, not_at<card_letter>, at<pegtl::upper>>,
                          wide<U'。'>> {};
struct joining_sign : sor<plus_sign, one<'/'>, wide<U'×', U'÷'>, seq<equals_sign, not_at<equals_sign>>> {};
struct soft_break : seq<one<'\n'>, at<star<one<' ', '\t'>>, sor<joining_sign, close_round>>> {};
struct line_break : one<'\n'> {};
struct wide_blanks : seq<wide_blank, star<sor<wide_blank, one<' ', '\t'>>>> {};

/// Most of a short answer, which no other token can start with.
struct plain_math : plus<sor<pegtl::string<' ', '*', ' '>, pegtl::ranges<'/', ':', ' ', ' ', '(', ')', '+', '-', '='>>> {};
struct word_or_marker : seq<opt<peek<marker>>, plus<pegtl::alpha>> {};
struct escape : seq<one<'\\'>, one<'\\', '{', '}', ';'>> {};

struct markup : star<sor<plain_math, word_or_marker, fence, mark, soft_break, line_break,
                         seq<at<one<'<'>>, sor<tag_open, tag_close, reasoning, lone_think_close, end_token>>,
                         math_delimiter, box_open, font, escape, brace_open, brace_close,
                         sentence_end, wide_blanks, seq<opt<peek<marker>>, character>>> {};

// clang-format on

}  // namespace make24::grammar
