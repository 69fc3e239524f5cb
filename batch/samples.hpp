// What the fields of a row mean: the answers in an answer field, and the verdict in a label.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "batch/fields.hpp"

namespace make24 {

/// Whether each item is an answer of its own. A list of chat messages is one answer.
bool is_list_of_samples(const Value& answer);

/// A string or a number, or what the assistant said last in a chat. Valid while `storage` is.
std::string_view answer_text(const Value& answer, std::string& storage);

/// A cell that holds a JSON list of strings or objects is read as that list.
Value as_json_if_list(const Value& answer);

/// `true`, `no`, `correct`, a verdict's name, or a score, which says correct from 1 up.
std::optional<bool> read_label(const Value& label);

}  // namespace make24
