// Finding the model's words in a chat: a message, a list of them, or a whole response of OpenAI,
// Anthropic, Gemini, ShareGPT or vLLM. Each front end shows its own data through `ChatValue`.
#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>

#include "verify/extract/extract.hpp"

namespace make24 {

/// A view of JSON, or of anything with its shape.
class ChatValue {
 public:
  enum class Shape : std::uint8_t { scalar, list, object };
  /// The items of a list have no name. An item need live only as long as the call.
  using Visitor = std::function<void(std::string_view name, const ChatValue& item)>;

  [[nodiscard]] virtual Shape shape() const = 0;
  virtual void for_each(const Visitor& visit) const = 0;
  /// A scalar's text: a string's characters, a number's digits, `true` or `false`; nothing for
  /// null.
  virtual void append_to(std::string& out) const = 0;

 protected:
  ~ChatValue() = default;
};

/// Appends the model's last message, without its reasoning and tool calls. Of several choices or
/// candidates, it takes the first. Returns what the chat says of that message.
OutputFacts append_reply(std::string& out, const ChatValue& chat);

/// The reasoning that the chat keeps apart from that message.
std::string reasoning_in(const ChatValue& chat);

/// Whether a prompt's last turn is the model's own, and ends in an open reasoning mark. The prompt
/// may also be a string.
bool opens_reasoning(const ChatValue& prompt);

/// Whether this `finish_reason` or the like says that the output ran into the limit on its length.
bool means_cut_off(std::string_view reason);

/// Whether a list holds messages or the parts of one, and so is one answer and not several samples.
bool is_chat(const ChatValue& list);

}  // namespace make24
