// The grammar of hands. parse_hand.cpp has the actions.
#pragma once

#include "grammar/tokens.hpp"

namespace make24::grammar {

// clang-format off

// Quotes count as space, for lists of strings as Python prints them.
struct padding : sor<blank, one<'"', '\''>> {};
struct comma : sor<one<','>, wide<U'，', U'、'>> {};
struct suit : seq<wide<U'♠', U'♥', U'♦', U'♣', U'♤', U'♡', U'♢', U'♧'>, opt<wide<0xFE0E, 0xFE0F>>> {};
struct boundary : sor<padding, comma, suit, any_close, pegtl::eof> {};

// card = suit? ("-"? digits (("." | "/") digits)? | card letter) suit?
struct card_sign : sor<one<'-'>, wide<U'−', U'－'>> {};
struct card_number : seq<opt<card_sign>, plus<digit>, opt<one<'.', '/'>, plus<digit>>> {};
struct rank_letter : card_letter {};
struct rank : sor<card_number, rank_letter> {};
struct word : sor<plus<not_at<boundary>, pegtl::any>, pegtl::utf8::any> {};
struct card : sor<seq<at<opt<suit>, rank, boundary>, opt<suit>, rank, opt<suit>>,
                  refuse<ErrorKind::unknown_card, word>> {};

// cards = card (","? card)* ","?
struct cards : star<not_at<any_close>, card, star<padding>, opt<comma, star<padding>>> {};

// hand = cards | "[" cards "]" | "(" cards ")" | "{" cards "}"
struct list_start : any_open {};
template <typename Open, typename Close>
struct card_list : seq<at<Open>, list_start, star<padding>, cards,
                       sor<Close, refuse<ErrorKind::mismatched_bracket, any_close>,
                           refuse<ErrorKind::unclosed_bracket, pegtl::success>>> {};
struct hand : seq<star<padding>,
                  sor<card_list<open_square, close_square>, card_list<open_round, close_round>,
                      card_list<open_curly, close_curly>, cards>,
                  star<padding>,
                  sor<pegtl::eof, refuse<ErrorKind::unopened_bracket, any_close>,
                      refuse<ErrorKind::unknown_card, word>>> {};

// clang-format on

}  // namespace make24::grammar
