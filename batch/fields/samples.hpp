// What the fields of a row mean: the answers in an answer field, and the verdict in a label.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "batch/fields/field_value.hpp"

namespace make24 {

/// `sample` counts from 1, and is 0 where the whole list is one answer.
using AnswerVisitor = std::function<void(std::string_view text, std::uint64_t sample)>;

/// Each item of a list is a sample, and so is each item of a list inside it. But a chat is one
/// answer, and so are the steps of one working with a hand of this many `cards`.
void for_each_answer(const FieldValue& list, std::size_t cards, const AnswerVisitor& visit);

/// A text or a number, or what the model said last in a chat. Valid while `storage` is.
std::string_view answer_text(const FieldValue& answer, std::string& storage);

/// A text, or all that was said to the model in a chat. Valid while `storage` is.
std::string_view prompt_text(const FieldValue& prompt, std::string& storage);

/// How a field with the name of a model's output stands to the answer beside it.
enum class OutputRole : std::uint8_t {
  none,          ///< it is null, a score or the like
  same_answer,   ///< one of the two may have been taken from the other
  other_answer,  ///< so the answer is likely the data set's own solution
};
OutputRole compare_output(const FieldValue& output, const FieldValue& answer);

/// Whether a model seems to have been stopped before it could end this text.
bool looks_cut_off(std::string_view text);

/// `true`, `no`, `correct`, a verdict's name, or a score, which says correct from 1 up.
std::optional<bool> read_label(const FieldValue& label);

}  // namespace make24
