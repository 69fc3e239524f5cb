// Telling what a model replied from its prompt, its reasoning and what it wrote after its turn.
//
// - Reasoning runs to its closing mark, or to the end. A lone closing mark hides all before it.
// - A turn ends at its first end token, or where another speaker's turn starts.
// - A text that starts with a prompt may hold worked examples, so the model's last turn is the
// reply.
//   But templates keep no reasoning in earlier turns, so the last turn that reasons is preferred.
#pragma once

#include <string>
#include <string_view>

#include "support/text/span.hpp"
#include "verify/extract/extract.hpp"

namespace make24::prose {

class Reply {
 public:
  /// Says whether a text before the first turn gives an answer, and so is no prompt.
  using GivesAnswer = bool (*)(std::string_view text, Span part);

  Reply(std::string_view text, Reasoning reasoning, GivesAnswer gives_answer);

  /// The text, with spaces for anything hidden inside `span`. So places stay true, and
  /// `1<think></think>2` is never 12.
  [[nodiscard]] std::string_view text() const { return blanked_.empty() ? source_ : blanked_; }
  [[nodiscard]] Span span() const { return span_; }

 private:
  std::string_view source_;
  std::string blanked_;
  Span span_;
};

}  // namespace make24::prose
