#include "api/prompt_template.hpp"

#include <algorithm>

#include "api/files/datasets/wording.hpp"
#include "api/worksheet/worksheet_wording.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

void replace_each(std::string& text, std::string_view old, std::string_view with) {
  for (std::size_t at = 0; (at = text.find(old, at)) != std::string::npos; at += with.size())
    text.replace(at, old.size(), with);
}

/// As a worksheet tells them, but with the signs that a model types.
std::string rules_for_model(const Game& game, Want want, Voice voice) {
  std::vector<Message> sentences = describe_rules({.game = game});
  sentences.erase(sentences.begin());  // what to make, which a template says for itself
  if (want != Want::solvable) sentences.emplace_back(PromptText::may_be_unsolvable);
  std::string text;
  for (const Message& sentence : sentences) {
    if (!text.empty()) text += say(WorksheetLabel::between_sentences, voice);
    text += say(sentence, voice);
  }
  using Spelling = std::pair<std::string_view, std::string_view>;
  for (const auto& [printed, typed] : {Spelling{"\u00A0", " "}, {"−", "-"}, {"×", "*"}, {"÷", "/"}})
    replace_each(text, printed, typed);
  return text;
}

}  // namespace

PromptTemplate::PromptTemplate(std::string_view given, const Game& game, Want want,
                               Language language)
    : text_(given) {
  if (const auto name = std::ranges::find(kTemplateNames, given); name != kTemplateNames.end()) {
    const auto named = static_cast<PromptText>(name - kTemplateNames.begin());
    text_ = say({named, PromptText::think}, {language});
  }
  if (text_.find("{cards}") == std::string::npos)
    throw InputError(DatasetRemark::bad_template, given, kTemplateNames);
  if (game.targets && text_.find("{target}") == std::string::npos)
    throw InputError(DatasetRemark::template_lacks_target);
  replace_each(text_, "{rules}", rules_for_model(game, want, {language}));
}

std::string PromptTemplate::fill(const Puzzle& puzzle) const {
  std::string cards = print_hand(puzzle.cards);
  replace_each(cards, " ", ", ");
  std::string prompt = text_;
  replace_each(prompt, "{cards}", cards);
  replace_each(prompt, "{target}", puzzle.target.to_string());
  return prompt;
}

}  // namespace make24
