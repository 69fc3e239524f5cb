// All that one language says. In a sentence, braces stand for the values of its message:
//
//   {0}                       the first value
//   {0:quote}                 in quotes and cut short; in a list, each item
//   {0:count}                 a number with its thousands marked
//   {0:option}, {--deck}      an option's name, as the reader would write it
//   {--allow=1}               with a value, or a word: `--allow power`, `allow="power"`
//   {0:and}, {0:or}           a list that ends in that word; {0:quote:or} does both
//   {0?card|cards}            the first if the value is 1 or a list of one, else the second
//   {{                        a brace
#pragma once

#include <span>
#include <string_view>

#include "report/say.hpp"

namespace make24 {

struct Sentence {
  MessageKind kind;
  std::string_view text;
};

struct Catalogue {
  std::span<const Sentence> sentences;
  // What stands between the items of a list.
  std::string_view comma;
  std::string_view last_and;
  std::string_view last_or;
};

Catalogue english();
Catalogue chinese();

}  // namespace make24
