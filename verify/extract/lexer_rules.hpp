// The signs of running text. Those of arithmetic come from the grammar, so each is listed once.
#pragma once

#include "grammar/tokens.hpp"

namespace make24::grammar {

// clang-format off
#define S TAO_PEGTL_STRING

// Wrappers, which mean nothing.
struct font_name : sor<seq<sor<S("text"), S("math")>, pegtl::rep_max<6, pegtl::lower>>,
                       S("boldsymbol"), S("bm"), S("bf"), S("emph"), S("underline"), S("mbox"),
                       S("operatorname"), S("underbrace"), S("overbrace"), S("ensuremath")> {};
struct argument : seq<one<'{'>, pegtl::rep_max<24, pegtl::not_one<'{', '}', '\n'>>, one<'}'>> {};
/// The brace that closes it is dropped too.
struct font_open : seq<sor<seq<command<S("textcolor"), S("colorbox")>, argument>, command<font_name>>,
                       opt<one<' '>>, one<'{'>> {};
struct latex_setting : sor<seq<command<S("color"), S("hspace"), S("tag"), S("label"), S("phantom")>, argument>,
                           command<S("textstyle"), S("large"), S("Large"), S("LARGE"), S("huge"), S("Huge"),
                                   S("small"), S("bf"), S("rm"), S("nonumber"), S("notag")>> {};
struct inline_tag : seq<one<'<'>, opt<one<'/'>>,
                        sor<S("b>"), S("i>"), S("u>"), S("em>"), S("strong>"), S("code>"), S("span>"),
                            S("mark>")>> {};
struct quotation_mark : sor<one<'"', '\''>, wide<U'“', U'”', U'‘', U'’', U'「', U'」', U'『', U'』', U'«', U'»'>> {};
struct fence : seq<S("```"), star<one<'`'>>, opt<plus<pegtl::alpha>, at<pegtl::eol>>> {};
struct bracket_size : command<S("left"), S("right"), latex_size> {};
struct wrapper : sor<wide_blank, latex_space, latex_setting, inline_tag, fence, S("&nbsp;"),
                     one<'`', '_', '&'>,
                     // Markdown's escapes, and JSON's before a LaTeX command
                     seq<one<'\\'>, at<sor<one<'*', '_', '+', '-', '.', '/', '=', '"', '#'>,
                                           seq<one<'\\'>, sor<pegtl::two<'\\'>, one<'(', ')', ','>,
                                                              pegtl::rep<3, pegtl::alpha>>>>>>> {};

// What breaks a line. Other tags than these can change a value, and stay as strays.
struct value_tag : sor<S("sup>"), S("sub>"), S("del>")> {};
struct block_tag : seq<one<'<'>, opt<one<'/'>>, not_at<value_tag>, pegtl::alpha,
                       pegtl::rep_max<24, pegtl::identifier_other>, opt<one<' '>>, opt<one<'/'>>, one<'>'>> {};
struct environment : seq<command<S("begin"), S("end")>, argument,
                         opt<one<'{'>, plus<one<'l', 'c', 'r'>>, one<'}'>>> {};
struct written_break : sor<pegtl::two<'\\'>, environment, block_tag, command<S("newline")>,
                           seq<S("\\n"), not_at<pegtl::lower>>> {};

// Signs between the parts of a sentence.
struct arrow : sor<seq<pegtl::rep_min_max<1, 2, one<'-', '='>>, one<'>'>>,
                   wide<U'→', U'⇒', U'⟶', U'⟹', U'➡', U'➔', U'➜', U'⇨', U'👉'>,
                   command<S("to"), S("rightarrow"), S("Rightarrow"), S("longrightarrow"),
                           S("Longrightarrow"), S("implies")>> {};
struct double_equals : pegtl::two<'='> {};
struct not_equals : sor<seq<S("!="), not_at<one<'='>>>, S("=/="), wide<U'≠'>, command<S("neq"), S("ne")>> {};
struct emoticon : seq<one<':', ';'>, opt<one<'-'>>, sor<plus<one<')'>>, seq<one<'D', 'P'>, not_at<pegtl::alnum>>>> {};
struct horizontal_rule : pegtl::rep_min<3, one<'-', '='>> {};
struct comma_sign : sor<one<','>, wide<U'，', U'、'>> {};
struct semicolon_sign : sor<one<';'>, wide<U'；'>> {};
struct question_mark : sor<one<'?'>, wide<U'？'>> {};
struct stop_sign : sor<plus<full_stop>, wide<U'…'>> {};
struct list_sign : sor<one<'#'>, wide<U'•', U'◦', U'▪', U'●'>,
                       seq<beyond_ascii, pegtl::utf8::ranges<U'①', U'⒛', U'❶', U'➓'>>> {};
struct end_of_proof : command<S("square"), S("blacksquare"), S("qed"), S("therefore")> {};

// Arithmetic. A plain comma in a number has two readings, so it is left for a later stage.
struct unambiguous_numeral : seq<sor<seq<plus<digit>, star<typeset_thousands_mark, plus<digit>>,
                                         opt<point, plus<digit>>>,
                                     seq<point, plus<digit>>>,
                                 opt<not_at<one<' '>, pegtl::rep<3, digit>>, mixed_part>> {};
struct prefix_sign : sor<fraction_command, square_root_sign, cube_root_sign> {};
struct operand_start : sor<unambiguous_numeral, any_open, prefix_sign, vulgar_fraction,
                           seq<card_letter, not_at<pegtl::alpha>>> {};
struct other_infix : sor<power_sign, floor_division_sign> {};
struct unknown_command : sor<seq<one<'\\'>, star<pegtl::alpha>>, seq<one<'<'>, opt<one<'/'>>, value_tag>> {};

#undef S
// clang-format on

}  // namespace make24::grammar
