#include "verify/extract/chat.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "support/text/ascii.hpp"

namespace make24 {
namespace {

/// Enough for a batch result that wraps a response, whose choices have messages with parts.
constexpr int kDeepestChat = 10;

constexpr auto kModelRoles = std::to_array<std::string_view>(
    {"assistant", "gpt", "model", "ai", "bot", "chatbot", "chatgpt"});

/// Any other type is reasoning, a tool's work, a refusal or a picture.
constexpr auto kSpokenTypes =
    std::to_array<std::string_view>({"text", "output_text", "message", "succeeded", "ai"});

/// Lists of which each item is a whole reply.
constexpr auto kChoiceKeys = std::to_array<std::string_view>({"choices", "candidates", "outputs"});

/// Where an object keeps its words. The first of these that is not empty counts.
constexpr auto kContentKeys = std::to_array<std::string_view>(
    {"choices",        "candidates", "outputs",  "output",        "message",  "content",
     "parts",          "text",       "value",    "response",      "body",     "result",
     "generated_text", "completion", "messages", "conversations", "contents", "expression",
     "equation",       "formula",    "answer"});

template <std::size_t N>
std::size_t rank_in(const std::array<std::string_view, N>& names, std::string_view name) {
  const auto matches = [&](std::string_view each) { return equal_ignoring_case(each, name); };
  return std::ranges::find_if(names, matches) - names.begin();
}

template <std::size_t N>
bool is_in(const std::array<std::string_view, N>& names, std::string_view name) {
  return rank_in(names, name) < N;
}

/// What an object says of itself.
struct Envelope {
  std::string role;
  std::string type;
  std::string thought;  ///< Gemini's flag on a part
  std::string channel;  ///< gpt-oss's

  explicit Envelope(const ChatValue& value) {
    if (value.shape() != ChatValue::Shape::object) return;
    value.for_each([this](std::string_view name, const ChatValue& member) {
      if (member.shape() != ChatValue::Shape::scalar) return;
      const auto is = [&](std::string_view key) { return equal_ignoring_case(name, key); };
      if (role.empty() && (is("role") || is("from"))) member.append_to(role);
      if (is("type")) member.append_to(type);
      if (is("thought")) member.append_to(thought);
      if (is("channel")) member.append_to(channel);
    });
  }

  [[nodiscard]] bool is_models_turn() const {
    return is_in(kModelRoles, role.empty() ? type : role);
  }
  [[nodiscard]] bool is_spoken() const {
    if (thought == "true" || (!channel.empty() && channel != "final")) return false;
    if (!role.empty()) return is_models_turn() && type != "reasoning";
    return type.empty() || is_in(kSpokenTypes, type);
  }
};

std::string words_of(const ChatValue& value, int depth);

std::string words_of_first(const ChatValue& choices, int depth) {
  std::string words;
  bool first = true;
  choices.for_each([&](std::string_view /*name*/, const ChatValue& choice) {
    if (std::exchange(first, false)) words = words_of(choice, depth + 1);
  });
  return words;
}

std::string words_of_object(const ChatValue& object, int depth) {
  std::string words;
  std::size_t best = kContentKeys.size();
  object.for_each([&](std::string_view name, const ChatValue& member) {
    const std::size_t rank = rank_in(kContentKeys, name);
    if (rank >= best) return;
    const bool has_choices = is_in(kChoiceKeys, name) && member.shape() == ChatValue::Shape::list;
    std::string found = has_choices ? words_of_first(member, depth) : words_of(member, depth + 1);
    if (found.empty()) return;
    words = std::move(found);
    best = rank;
  });
  return words;
}

/// Parts are joined, and each turn of the model starts afresh.
std::string words_of_list(const ChatValue& list, int depth) {
  std::string words;
  list.for_each([&](std::string_view /*name*/, const ChatValue& item) {
    if (Envelope(item).is_models_turn()) words.clear();
    words += words_of(item, depth + 1);
  });
  return words;
}

std::string words_of(const ChatValue& value, int depth) {
  std::string words;
  if (depth == kDeepestChat) return words;
  switch (value.shape()) {
    case ChatValue::Shape::scalar: value.append_to(words); break;
    case ChatValue::Shape::list: words = words_of_list(value, depth); break;
    case ChatValue::Shape::object:
      if (Envelope(value).is_spoken()) words = words_of_object(value, depth);
      break;
  }
  return words;
}

}  // namespace

void append_reply(std::string& out, const ChatValue& chat) { out += words_of(chat, 0); }

bool is_chat(const ChatValue& list) {
  bool found = false;
  list.for_each([&](std::string_view /*name*/, const ChatValue& item) {
    if (found) return;
    const Envelope envelope(item);
    found = !envelope.role.empty() || !envelope.type.empty() || envelope.thought == "true";
  });
  return found;
}

}  // namespace make24
