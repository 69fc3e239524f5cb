#include "batch/fields/samples.hpp"

#include <algorithm>
#include <vector>

#include "batch/fields/names.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "verify/extract/chat.hpp"
#include "verify/verdict.hpp"

namespace make24 {
namespace {

/// Each level reads its text once more.
constexpr int kDeepestList = 8;
constexpr std::size_t kLongestStep = 200;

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

std::vector<std::string_view> numbers_in(std::string_view text) {
  std::vector<std::string_view> numbers;
  for (std::size_t at = 0; (at = text.find_first_of("0123456789", at)) != std::string_view::npos;) {
    numbers.push_back(text.substr(at, text.find_first_not_of("0123456789.", at) - at));
    at += numbers.back().size();
  }
  return numbers;
}

/// A sample uses the whole hand. A step uses fewer cards, and a later one takes up its result.
bool are_steps(const std::vector<FieldValue>& items, std::size_t cards) {
  if (items.size() < 2 || items.size() > cards) return false;
  std::vector<std::string> results;
  bool chained = false;
  std::string storage;
  for (const FieldValue& item : items) {
    if (item.type() != FieldValue::Type::text || item.json().size() > kLongestStep) return false;
    const std::string_view text = item.text(storage);
    const std::size_t equals = text.find('=');
    const bool is_last = &item == &items.back();
    if (equals == std::string_view::npos) return is_last && chained;
    // Past a label such as `Step 1:`.
    const std::string_view left = text.substr(0, equals);
    const std::vector<std::string_view> operands = numbers_in(left.substr(left.find(": ") + 1));
    const std::vector<std::string_view> result = numbers_in(text.substr(equals));
    const auto fractions =
        static_cast<std::size_t>(results.empty() ? 0 : std::ranges::count(left, '/'));
    if (operands.size() < 2 || result.empty() || text.find('\n') != std::string_view::npos ||
        (operands.size() >= cards + fractions && !is_last)) {
      return false;
    }
    chained |= std::ranges::find_first_of(operands, results) != operands.end();
    results.emplace_back(result[0]);
  }
  return chained;
}

void visit_answers(const FieldValue& value, std::size_t cards, int depth, std::uint64_t& samples,
                   const AnswerVisitor& visit) {
  const auto visit_one = [&](std::string_view text, OutputFacts facts = {},
                             const ChatValue* chat = nullptr) {
    visit(text, depth == 0 ? 0 : ++samples, facts, chat);
  };
  std::string text;
  if (value.type() == FieldValue::Type::text || depth > kDeepestList) {
    return visit_one(value.text(text));
  }
  std::vector<FieldValue> first_items;
  bool has_objects = false;
  if (value.type() == FieldValue::Type::list) {
    value.for_each([&](std::string_view /*name*/, const FieldValue& item) {
      if (first_items.size() <= cards) first_items.push_back(item);
      has_objects |= item.type() == FieldValue::Type::object;
    });
  }
  if (first_items.empty() || (has_objects && is_one_chat(value))) {
    const ChatField chat(value);
    const OutputFacts facts = append_reply(text, chat);
    visit_one(text, facts, &chat);
  } else if (are_steps(first_items, cards)) {
    std::string storage;
    for (const FieldValue& step : first_items) text.append(step.text(storage)) += '\n';
    visit_one(text);
  } else {
    value.for_each([&](std::string_view /*name*/, const FieldValue& item) {
      visit_answers(item, cards, depth + 1, samples, visit);
    });
  }
}

void append_items(const FieldValue& list, std::vector<FieldValue>& items, int depth) {
  list.for_each([&](std::string_view /*name*/, const FieldValue& item) {
    if (item.type() == FieldValue::Type::list && depth < kDeepestList) {
      append_items(item, items, depth + 1);
    } else {
      items.push_back(item);
    }
  });
}

void append_prompt(std::string& out, const FieldValue& value, int depth) {
  if (std::string storage; !value.has_items()) {
    out.append(value.text(storage)) += '\n';
  } else if (Scratch scratch;
             depth < kDeepestList && value.member("role", scratch).text(storage) != "assistant") {
    value.for_each(
        [&](auto /*name*/, const FieldValue& item) { append_prompt(out, item, depth + 1); });
  }
}

}  // namespace

FieldValue open_answer(const FieldValue& answer, Scratch& scratch) {
  if (answer.type() != FieldValue::Type::text) return answer;
  const FieldValue opened = answer.opened(scratch);
  if (opened.type() == FieldValue::Type::list) {
    // Only strings and objects are samples: `[4, 6]` is somebody's brackets.
    return opened.json().find('"') != std::string_view::npos ? opened : answer;
  }
  // An object of another shape is what the model wrote.
  bool is_message = false;
  opened.for_each([&](std::string_view name, const FieldValue& /*member*/) {
    is_message |= is_listed("role|messages|choices|candidates", name);
  });
  return is_message ? opened : answer;
}

bool is_damaged_list(const FieldValue& answer) {
  if (!answer.is_plain()) return false;
  const std::string_view text = answer.written();
  return text.starts_with("['") || text.starts_with("[{'") || text.starts_with("[['");
}

void for_each_answer(const FieldValue& answer, std::size_t cards, const AnswerVisitor& visit) {
  std::uint64_t samples = 0;
  visit_answers(answer, cards, 0, samples, visit);
}

void BySample::assign(const FieldValue& field) {
  const bool is_list = field.type() == FieldValue::Type::list;
  for_all_ = is_list ? FieldValue() : field;
  items_.clear();
  if (is_list) append_items(field, items_, 0);
}

FieldValue BySample::at(std::uint64_t sample) const {
  const auto position = static_cast<std::size_t>(std::max<std::uint64_t>(sample, 1) - 1);
  return position < items_.size() ? items_[position] : for_all_;
}

bool is_one_chat(const FieldValue& value) {
  return value.type() == FieldValue::Type::list && !value.is_gathered() &&
         is_chat(ChatField(value));
}

std::string_view answer_text(const FieldValue& answer, std::string& storage) {
  if (answer.type() == FieldValue::Type::text) return answer.text(storage);
  storage.clear();
  append_reply(storage, ChatField(answer));
  return storage;
}

std::string_view prompt_text(const FieldValue& prompt, std::string& storage) {
  if (!prompt.has_items()) return prompt.text(storage);
  storage.clear();
  append_prompt(storage, prompt, 0);
  return storage;
}

bool prompt_opens_reasoning(const FieldValue& prompt) { return opens_reasoning(ChatField(prompt)); }

std::optional<bool> read_label(const FieldValue& label) {
  if (label.is_blank()) return std::nullopt;
  std::string storage;
  const std::string_view text = trim(label.text(storage));
  const std::string word = lower_case(text);
  if (is_listed("true|yes|y|correct|right|pass", word)) return true;
  if (is_listed("false|no|n|incorrect|wrong|fail", word) ||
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
