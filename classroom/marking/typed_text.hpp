// Names and headers as people type them: with stray spaces, in any case, on a Chinese keyboard.
#pragma once

#include <cstdint>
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

/// `3/5` and `7-2` may be calculations, but also a score and a class.
enum class Arithmetic : std::uint8_t { none, perhaps, surely };
/// Whether a calculation stands anywhere in it. A date, a time or a phone number is none.
Arithmetic arithmetic_in(std::string_view text);

using Phrases = std::initializer_list<std::string_view>;

// In these, a phrase is never found inside an English word.
bool starts_with_phrase(std::string_view text, Phrases phrases);
bool ends_with_phrase(std::string_view text, Phrases phrases);
bool has_phrase(std::string_view text, Phrases phrases);

bool is_phrase(std::string_view text, Phrases phrases);

}  // namespace make24
