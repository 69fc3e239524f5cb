// Names and headers as people type them: with stray spaces, in any case, on a Chinese keyboard.
#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

namespace make24 {

/// With single plain spaces between its words, and no invisible characters.
std::string tidied(std::string_view text);

/// Tidied, and with ASCII for full-width characters.
std::string narrowed(std::string_view text);

/// Narrowed, in lower case and without spaces. Texts that fold alike are taken to be the same.
std::string folded(std::string_view text);

/// Whether it has a letter or a Chinese character.
bool has_words(std::string_view text);

/// Whether a calculation stands anywhere in it. A date, a time or `3/5` is none.
bool has_arithmetic(std::string_view text);

using Phrases = std::initializer_list<std::string_view>;

// In these, a phrase is never found inside an English word.
bool starts_with_phrase(std::string_view text, Phrases phrases);
bool ends_with_phrase(std::string_view text, Phrases phrases);
bool has_phrase(std::string_view text, Phrases phrases);

bool is_phrase(std::string_view text, Phrases phrases);

}  // namespace make24
