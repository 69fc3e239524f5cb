// Every spelling of every token. They are listed, not normalised: NFKC would turn 5² into 52.
#pragma once

#include "grammar/pegtl.hpp"

namespace make24::grammar {

// clang-format off

/// Looking ahead for this spares ASCII text the decoding.
using beyond_ascii = at<pegtl::not_range<0, 0x7F>>;

/// One of some characters beyond ASCII.
template <char32_t... Characters>
using wide = seq<beyond_ascii, pegtl::utf8::one<Characters...>>;

/// A LaTeX command's name, which ends where the letters end.
template <typename... Names>
using command = seq<one<'\\'>, sor<seq<Names, not_at<pegtl::alpha>>...>>;

// Space. LaTeX that only sizes or delimits counts as space.
/// With the invisible marks that set the direction of a text or draw a sign as an emoji.
struct wide_blank : seq<beyond_ascii, sor<pegtl::utf8::ranges<0x2000, 0x200F, 0x202A, 0x202F, 0x2066, 0x2069>,
                                          pegtl::utf8::one<0xA0, 0x205F, 0x2060, 0x20E3, 0x3000, 0xFE0E,
                                                           0xFE0F, 0xFEFF>>> {};
struct blank : sor<pegtl::space, wide_blank> {};
struct latex_size : seq<one<'b', 'B'>, TAO_PEGTL_STRING("ig"), opt<one<'g'>>, opt<one<'l', 'r'>>> {};
/// The end of the text stands for a space that trimming has taken.
struct control_space : sor<pegtl::space, pegtl::eof> {};
struct latex_space : sor<one<'$'>,
                         seq<one<'\\'>, sor<one<',', ';', ':', '!', '(', ')', '[', ']'>, control_space>>,
                         command<TAO_PEGTL_STRING("left"), TAO_PEGTL_STRING("right"), latex_size,
                                 TAO_PEGTL_STRING("quad"), TAO_PEGTL_STRING("qquad"),
                                 TAO_PEGTL_STRING("displaystyle")>> {};
/// The commonest neighbours of a gap, to leave it without trying every kind of space.
struct plain_token : sor<pegtl::ranges<'(', '9', '='>, pegtl::eof> {};
struct rare_gap : star<sor<blank, latex_space>> {};
struct gap : seq<opt<one<' '>>, sor<at<plain_token>, rare_gap>> {};

// Numbers.
struct digit : sor<pegtl::digit, seq<beyond_ascii, pegtl::utf8::range<U'０', U'９'>>> {};
struct point : sor<one<'.'>, wide<U'．'>> {};
struct numeral : sor<seq<plus<digit>, opt<point, plus<digit>>>, seq<point, plus<digit>>> {};
struct typeset_thousands_mark : sor<TAO_PEGTL_STRING("{,}"), TAO_PEGTL_STRING(",\\!"),
                                    TAO_PEGTL_STRING("\\,"), wide<0x2009, 0x202F>> {};
struct thousands_group : seq<sor<typeset_thousands_mark, one<','>>, pegtl::rep<3, digit>, not_at<digit>> {};
struct grouped_numeral : seq<not_at<one<'0'>>, pegtl::rep_min_max<1, 3, digit>, plus<thousands_group>,
                             opt<point, plus<digit>>> {};
struct decimal_comma : sor<one<','>, TAO_PEGTL_STRING("{,}")> {};
struct comma_numeral : seq<plus<digit>, decimal_comma, plus<digit>> {};
struct vulgar_fraction : seq<beyond_ascii, pegtl::utf8::ranges<U'¼', U'¾', U'⅐', U'⅞'>> {};
struct letter_of_word : seq<not_at<one<'x', 'X'>>, pegtl::alpha> {};
struct card_letter : seq<sor<one<'A', 'J', 'Q', 'K', 'T', 'a', 'j', 'q', 'k', 't'>,
                             wide<U'Ａ', U'Ｊ', U'Ｑ', U'Ｋ', U'Ｔ', U'ａ', U'ｊ', U'ｑ', U'ｋ', U'ｔ'>>,
                         not_at<letter_of_word>> {};

// Operators in words.
template <typename... Spellings>
using whole_word = seq<at<pegtl::alpha>, sor<Spellings...>, not_at<pegtl::alpha>>;
struct plus_word : sor<whole_word<TAO_PEGTL_ISTRING("plus")>, seq<wide<U'加'>, opt<wide<U'上'>>>> {};
struct minus_word : sor<whole_word<TAO_PEGTL_ISTRING("minus")>, seq<wide<U'减', U'減'>, opt<wide<U'去', U'掉'>>>> {};
struct times_word : sor<whole_word<TAO_PEGTL_ISTRING("times"), TAO_PEGTL_ISTRING("multiplied by")>,
                        seq<wide<U'乘'>, opt<wide<U'以', U'上'>>>> {};
struct divide_word : sor<whole_word<TAO_PEGTL_ISTRING("divided by"), TAO_PEGTL_ISTRING("over")>,
                         seq<wide<U'除'>, opt<wide<U'以'>>>> {};

// Operators.
struct plus_sign : sor<one<'+'>, wide<U'＋', U'➕', U'﹢'>, plus_word> {};
struct minus_sign : sor<one<'-'>, wide<U'−', U'–', U'—', U'－', U'‐', U'‑', U'‒', U'﹣', U'➖'>, minus_word> {};
struct times_sign : sor<one<'*', 'x', 'X'>, times_word,
                        wide<U'×', U'·', U'⋅', U'∙', U'∗', U'＊', U'ｘ', U'Ｘ', U'✕', U'✖', U'⨯'>,
                        command<TAO_PEGTL_STRING("times"), TAO_PEGTL_STRING("cdot"),
                                TAO_PEGTL_STRING("ast")>> {};
struct colon_sign : sor<one<':'>, wide<U'：', U'∶'>> {};
struct divide_sign : sor<one<'/'>, wide<U'÷', U'／', U'∕', U'⁄', U'➗'>, command<TAO_PEGTL_STRING("div")>,
                         colon_sign, divide_word> {};
struct fraction_command : command<seq<opt<one<'d', 't', 'c'>>, TAO_PEGTL_STRING("frac")>> {};
struct equals_sign : sor<one<'='>, wide<U'＝', U'≈', U'🟰'>, command<TAO_PEGTL_STRING("approx")>> {};
struct full_stop : sor<point, wide<U'。'>> {};

// What follows the whole part of a mixed number: `2 2/3`, `2⅔`, `2\frac{2}{3}`.
struct term : pegtl::rep_min_max<1, 6, pegtl::digit> {};
struct mixed_part : sor<seq<one<' '>, term, one<'/'>, term, not_at<point, digit>>,
                        seq<opt<one<' '>>, sor<vulgar_fraction,
                                               seq<fraction_command, one<'{'>, term, one<'}'>, one<'{'>, term, one<'}'>>>>> {};

// Extended operators.
struct power_sign : sor<one<'^'>, pegtl::two<'*'>, wide<U'＾'>> {};
struct superscript : seq<opt<wide<U'⁻'>>,
                         plus<wide<U'⁰', U'¹', U'²', U'³', U'⁴', U'⁵', U'⁶', U'⁷', U'⁸', U'⁹'>>> {};
struct floor_division_sign : pegtl::two<'/'> {};
struct remainder_sign : sor<seq<opt<one<'\\'>>, one<'%'>>, wide<U'％'>> {};
struct factorial_sign : sor<one<'!'>, wide<U'！'>> {};
struct double_factorial_sign : pegtl::rep<2, factorial_sign> {};
struct square_root_sign : sor<wide<U'√'>, seq<opt<one<'\\'>>, TAO_PEGTL_ISTRING("sqrt")>> {};
struct cube_root_sign : wide<U'∛'> {};
struct root_sign : sor<square_root_sign, cube_root_sign> {};

// Brackets.
struct open_round : sor<one<'('>, wide<U'（'>> {};
struct close_round : sor<one<')'>, wide<U'）'>> {};
struct open_square : sor<one<'['>, wide<U'［', U'【'>> {};
struct close_square : sor<one<']'>, wide<U'］', U'】'>> {};
struct open_curly : sor<seq<opt<one<'\\'>>, one<'{'>>, wide<U'｛'>> {};
struct close_curly : sor<seq<opt<one<'\\'>>, one<'}'>>, wide<U'｝'>> {};
struct any_open : sor<open_round, open_square, open_curly> {};
struct any_close : sor<close_round, close_square, close_curly> {};

// What a step leaves on the table, as in `10 - 4 = 6 (left: 6 9 13)`. It is never read.
struct step_note : seq<open_round, star<blank>,
                       sor<TAO_PEGTL_ISTRING("left"), TAO_PEGTL_ISTRING("remain"), wide<U'剩'>>,
                       star<not_at<sor<open_round, close_round>>, pegtl::any>, close_round> {};

/// Reports `Culprit` as an error of this kind, then takes the rest of the text and succeeds. So the
/// parser never backtracks over an action, and needs no exception to stop.
template <ErrorKind Kind, typename Culprit>
struct blame : seq<Culprit> {};
template <ErrorKind Kind, typename Culprit>
struct refuse : seq<blame<Kind, Culprit>, star<pegtl::any>> {};

// clang-format on

}  // namespace make24::grammar
