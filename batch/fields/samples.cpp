#include "batch/fields/samples.hpp"

#include <algorithm>
#include <initializer_list>

#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "verify/verdict.hpp"

namespace make24 {
namespace {

bool is_any_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return equal_ignoring_case(text, word); });
}

constexpr int kDeepestChat = 6;

/// A chat message, a part of one, or a choice that wraps one. Each member is JSON, or empty.
struct ChatPart {
  std::string_view role;
  std::string_view type;
  std::string_view content;

  explicit ChatPart(std::string_view json) {
    if (!json.starts_with('{')) return;
    for_each_item(json, [this](std::string_view name, std::string_view value) {
      const std::string_view key = name.substr(1, name.size() - 2);
      if (is_any_of(key, {"role", "from"})) role = value;
      if (is_any_of(key, {"type"})) type = value;
      if (is_any_of(key, {"content", "value", "text", "message"})) content = value;
    });
  }

  [[nodiscard]] bool is_assistants() const {
    return is_any_of(role, {R"("assistant")", R"("gpt")", R"("model")"});
  }
  [[nodiscard]] bool is_text_part() const {
    return type.empty() || is_any_of(type, {R"("text")", R"("output_text")"});
  }
};

void append_text(std::string& out, std::string_view json, int depth) {
  if (depth == kDeepestChat) return;
  if (json.starts_with('{')) {
    const ChatPart message(json);
    const bool wanted = message.role.empty() ? message.is_text_part() : message.is_assistants();
    if (wanted) append_text(out, message.content, depth + 1);
  } else if (json.starts_with('[')) {
    for_each_item(json, [&](std::string_view /*name*/, std::string_view item) {
      if (ChatPart(item).is_assistants()) out.clear();
      append_text(out, item, depth + 1);
    });
  } else if (!json.empty()) {
    std::string storage;
    out += FieldValue::of_json(json).text(storage);
  }
}

}  // namespace

bool is_list_of_samples(const FieldValue& answer) {
  if (answer.type() != FieldValue::Type::list) return false;
  bool has_items = false;
  bool is_chat = false;
  for_each_item(answer.json(), [&](std::string_view /*name*/, std::string_view item) {
    const ChatPart message(item);
    has_items = true;
    is_chat |= !message.role.empty() || !message.type.empty();
  });
  return has_items && !is_chat;
}

std::string_view answer_text(const FieldValue& answer, std::string& storage) {
  if (answer.type() == FieldValue::Type::text) return answer.text(storage);
  storage.clear();
  // pandas writes an empty cell as NaN.
  if (answer.json() != "NaN") append_text(storage, answer.json(), 0);
  return storage;
}

std::optional<bool> read_label(const FieldValue& label) {
  std::string storage;
  const std::string_view text = trim(label.text(storage));
  if (is_any_of(text, {"true", "yes", "y", "correct", "right", "pass"})) return true;
  if (is_any_of(text, {"false", "no", "n", "incorrect", "wrong", "fail"}) ||
      std::ranges::find(kVerdictNames, text) != kVerdictNames.end()) {
    return false;
  }
  if (text.find_first_of("-.0123456789") != 0) return std::nullopt;
  try {
    return FieldValue::of_text(text).number() >= 1;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace make24
