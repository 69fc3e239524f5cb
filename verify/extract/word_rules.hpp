// The pieces that the grammars of running text share.
#pragma once

#include <algorithm>
#include <string_view>

#include "grammar/tokens.hpp"

namespace make24::grammar {

/// `star<not_one<Stop>>` at the speed of memchr.
template <char Stop>
struct up_to : star<pegtl::not_one<Stop>> {
  template <typename Source>
  static bool match(Source& input) {
    const std::string_view rest(input.current(), input.size());
    input.bump(std::min(rest.find(Stop), rest.size()));
    return true;
  }
};

// clang-format off

/// One of some whole words, in any letter case, and the space after it.
template <typename... Spellings>
struct word_of : seq<sor<seq<Spellings, not_at<pegtl::alpha>>...>, star<blank>> {};
#define MAKE24_WORD TAO_PEGTL_ISTRING

/// Characters beyond ASCII, in a row.
template <char32_t... Characters>
using wide_word = seq<beyond_ascii, pegtl::utf8::string<Characters...>>;

/// Any character or stray byte, without decoding it.
struct character : seq<pegtl::any, star<pegtl::range<'\x80', '\xBF'>>> {};

struct colon : sor<one<':'>, wide<U'：'>> {};

// calculation = operand operator operand, of which only the middle is matched
struct operand_end : sor<digit, any_close, card_letter> {};
struct operand_start : seq<opt<minus_sign>, sor<digit, any_open, card_letter, fraction_command>> {};
struct any_infix : sor<power_sign, floor_division_sign, remainder_sign, plus_sign, minus_sign,
                       times_sign, divide_sign> {};
struct calculation : sor<seq<operand_end, sor<seq<any_open, digit>,
                                              seq<gap, any_infix, gap, operand_start>>>,
                         fraction_command> {};

// clang-format on

}  // namespace make24::grammar
