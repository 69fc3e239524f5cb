#include "batch/fields/names.hpp"

#include <algorithm>

#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

struct RoleNames {
  Role role;
  Standing standing;
  std::string_view names;
};

// clang-format off
constexpr RoleNames kRoleNames[] = {
    {Role::cards, Standing::usual, "cards|nums|numbers|hand|puzzle"},
    {Role::cards, Standing::spare, "num|puzzles|牌|手牌|牌面|纸牌|扑克牌|数字"},
    {Role::cards, Standing::last, "question|problem|题目|題目|问题|题"},
    {Role::target, Standing::usual, "target"},
    {Role::target, Standing::spare, "targets|goal|target number|target num|target value|goal number|目标|目标数"},
    {Role::answer, Standing::preferred, "your answer|your solution|my answer|student answer|student's answer|"
                                        "pupil answer|pupil's answer|你的答案|您的答案|你的算式|学生答案|作答|回答"},
    {Role::answer, Standing::usual, "answer|expression|completion|response|model response|output"},
    {Role::answer, Standing::spare, "答案|算式|解答|解法"},
    {Role::answer, Standing::last, "solution|equation"},
    {Role::puzzle_text, Standing::usual, "prompt|question|input|problem|puzzle"},
    {Role::prompt, Standing::usual, "prompt|prompt text|formatted prompt"},
    {Role::prompt, Standing::spare, "input|query|prompts"},
    {Role::prompt, Standing::last, "question|problem"},
    {Role::reasoning, Standing::usual, "reasoning|reasoning content|thinking"},
    {Role::stop_reason, Standing::usual, "finish reason|finish reasons|done reason"},
    {Role::stop_reason, Standing::spare, "stop reason|truncated|is truncated"},
};

constexpr std::string_view kReferenceFields =
    "answer|expression|output|solution|solutions|equation|答案|算式|解答|解法";

// An output's name ends in one of the first, or has one of the second before one of the third.
constexpr std::string_view kOutputWords =
    "prediction|predictions|pred|preds|predict|predicted|generation|generations|generated|response|"
    "responses|resps|completion|completions|output|outputs|reply|rollout|rollouts|ys";
constexpr std::string_view kModelWords =
    "model|llm|gpt|assistant|pred|predicted|generated|gen|extracted|output|response|completion";
constexpr std::string_view kSpeechWords = "answer|answers|text|texts|expression|solution|equation";

// As the first word of a name.
constexpr std::string_view kCountWords = "num|n|max|is|has";
constexpr std::string_view kReferenceWords =
    "gold|golden|expected|reference|ref|target|targets|true|ground|gt|gts|correct|right|example|"
    "examples";
constexpr std::string_view kBystanderWords = "judge|grader|verifier|tool";
// As the last.
constexpr std::string_view kPromptWords =
    "prompt|prompts|question|problem|puzzle|input|inputs|instruction|instructions|system|query|template";
// As the whole.
constexpr std::string_view kRemarkFields =
    "id|key|answer key|label|error|参考答案|标准答案|正确答案";

// A result's name has one of the first, and nothing else but some of the second.
constexpr std::string_view kResultWords =
    "answer|result|solution|output|label|target|goal|expected|gold|truth|gt|gts|reference|答案|结果";
constexpr std::string_view kQualifiers = "ground|correct|final|true|right|desired|value|sum";
// Or it is one of these, which mean something else beside another word, as in `total correct`.
constexpr std::string_view kLoneResultWords = "tgt|make|to make|total|value|sum";
// clang-format on

/// `target number` for `Target_number:` or `targetNumber`.
std::string plain_name(std::string_view name) {
  if (name.ends_with("：")) name.remove_suffix(std::string_view("：").size());
  name = name.substr(0, name.find_last_not_of(":?* ") + 1);
  std::string plain;
  for (std::size_t at = 0; at < name.size(); ++at) {
    const char c = name[at];
    if (at > 0 && c != to_lower(c) && name[at - 1] >= 'a' && name[at - 1] <= 'z') plain += ' ';
    plain += c == '_' || c == '-' ? ' ' : to_lower(c);
  }
  return plain;
}

