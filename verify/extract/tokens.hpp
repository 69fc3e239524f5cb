// A text as words and signs. The lexer cuts it up, and punctuation.cpp settles the signs that prose
// and arithmetic share.
#pragma once

#include <cstdint>
#include <vector>

#include "verify/extract/search.hpp"

namespace make24::prose {

enum class Kind : std::uint8_t {
  // What a calculation is made of.
  number,
  open,
  close,
  sign,  ///< an operator, or any sign that is not listed as harmless
  prefix,
  suffix,
  equals,
  stray,  ///< letters that are stuck to an operand, as in `3*8i`
  // Prose.
  word,
  note,  ///< `(left: 6 9 13)`
  // Harmless neighbours. Those from `tag` on end a sentence.
  comma,
  colon,
  ornament,  ///< an emoji or a bullet
  pause,     ///< a dash, an arrow, a bracket around words, or the number of an item in a list
  tag,
  stop,
  question,
  line_break,
  edge,  ///< before the first token and after the last
  // Markup, which leaves no token.
  blank,
  wrapper,  ///< `\text`: the braces after it are dropped too
  setting,  ///< `\color`: and so is what they hold
};

/// The parts that a word can play. vocabulary.cpp has the words.
using Roles = std::uint32_t;

namespace role {
// clang-format off
enum : Roles {
  small      = 1U << 0,   ///< "the", "it": changes nothing
  marker     = 1U << 1,   ///< "answer"
  label      = 1U << 2,   ///< "step", before its number
  ideograph  = 1U << 3,   ///< any Chinese character
  // Arithmetic in words.
  numeral    = 1U << 4,   ///< "three"
  letter     = 1U << 5,   ///< "K", "x"
  verb       = 1U << 6,   ///< "add", "more": arithmetic if there is a number for it
  modifies   = 1U << 7,   ///< "twice", "squared"
  yields     = 1U << 8,   ///< "is", "gives"
  // What joins two statements.
  then       = 1U << 9,
  so         = 1U << 10,
  but        = 1U << 11,
  either     = 1U << 12,  ///< "or"
  reason     = 1U << 13,  ///< "because"
  check      = 1U << 14,  ///< "check", "note"
  tries      = 1U << 15,
  corrects   = 1U << 16,  ///< "wait", "actually"
  // Denials.
  negation   = 1U << 17,
  right      = 1U << 18,
  wrong      = 1U << 19,
  supposes   = 1U << 20,  ///< "if"
  unreal     = 1U << 21,  ///< "could", after "if"
  // Claims of no solution.
  no         = 1U << 22,
  solution   = 1U << 23,
  cannot     = 1U << 24,
  make       = 1U << 25,
  possible   = 1U << 26,
  impossible = 1U << 27,
  none       = 1U << 28,
  puzzle     = 1U << 29,  ///< "cards", "using": what else a claim may say
  self       = 1U << 30,  ///< "I"
  doubts     = 1U << 31,  ///< "maybe", "say", "yet"
};
// clang-format on
}  // namespace role

/// The `value` of a prefix such as `sin` or `floor`, which is only a word if it has no argument.
inline constexpr char kFunctionName = 'f';
/// The `value` of a word that plays no part, and is known to leave a calculation beside it alone.
inline constexpr char kHarmlessWord = 'h';

struct Token {
  Span span;
  Roles roles = 0;
  Kind kind = Kind::edge;
  std::uint8_t value = 0;     ///< the ASCII form of a sign that has one, or the value of a numeral
  bool respelt : 1 = false;   ///< the grammar gets `value`, and not what was typed
  bool in_words : 1 = false;  ///< of a sign, as `plus` is
  bool opens_box : 1 = false;
  bool enclosed : 1 = false;   ///< by a tag, a box or the quotes after a key
  bool skipped : 1 = false;    ///< it stands inside a calculation, and is no part of it
  bool takes_all : 1 = false;  ///< of an operator, as in `1+2, times 8`

  template <typename... Kinds>
  [[nodiscard]] bool is(Kinds... kinds) const {
    return ((kind == kinds) || ...);
  }
  [[nodiscard]] bool has(Roles any) const { return (roles & any) != 0; }
  [[nodiscard]] bool is_sign(char sign) const {
    return kind == Kind::sign && static_cast<char>(value) == sign;
  }
  [[nodiscard]] bool is_operator_word() const { return kind == Kind::sign && in_words; }
  [[nodiscard]] bool is_arithmetic() const { return kind <= Kind::stray; }
  [[nodiscard]] bool is_punctuation() const { return kind >= Kind::comma; }
  [[nodiscard]] bool ends_sentence() const { return kind >= Kind::tag; }
  [[nodiscard]] bool ends_line() const { return kind >= Kind::line_break; }
  [[nodiscard]] bool starts_operand() const { return is(Kind::number, Kind::open, Kind::prefix); }
  [[nodiscard]] bool ends_operand() const { return is(Kind::number, Kind::close, Kind::suffix); }
  [[nodiscard]] bool touches(const Token& next) const { return span.end == next.span.begin; }
};

/// The tokens [begin, end).
struct Run {
  int begin = 0;
  int end = 0;

  [[nodiscard]] int size() const { return end - begin; }
};

struct Tokens {
  /// A rule may look this far past either end, and finds `Kind::edge`.
  static constexpr int kMargin = 4;

  Text text;
  std::vector<Token> with_margins;

  [[nodiscard]] int size() const { return static_cast<int>(with_margins.size()) - 2 * kMargin; }
  Token& operator[](int at) { return with_margins[at + kMargin]; }
  const Token& operator[](int at) const { return with_margins[at + kMargin]; }

  [[nodiscard]] Text spelling(int at) const {
    const Span span = (*this)[at].span;
    return {text.data() + span.begin, span.end - span.begin};
  }
  [[nodiscard]] Span span_of(Run run) const {
    return {(*this)[run.begin].span.begin, (*this)[run.end - 1].span.end};
  }
};

Tokens tokenize(Text text, Span part);
void settle_punctuation(Tokens& tokens);

}  // namespace make24::prose
