// Every sentence, by subject and in each language. Braces stand for the values of its message:
//
//   {0}                       the first value
//   {0:quote}                 in quotes and cut short; in a list, each item
//   {0:count}                 a number with its thousands marked
//   {0:option}, {--deck}      an option's name, as the reader would write it
//   {0:spelt}                 the same, but never the label of its control
//   {--allow=1}               with a value, or a word: `--allow power`, `allow="power"`
//   {0:and}, {0:or}           a list that ends in that word; {0:quote:or} does both
//   {0?card|cards}            the first if the value is 1 or a list of one, else the second
//   {{                        a brace
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "api/wording/say.hpp"

namespace make24 {

struct Sentence {
  constexpr Sentence(MessageKind of, std::string_view english, std::string_view chinese)
      : kind(of), by_language{english, chinese} {}

  MessageKind kind;
  std::array<std::string_view, kLanguageNames.size()> by_language;
};
using Sentences = std::span<const Sentence>;

Sentences language_sentences();
Sentences judging_sentences();
Sentences steps_sentences();
Sentences searching_sentences();
Sentences commands_sentences();
Sentences play_sentences();
Sentences prompt_sentences();
Sentences formats_sentences();
Sentences fields_sentences();
Sentences scores_sentences();
Sentences marking_sentences();
Sentences worksheets_sentences();
Sentences datasets_sentences();

inline constexpr std::array kSubjects{language_sentences,  judging_sentences,  steps_sentences,
                                      searching_sentences, commands_sentences, play_sentences,
                                      prompt_sentences,    formats_sentences,  fields_sentences,
                                      scores_sentences,    marking_sentences,  worksheets_sentences,
                                      datasets_sentences};

/// What stands between the items of a list.
struct ListWords {
  std::string_view comma;
  std::string_view last_and;
  std::string_view last_or;
};
inline constexpr std::array<ListWords, kLanguageNames.size()> kListWords{
    {{", ", " and ", " or "}, {"、", " 和 ", " 或 "}}};

}  // namespace make24
