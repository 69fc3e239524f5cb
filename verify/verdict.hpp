// What the judge says of one answer.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "ast/tree.hpp"
#include "eval/rational.hpp"
#include "grammar/parse_error.hpp"

namespace make24 {

/// An answer gets the first of these that applies.
enum class Verdict : std::uint8_t {
  bad_row,
  too_large,
  no_answer,
  gave_up,
  undecided,
  syntax_error,
  forbidden_operator,
  wrong_cards,
  division_by_zero,
  forbidden_step,
  wrong_value,
  false_claim,
  correct,
};

inline constexpr auto kVerdictNames = std::to_array<std::string_view>(
    {"bad_row", "too_large", "no_answer", "gave_up", "undecided", "syntax_error",
     "forbidden_operator", "wrong_cards", "division_by_zero", "forbidden_step", "wrong_value",
     "false_claim", "correct"});

constexpr std::string_view name_of(Verdict verdict) {
  return kVerdictNames[static_cast<std::size_t>(verdict)];
}

Verdict verdict_for(const ParseError& error);

struct Judgement {
  Verdict verdict = Verdict::no_answer;
  std::string answer;             ///< the text that was judged
  std::string message;            ///< one line that says what to change, safe for a terminal
  std::optional<Span> place;      ///< what the message is about, within `answer`
  Tree tree;                      ///< the expression that was judged; empty if there is none
  std::optional<Rational> value;  ///< its exact value

  [[nodiscard]] bool correct() const { return verdict == Verdict::correct; }
  /// The minimal form of `tree`, if there is one.
  [[nodiscard]] std::optional<std::string> minimal() const;

  void decide(Verdict decision, std::string why, std::optional<Span> where = {}) {
    verdict = decision;
    message = std::move(why);
    place = where;
  }
};

/// A value for a message, cut short if it is very long.
std::string brief(const Rational& value);
TextWriter& operator<<(TextWriter& out, const Rational& value);

/// The parts in a row, with values in brief. For the commonest messages, as it is faster than fmt.
template <typename... Parts>
std::string compose(const Parts&... parts) {
  std::string text;
  TextWriter out(text);
  (out << ... << parts).flush();
  return text;
}

}  // namespace make24
