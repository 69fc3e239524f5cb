// The tokens of running text, on which every stage after the lexer works.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "grammar/dialect.hpp"
#include "verify/extract/excerpt.hpp"
#include "verify/extract/search.hpp"
#include "verify/extract/vocabulary.hpp"

namespace make24::prose {

enum class Kind : std::uint8_t {
  // The parts of a calculation.
  number,
  infix,
  prefix,  ///< `√`, `\frac`
  suffix,  ///< `!`, `²`, `%`
  open,
  close,
  equals,
  note,   ///< `(left: 6 9 13)`
  stray,  ///< a sign that we do not know, which the parser will name
  // The rest of a sentence.
  word,
  stars,
  comma,
  colon,
  semicolon,
  arrow,
  pause,  ///< any other break: a dash, a bracket of prose, an emoji
  bullet,
  // The ends of one.
  stop,
  question,
  line_break,
  // What a stage has dropped.
  nothing,
};

struct Token {
  Span span;
  Kind kind = Kind::nothing;
  /// The plain sign for an operator or bracket, whatever its spelling; the value of a number word.
  std::uint16_t value = 0;
  bool respelt : 1 = false;    ///< it is written into the answer as `value`
  bool spelt_out : 1 = false;  ///< an operator in words
  bool glued : 1 = false;      ///< no space is written before it
  bool resumes : 1 = false;    ///< a `;` before a step that takes up the last result
  bool quoted : 1 = false;     ///< a quotation mark stands just before it
  std::uint32_t box = 0;       ///< the number of the box that it stands in, from 1
  Roles roles = 0;

  template <typename... Kinds>
  [[nodiscard]] bool is(Kinds... kinds) const {
    return ((kind == kinds) || ...);
  }
  [[nodiscard]] bool has(Roles any) const { return kind == Kind::word && (roles & any) != 0; }
  [[nodiscard]] bool is_math() const { return kind <= Kind::stray; }
  [[nodiscard]] bool ends_sentence() const { return kind >= Kind::stop; }
  [[nodiscard]] bool ends_clause() const { return kind >= Kind::comma; }
  [[nodiscard]] bool ends_operand() const { return is(Kind::number, Kind::close, Kind::suffix); }
  [[nodiscard]] bool starts_operand() const { return is(Kind::number, Kind::open, Kind::prefix); }
  [[nodiscard]] bool is_minus() const { return kind == Kind::infix && value == '-'; }
  [[nodiscard]] bool touches(const Token& next) const { return span.end == next.span.begin; }
};

inline bool is_one_of(Text spelling, Text letters) {
  return spelling.size() == 1 && std::ranges::find(letters, spelling.front()) != letters.end();
}

/// Tokens from `begin` up to `end`.
struct Run {
  std::size_t begin = 0;
  std::size_t end = 0;

  [[nodiscard]] std::size_t size() const { return end - begin; }
};

/// Some text with its tokens. A line break stands beyond each end, so a rule may look either way.
struct Passage {
  Text text;
  Dialect dialect;
  std::vector<Token> tokens;

  const Token& operator[](std::size_t at) const {
    static constexpr Token kEdge{.kind = Kind::line_break};
    return at < tokens.size() ? tokens[at] : kEdge;
  }
  [[nodiscard]] std::size_t size() const { return tokens.size(); }
  [[nodiscard]] Text spelling(std::size_t at) const {
    const Span span = (*this)[at].span;
    return {text.data() + span.begin, span.end - span.begin};
  }

  /// The first place from `at` on that holds no word with one of `roles`.
  [[nodiscard]] std::size_t skip(std::size_t at, Roles roles) const {
    constexpr std::size_t kLongestPhrase = 8;
    for (std::size_t n = 0; n < kLongestPhrase && (*this)[at].has(roles); ++n) ++at;
    return at;
  }
  [[nodiscard]] bool has(Run run, Roles roles) const;
  /// Whether an operand starts at `at`, after any minus sign.
  [[nodiscard]] bool operand_at(std::size_t at) const {
    return (*this)[(*this)[at].is_minus() ? at + 1 : at].starts_operand();
  }
  /// The parts of a calculation that stand in a row from `at`.
  [[nodiscard]] Run math_from(std::size_t at) const;
  /// The clause that ends at `end`, and does not start before `begin`.
  [[nodiscard]] Run clause_before(std::size_t begin, std::size_t end) const;
  /// Whether `run` has an operator between two operands, or is a step such as `4! = 24`.
  [[nodiscard]] bool calculates(Run run) const;

  /// Appends `run` in the language of expressions, as near to the writer's spelling as can be.
  void write(Run run, Excerpt& out) const;
  /// Makes one token of `kind` out of `run`.
  void fuse(Run run, Kind kind);
  void remove_dropped();
};

}  // namespace make24::prose
