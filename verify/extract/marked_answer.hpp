// Step 2 of the rule: a marked answer is final.
#pragma once

#include <optional>
#include <span>

#include "verify/extract/marks.hpp"
#include "verify/extract/offers.hpp"

namespace make24::prose {

/// What the rule chose in a passage. With no offer, result or text, the answer was taken back.
struct Choice {
  FoundBy found_by;
  const Offer* offer = nullptr;
  const Calculation* result = nullptr;  ///< a bare result, which points back to any offer
  std::optional<Span> text;             ///< what a mark holds, if that makes no sense
  bool is_final = false;                ///< no earlier statement has a bearing on it
};

/// Sets `Token::enclosed`. This must come before any statement is read.
void note_enclosed(Tokens& tokens, std::span<const Mark> marks);

/// Ends each chain of steps where a mark starts or ends. This must come before any offer is found.
void part_at_marks(const Tokens& tokens, std::span<Statement> statements,
                   std::span<const Mark> marks);

/// Nothing if no mark holds an answer.
std::optional<Choice> marked_answer(Offers& offers, std::span<const Mark> marks);

}  // namespace make24::prose
