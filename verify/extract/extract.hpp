// Finding the answer in a longer text. Nothing here knows the cards or the target, so a text cannot
// gain by offering many guesses. The stages, in their order:
//
//   reply         leaves out the prompt, the reasoning and all after the end token (marks.hpp)
//   landmarks     finds the last tag, box or marker, so that what comes before need not be read
//   window        cuts off the end to be read, and takes more while that settles nothing
//   lexer         cuts the rest into tokens, and drops wrappers (vocabulary.hpp has the words)
//   punctuation   settles the signs that have two meanings (with numbering and lines)
//   calculations  joins to each calculation all that belongs to it
//   statements    reads each sentence (with modifiers, stance and claims)
//   offers        groups steps and alternatives, by the text's own arithmetic (with working)
//   choose        keeps the last answer that the writer stands by
//
// plain.hpp is a shortcut past them for the commonest answers.
#pragma once

#include <array>
#include <cstdint>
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

/// The answer in the language of expressions, without the wrappers and words around it. Its text is
/// empty if there is none.
struct Answer : Excerpt {
  enum class Form : std::uint8_t {
    equation,     ///< or an expression, or something that was meant as one
    steps,        ///< `parts` are the steps
    choices,      ///< `parts` are equations that the writer offers side by side
    no_solution,  ///< `parts` holds the number that cannot be made, if the claim names one
  };

  Form form = Form::equation;
  std::vector<Span> parts;  ///< within `text`
  FoundBy found_by = FoundBy::last;
};

/// Takes time in proportion to `text`, which is at most `kMaxRowBytes` long.
Answer extract(std::string_view text, Extract mode, Reasoning reasoning = Reasoning::closed,
               const Dialect& dialect = {});

/// The end of `prompt` from the mark with which it opens the reasoning, such as `<think>\n`. It is
/// empty if the prompt does not end in one.
std::string_view open_reasoning_mark(std::string_view prompt);

}  // namespace make24
