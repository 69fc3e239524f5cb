#include "batch/fields/names.hpp"

#include <algorithm>
#include <span>
#include <utility>
#include <vector>

#include "support/text/ascii.hpp"

namespace make24 {
namespace {

using Words = std::span<const std::string_view>;

// clang-format off
/// As the last word of a name.
constexpr auto kOutputWords = std::to_array<std::string_view>({
    "prediction", "predictions", "pred", "preds", "predict", "predicted", "generation", "generations",
    "generated", "response", "responses", "resps", "completion", "completions", "output", "outputs",
    "reply", "rollout", "rollouts", "ys"});
/// One of the first before one of the second.
constexpr auto kModelWords = std::to_array<std::string_view>({
    "model", "llm", "gpt", "assistant", "pred", "predicted", "generated", "gen", "extracted", "output",
    "response", "completion"});
constexpr auto kSpeechWords = std::to_array<std::string_view>({
    "answer", "answers", "text", "texts", "expression", "solution", "equation"});
/// As the first word of a name.
constexpr auto kNotOutputWords = std::to_array<std::string_view>({
    "gold", "golden", "expected", "reference", "ref", "target", "true", "ground", "gt", "correct",
    "example", "judge", "grader", "verifier", "tool", "num", "n", "max", "is", "has"});
// clang-format on

constexpr auto kReferenceNames =
    std::to_array<std::string_view>({"answer", "expression", "output", "solution", "equation"});
constexpr auto kIndexNames =
    std::to_array<std::string_view>({"", "unnamed: 0", "index", "idx", "id"});
constexpr int kDeepestSuggestion = 3;

bool is_among(Words words, std::string_view word) {
  return std::ranges::any_of(
      words, [&](std::string_view each) { return equal_ignoring_case(each, word); });
}

/// Of `snake_case`, `camelCase` or `Plain words`.
std::vector<std::string_view> words_of_name(std::string_view name) {
  const auto is_upper = [&](std::size_t at) { return to_lower(name[at]) != name[at]; };
  std::vector<std::string_view> words;
  for (std::size_t begin = 0, end = 0; begin < name.size(); begin = std::max(end, begin + 1)) {
    for (end = begin; end < name.size() && is_letter(name[end]); ++end) {
      if (end > begin && is_upper(end) && !is_upper(end - 1)) break;
    }
    if (end > begin) words.push_back(name.substr(begin, end - begin));
  }
  return words;
}

/// The path from `value` to a member with a usual name for cards, or nothing.
std::string path_to_cards(const FieldValue& value, int depth, Scratch& scratch) {
  std::string path;
  const FieldValue object = value.opened(scratch);
  if (depth == 0 || object.type() != FieldValue::Type::object) return path;
  object.for_each([&](std::string_view name, const FieldValue& member) {
    if (!path.empty()) return;
    if (is_among(kCardsNames, name)) {
      path = name;
    } else if (const std::string rest = path_to_cards(member, depth - 1, scratch); !rest.empty()) {
      path.append(name).append(".").append(rest);
    }
  });
  return path;
}

/// A list of objects that is no chat.
bool may_hold_rows(const FieldValue& value, Scratch& scratch) {
  return value.type() == FieldValue::Type::list &&
         value.member("0", scratch).type() == FieldValue::Type::object &&
         !value.member("0.role", scratch).exists();
}

}  // namespace

bool names_model_output(std::string_view name) {
  const std::vector<std::string_view> words = words_of_name(name);
  if (words.empty() || is_among(kNotOutputWords, words[0])) return false;
  return is_among(kOutputWords, words.back()) ||
         (is_among(kModelWords, words[0]) && is_among(kSpeechWords, words.back()));
}

bool may_name_reference(std::string_view name) { return is_among(kReferenceNames, name); }

bool names_index(std::string_view name) { return is_among(kIndexNames, name); }

std::optional<Suggestion> suggest_for_cards(const Record& record) {
  Scratch scratch;
  std::optional<std::size_t> rows;
  std::optional<std::size_t> prompt;
  for (std::size_t i = 0; i < record.values.size(); ++i) {
    const FieldValue& value = record.values[i];
    const std::string_view name = record.names[i];
    if (const std::string path = path_to_cards(value, kDeepestSuggestion, scratch); !path.empty()) {
      return Suggestion{"cards-field", std::string(name) + '.' + path};
    }
    const bool table = name == "data" && std::ranges::count(record.names, "columns") > 0;
    const bool longest = !rows || value.json().size() > record.values[*rows].json().size();
    if (longest && (table || may_hold_rows(value, scratch))) rows = i;
    if (!prompt && is_among(kPromptNames, name)) prompt = i;
  }
  if (prompt) return Suggestion{"puzzle-field", std::string(record.names[*prompt])};
  // A row has lists of objects too, but it also has something that tells it from the others.
  if (rows && std::ranges::none_of(record.names, names_index)) {
    return Suggestion{"rows", std::string(record.names[*rows])};
  }
  return std::nullopt;
}

}  // namespace make24
