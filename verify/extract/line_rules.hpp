// One line of running text, which may end in an answer. prose.cpp has the actions.
#pragma once

#include "verify/extract/word_rules.hpp"

namespace make24::grammar {

// clang-format off

// bullet = ("-" | "*" | "#" | ">" | "1." | "1)") " "
struct bullet : seq<sor<one<'-', '*'>, wide<U'•'>, plus<one<'#', '>'>>,
                        seq<pegtl::rep_min_max<1, 4, pegtl::digit>, one<'.', ')'>>>, plus<blank>> {};
struct bullets : star<bullet> {};

// Any token of the language, whether or not it is in its right place.
struct step_separator : sor<one<';'>, wide<U'；'>> {};
struct plain_symbol : sor<pegtl::ranges<'-', '9', ')', '+', '=', '=', ' '>, seq<one<'('>, at<pegtl::ranges<'0', '9', '('>>>> {};
struct math_token : sor<plus<plain_symbol>, step_note, any_open, any_close, blank, latex_space, digit,
                        full_stop, card_letter, any_infix, equals_sign, fraction_command,
                        superscript, factorial_sign, root_sign> {};

struct symbol : sor<digit, any_open, any_close, seq<not_at<pegtl::alpha>, any_infix>> {};
struct step_text : star<sor<latex_space, seq<not_at<step_separator>, pegtl::any>>> {};

// What leads in to an answer: "Step 1:", "so", "the expression is". Any other word may change the
// meaning of what follows it, as "log" and "not" do.
struct linking_word : word_of<MAKE24_WORD("is"), MAKE24_WORD("be"), MAKE24_WORD("so"),
                              MAKE24_WORD("thus"), MAKE24_WORD("therefore"), MAKE24_WORD("hence"),
                              MAKE24_WORD("then"), MAKE24_WORD("get"), MAKE24_WORD("use")> {};
struct step_label : seq<word_of<MAKE24_WORD("step")>, plus<pegtl::digit>, one<'.', ')'>, blank> {};
struct pause : sor<one<','>, wide<U'，'>, equals_sign> {};
struct lead_in : sor<step_label, seq<plus<pegtl::alpha>, star<one<' '>>, pause>, linking_word,
                     wide<U'是', U'为'>> {};
/// It leads in only after a word, because `8 : 2` is how some write a division.
struct lead_in_colon : colon {};

struct ideograph : seq<beyond_ascii, pegtl::utf8::range<0x3040, 0x9FFF>> {};
struct prose_word : sor<plus<pegtl::alpha>, ideograph> {};
struct flourish : seq<sor<step_separator, seq<wide<U'✓', U'✔', U'✅'>, opt<wide<0xFE0F>>>>, pegtl::eof> {};
struct stray : character {};

struct line_body : star<sor<math_token, flourish, step_separator, lead_in, lead_in_colon, prose_word,
                            stray>> {};
struct list_item : seq<bullets, line_body> {};

// clang-format on

}  // namespace make24::grammar
