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

/// The keys, and the types of parts, under which reasoning is kept apart.
constexpr auto kReasoningNames = std::to_array<std::string_view>(
    {"reasoning_content", "reasoning", "thinking", "redacted_thinking"});

constexpr auto kFinishKeys = std::to_array<std::string_view>(
    {"finish_reason", "finishReason", "stop_reason", "done_reason", "status"});
constexpr auto kCutOffReasons =
    std::to_array<std::string_view>({"length", "max_tokens", "incomplete"});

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
  std::string finish;
  std::string reasoning;

  explicit Envelope(const ChatValue& value) {
    if (value.shape() != ChatValue::Shape::object) return;
    value.for_each([this](std::string_view name, const ChatValue& member) {
      if (member.shape() != ChatValue::Shape::scalar) return;
      const auto is = [&](std::string_view key) { return equal_ignoring_case(name, key); };
      if (role.empty() && (is("role") || is("from"))) member.append_to(role);
      if (is("type")) member.append_to(type);
      if (is("thought")) member.append_to(thought);
      if (is("channel")) member.append_to(channel);
      if (finish.empty() && is_in(kFinishKeys, name)) member.append_to(finish);
      if (is_in(kReasoningNames, name)) member.append_to(reasoning);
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
  [[nodiscard]] bool is_reasoning() const {
    return is_in(kReasoningNames, type) || thought == "true" || channel == "analysis";
  }
  [[nodiscard]] OutputFacts facts() const {
    return {.cut_off = means_cut_off(finish),
            .reasoning_apart = !reasoning.empty() || is_reasoning()};
  }
};

struct Said {
  std::string words;
  OutputFacts facts;
  std::string reasoning;  ///< if the walk wants it

  void learn(OutputFacts more, std::string_view thoughts) {
    if (!thoughts.empty()) reasoning.append(reasoning.empty() ? "" : "\n").append(thoughts);
    facts.cut_off = facts.cut_off || more.cut_off;
    facts.reasoning_apart = facts.reasoning_apart || more.reasoning_apart;
  }
};

struct Walk {
  bool wants_reasoning = false;
  int depth = 0;

  [[nodiscard]] Walk deeper() const { return {wants_reasoning, depth + 1}; }
};

Said said_in(const ChatValue& value, Walk walk);

Said said_in_first(const ChatValue& choices, Walk walk) {
  Said said;
  bool first = true;
  choices.for_each([&](std::string_view /*name*/, const ChatValue& choice) {
    if (std::exchange(first, false)) said = said_in(choice, walk.deeper());
  });
  return said;
}

Said said_in_object(const ChatValue& object, Walk walk) {
  Said said;
  std::size_t best = kContentKeys.size();
  object.for_each([&](std::string_view name, const ChatValue& member) {
    const std::size_t rank = rank_in(kContentKeys, name);
    if (rank >= best) return;
    const bool has_choices = is_in(kChoiceKeys, name) && member.shape() == ChatValue::Shape::list;
    Said found = has_choices ? said_in_first(member, walk) : said_in(member, walk.deeper());
    if (found.words.empty()) return said.learn(found.facts, found.reasoning);
    said = std::move(found);
    best = rank;
  });
  return said;
}

/// Parts are joined, and each turn of the model starts afresh.
Said said_in_list(const ChatValue& list, Walk walk) {
  Said said;
  list.for_each([&](std::string_view /*name*/, const ChatValue& item) {
    // Reasoning with no words yet is an item of its own, before the message that it belongs to.
    if (Envelope(item).is_models_turn() && !said.words.empty()) said = {};
    const Said part = said_in(item, walk.deeper());
    said.words += part.words;
    said.learn(part.facts, part.reasoning);
  });
  return said;
}

Said said_in(const ChatValue& value, Walk walk) {
  Said said;
  if (walk.depth == kDeepestChat) return said;
  switch (value.shape()) {
    case ChatValue::Shape::scalar: value.append_to(said.words); break;
    case ChatValue::Shape::list: said = said_in_list(value, walk); break;
    case ChatValue::Shape::object: {
      Envelope envelope(value);
      if (envelope.is_spoken()) said = said_in_object(value, walk);
      if (walk.wants_reasoning && envelope.reasoning.empty() && envelope.is_reasoning())
        envelope.reasoning = said_in_object(value, walk).words;
      said.learn(envelope.facts(), walk.wants_reasoning ? envelope.reasoning : std::string_view());
    }
  }
  return said;
}

}  // namespace

OutputFacts append_reply(std::string& out, const ChatValue& chat) {
  const Said said = said_in(chat, {});
  out += said.words;
  return said.facts;
}

std::string reasoning_in(const ChatValue& chat) {
  return said_in(chat, {.wants_reasoning = true}).reasoning;
}

bool opens_reasoning(const ChatValue& prompt) {
  std::string last;
  if (prompt.shape() == ChatValue::Shape::list) {
    prompt.for_each([&](std::string_view /*name*/, const ChatValue& turn) {
      last = said_in(turn, {.depth = 1}).words;
    });
  } else {
    last = said_in(prompt, {}).words;
  }
  return !open_reasoning_mark(last).empty();
}

bool means_cut_off(std::string_view reason) { return is_in(kCutOffReasons, reason); }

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
