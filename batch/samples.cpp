#include "batch/samples.hpp"

#include <algorithm>
#include <initializer_list>

#include "batch/json_text.hpp"
#include "batch/puzzle_values.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "verify/verdict.hpp"

namespace make24 {
namespace {

/// Enough for a list of choices whose messages have parts. Each level reads its text once more.
constexpr int kDeepestChat = 6;

bool is_any_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return equal_ignoring_case(text, word); });
}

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
  } else {
    std::string storage;
    out += Value{Value::json, json}.text(storage);
  }
}

}  // namespace

bool is_list_of_samples(const Value& answer) {
  if (answer.kind != Value::json || !answer.raw.starts_with('[')) return false;
  bool has_items = false;
  bool is_chat = false;
  for_each_item(answer.raw, [&](std::string_view /*name*/, std::string_view item) {
    const ChatPart message(item);
    has_items = true;
    is_chat |= !message.role.empty() || !message.type.empty();
  });
  return has_items && !is_chat;
}

std::string_view answer_text(const Value& answer, std::string& storage) {
  if (answer.kind != Value::json || answer.is_json_string()) return answer.text(storage);
  storage.clear();
  // pandas writes an empty cell as NaN.
  if (answer.raw != "NaN") append_text(storage, answer.raw, 0);
  return storage;
}

Value as_json_if_list(const Value& answer) {
  if (answer.kind != Value::cell || !answer.raw.starts_with('[') ||
      answer.raw.find('"') == std::string_view::npos) {
    return answer;
  }
  const bool damaged = for_each_item(answer.raw, [](auto, auto) {}).has_value();
  return damaged ? answer : Value{Value::json, answer.raw};
}

std::optional<bool> read_label(const Value& label) {
  std::string storage;
  const std::string_view text = trim(label.text(storage));
  if (is_any_of(text, {"true", "yes", "y", "correct", "right", "pass"})) return true;
  if (is_any_of(text, {"false", "no", "n", "incorrect", "wrong", "fail"}) ||
      std::ranges::find(kVerdictNames, text) != kVerdictNames.end()) {
    return false;
  }
  if (text.find_first_of("-.0123456789") != 0) return std::nullopt;
  try {
    return read_target(Value{Value::cell, text}) >= 1;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

}  // namespace make24
