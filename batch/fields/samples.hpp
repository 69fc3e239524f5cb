// What the fields of a row mean: the answers in an answer field, and the verdict in a label.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/fields/field_value.hpp"
#include "verify/extract/chat.hpp"

namespace make24 {

/// `sample` counts from 1, and is 0 where the whole field is one answer. `chat` is null for a text.
using AnswerVisitor = std::function<void(std::string_view text, std::uint64_t sample,
                                         OutputFacts facts, const ChatValue* chat)>;

/// The list of samples or the chat that a text holds. Any other value stays as it is.
FieldValue open_answer(const FieldValue& answer, Scratch& scratch);
/// Whether a text that did not open starts as Python prints a list, as when a cell was cut short.
bool is_damaged_list(const FieldValue& answer);

/// Each item of a list is a sample, and so is each item of a list inside it. But a chat is one
/// answer, and so are the steps of one working with a hand of this many `cards`.
void for_each_answer(const FieldValue& answer, std::size_t cards, const AnswerVisitor& visit);

/// A field that has one value for all of a row's samples, or a list that nests as theirs does.
class BySample {
 public:
  void assign(const FieldValue& field);
  /// A list of one suits a chat, which is one answer.
  [[nodiscard]] FieldValue at(std::uint64_t sample) const;

 private:
  FieldValue for_all_;
  std::vector<FieldValue> items_;
};

/// Whether a value is a list of messages.
bool is_one_chat(const FieldValue& value);

/// A text or a number, or what the model said last in a chat. Valid while `storage` is.
std::string_view answer_text(const FieldValue& answer, std::string& storage);

/// A text, or all that was said to the model in a chat. Valid while `storage` is.
std::string_view prompt_text(const FieldValue& prompt, std::string& storage);

bool prompt_opens_reasoning(const FieldValue& prompt);

/// `true`, `no`, `correct`, a verdict's name, or a score, which says correct from 1 up.
std::optional<bool> read_label(const FieldValue& label);

}  // namespace make24
