// Step 1 of the rule: telling what a model replied from its prompt, its reasoning and what it wrote
// after its turn.
//
// - Reasoning runs to its closing mark, and a lone closing mark hides all before it. Reasoning that
//   never closes leaves only a complete answer tag at its very end.
// - A turn ends at an end token, at another speaker, or at a new question after an answer.
// - A text that starts with a prompt may hold worked examples, so the model's last turn is the
//   reply. But templates keep no reasoning in earlier turns, so the last that reasons is preferred.
#pragma once

#include <string>
#include <string_view>

#include "support/text/span.hpp"
#include "verify/extract/extract.hpp"

namespace make24::prose {

class Reply {
 public:
  /// Tells a reply from a prompt, or from the words that come before an answer.
  using GivesAnswer = bool (*)(std::string_view text, Span part);

  Reply(std::string_view text, Reasoning reasoning, GivesAnswer gives_answer);

  /// The text, with spaces for anything hidden inside `span`. So places stay true, and
  /// `1<think></think>2` is never 12.
  [[nodiscard]] std::string_view text() const { return blanked_.empty() ? source_ : blanked_; }
  [[nodiscard]] Span span() const { return span_; }

  [[nodiscard]] bool has_unclosed_reasoning() const { return has_unclosed_reasoning_; }
  /// The text just stops in that reasoning, with no end token and no answer tag.
  [[nodiscard]] bool is_cut_off() const { return is_cut_off_; }

 private:
  std::string_view source_;
  std::string blanked_;
  Span span_;
  bool has_unclosed_reasoning_ = false;
  bool is_cut_off_ = false;
};

}  // namespace make24::prose
