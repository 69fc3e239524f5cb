// Finding the answer in a longer text, by the rule that docs/answers.md states. Nothing here knows
// the cards or the target, so a text cannot gain by offering many guesses.
//
//   1. Take the reply.                        reply, with the marks of chat templates
//   2. A marked answer is final.              marks, choose
//   3. Otherwise take the last calculation.   choose, offers
//   4. Nothing that touches it is dropped.    calculations, neighbours
//   5. Alternatives must all be right.        offers
//
// Steps 2 to 5 read tokens (lexer, vocabulary, punctuation) and statements (statements, claims).
// plain.hpp is a shortcut past them for the commonest answers.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/dialect.hpp"
#include "support/text/span.hpp"
#include "verify/extract/excerpt.hpp"

namespace make24 {

/// Where the answer stands in a longer text.
enum class Extract : std::uint8_t { automatic, tag, boxed, marker, whole };

/// Whether the prompt has opened the reasoning, so that a reply holds no answer until it closes it.
enum class Reasoning : std::uint8_t { closed, open };

/// The part of the rule that chose an answer: a mark or a correction (step 2), the last
/// calculation (step 3), or `Extract::whole`.
enum class FoundBy : std::uint8_t { nothing, tag, box, key, marker, correction, last, whole };

inline constexpr auto kFoundByNames = std::to_array<std::string_view>(
    {"nothing", "tag", "box", "key", "marker", "correction", "last", "whole"});

constexpr std::string_view name_of(FoundBy found_by) {
  return kFoundByNames[static_cast<std::size_t>(found_by)];
}

/// What a row, a chat or a trainer may know of one output, beyond its text.
struct OutputFacts {
  bool cut_off = false;          ///< it ran into the limit on its length
  bool reasoning_apart = false;  ///< so the text is the reply, even under `Reasoning::open`
};

/// Why a text has no answer.
enum class Lack : std::uint8_t {
  no_arithmetic,
  empty_reply,
  unclosed_reasoning,
  taken_back,
  no_tag,
  no_box,
  no_marker,
};

/// The answer in the language of expressions, without the wrappers and words around it. Its text is
/// empty if there is none. Spans lie within that text.
struct Answer : Excerpt {
  std::vector<Span> steps;         ///< if it is a chain of them, or some alternative is
  std::vector<Span> alternatives;  ///< if there are several
  bool claims_no_solution = false;
  std::optional<Span> target;  ///< the number that the claim names
  /// The text has no calculation, number or claim in a mark, and this is all that it does have.
  bool is_leftover = false;
  Lack lack = Lack::no_arithmetic;
  // As in a Judgement.
  FoundBy found_by = FoundBy::nothing;
  bool cut_off = false;
  bool unclosed_reasoning = false;
  bool partly_understood = false;
};

std::string_view before_stop(std::string_view text, std::span<const std::string> stops);

/// Takes time in proportion to `text`, which is at most `kMaxRowBytes` long.
Answer extract(std::string_view text, Extract mode, Reasoning reasoning = Reasoning::closed,
               const Dialect& dialect = {}, std::span<const std::string> stops = {});

/// The end of `prompt` from the mark with which it opens the reasoning, such as `<think>\n`. It is
/// empty if the prompt does not end in one.
std::string_view open_reasoning_mark(std::string_view prompt);

}  // namespace make24
