// The prompt that sets a puzzle to a model.
#pragma once

#include <string>
#include <string_view>

#include "api/wording/say.hpp"
#include "solver/puzzles/deal.hpp"

namespace make24 {

class PromptTemplate {
 public:
  /// `given` is one of `kTemplateNames`, or a text with `{cards}`, and perhaps `{target}` and
  /// `{rules}`. Throws InputError if its prompts would not state their puzzles.
  PromptTemplate(std::string_view given, const Game& game, Want want, Language language);

  [[nodiscard]] std::string fill(const Puzzle& puzzle) const;

 private:
  std::string text_;
};

}  // namespace make24