// A table that was flattened has names such as `meta.gold answer`.
std::string_view first_word(std::string_view plain) {
  plain.remove_prefix(plain.rfind('.') + 1);
  return plain.substr(0, plain.find(' '));
}
std::string_view last_word(std::string_view plain) {
  return plain.substr(plain.find_last_of(" .") + 1);
}

/// In `target model output`, the first word says which model, and not that the output is right.
bool starts_as_reference(std::string_view plain) {
  const std::string_view first = first_word(plain);
  return is_listed(kBystanderWords, first) ||
         (is_listed(kReferenceWords, first) && plain.find(" model ") == std::string_view::npos);
}

}  // namespace

bool is_listed(std::string_view list, std::string_view item) {
  if (item.empty() || item.find('|') != std::string_view::npos) return false;
  for (std::size_t at = 0; (at = list.find(item, at)) != std::string_view::npos; ++at) {
    const std::size_t end = at + item.size();
    if ((at == 0 || list[at - 1] == '|') && (end == list.size() || list[end] == '|')) return true;
  }
  return false;
}

std::optional<Standing> standing_of(Role role, std::string_view name) {
  const std::string plain = plain_name(name);
  for (const RoleNames& each : kRoleNames) {
    if (each.role == role && is_listed(each.names, plain)) return each.standing;
  }
  return std::nullopt;
}

bool is_usual_name(Role role, std::string_view name) { return standing_of(role, name).has_value(); }

bool may_name_reference(std::string_view name) {
  return is_listed(kReferenceFields, plain_name(name));
}

bool names_model_output(std::string_view name) {
  const std::string plain = plain_name(name);
  const std::string_view first = first_word(plain);
  if (is_listed(kCountWords, first) || starts_as_reference(plain)) return false;
  return is_listed(kOutputWords, last_word(plain)) ||
         (is_listed(kModelWords, first) && is_listed(kSpeechWords, last_word(plain)));
}

bool names_prompt(std::string_view name) {
  return is_listed(kPromptWords, last_word(plain_name(name))) ||
         is_usual_name(Role::prompt, name) || standing_of(Role::cards, name) == Standing::last;
}

bool names_working(std::string_view name) {
  return is_listed("solution|solutions", plain_name(name)) || is_usual_name(Role::reasoning, name);
}

bool explains_arithmetic(std::string_view name) {
  const std::string plain = plain_name(name);
  return starts_as_reference(plain) || names_prompt(name) || is_listed(kRemarkFields, plain);
}

bool names_result(std::string_view name) {
  if (is_listed(kLoneResultWords, plain_name(name))) return true;
  name.remove_prefix(name.rfind('.') + 1);
  const std::string plain = plain_name(name);
  bool has_result = false;
  for (std::string_view rest = plain; !rest.empty();) {
    const std::string_view word = first_word(rest);
    if (is_listed(kResultWords, word)) {
      has_result = true;
    } else if (!is_listed(kQualifiers, word)) {
      return is_usual_name(Role::target, name);
    }
    rest.remove_prefix(std::min(word.size() + 1, rest.size()));
  }
  return has_result;
}

bool names_index(std::string_view name) {
  return name.empty() || is_listed("unnamed: 0|index|idx|id", plain_name(name));
}

std::optional<unsigned> number_after(std::string_view stem, std::string_view name) {
  if (!equal_ignoring_case(name.substr(0, stem.size()), stem)) return std::nullopt;
  name.remove_prefix(std::min(name.find_first_not_of(" _-.", stem.size()), name.size()));
  return to_integer<unsigned>(name);
}

std::vector<std::string> quoted_names(std::span<const std::string> names) {
  std::vector<std::string> quoted;
  for (const std::string& name : names.first(std::min(names.size(), kMostNamesListed))) {
    quoted.push_back(quote(name));
  }
  if (names.size() > kMostNamesListed) quoted.emplace_back(kEllipsis);
  if (names.empty()) quoted.emplace_back("{}");
  return quoted;
}

}  // namespace make24
