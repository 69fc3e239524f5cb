// What the fields of a row mean: the answers in an answer field, and the verdict in a label.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "batch/fields/field_value.hpp"

namespace make24 {

/// Whether each item is an answer of its own. A list of chat messages is one answer.
bool is_list_of_samples(const FieldValue& answer);

/// A text or a number, or what the model said last in a chat. Valid while `storage` is.
std::string_view answer_text(const FieldValue& answer, std::string& storage);

/// `true`, `no`, `correct`, a verdict's name, or a score, which says correct from 1 up.
std::optional<bool> read_label(const FieldValue& label);

}  // namespace make24
