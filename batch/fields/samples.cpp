#include "batch/fields/samples.hpp"

#include <algorithm>
#include <initializer_list>

#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "verify/extract/chat.hpp"
#include "verify/verdict.hpp"

namespace make24 {
namespace {

bool is_any_of(std::string_view text, std::initializer_list<std::string_view> words) {
  return std::ranges::any_of(
      words, [&](std::string_view word) { return equal_ignoring_case(text, word); });
}

class ChatField final : public ChatValue {
 public:
  explicit ChatField(const FieldValue& value) : value_(value) {}

  [[nodiscard]] Shape shape() const override {
    if (!value_.has_items()) return Shape::scalar;
    return value_.type() == FieldValue::Type::list ? Shape::list : Shape::object;
  }
  void for_each(const Visitor& visit) const override {
    value_.for_each(
        [&](std::string_view name, const FieldValue& item) { visit(name, ChatField(item)); });
  }
  void append_to(std::string& out) const override {
    std::string storage;
    // pandas writes an empty cell as NaN.
    if (value_.json() != "NaN") out += value_.text(storage);
  }

 private:
  FieldValue value_;
};

}  // namespace

bool is_list_of_samples(const FieldValue& answer) {
  if (answer.type() != FieldValue::Type::list) return false;
  bool has_items = false;
  bool has_objects = false;
  answer.for_each([&](std::string_view /*name*/, const FieldValue& item) {
    has_items = true;
    has_objects |= item.type() == FieldValue::Type::object;
  });
  return has_items && !(has_objects && is_chat(ChatField(answer)));
}

std::string_view answer_text(const FieldValue& answer, std::string& storage) {
  if (answer.type() == FieldValue::Type::text) return answer.text(storage);
  storage.clear();
  append_reply(storage, ChatField(answer));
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
