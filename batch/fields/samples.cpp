#include "batch/fields/samples.hpp"

#include <algorithm>
#include <cassert>
#include <initializer_list>
#include <vector>

#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "verify/extract/chat.hpp"
#include "verify/verdict.hpp"

namespace make24 {
namespace {

/// Each level reads its text once more.
constexpr int kDeepestList = 8;
constexpr std::size_t kLongestStep = 200;
/// A shorter text that ends in a word is just a short reply.
constexpr std::size_t kShortestCutText = 200;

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

/// A list's text if it is one answer.
std::optional<std::string> as_one_answer(const FieldValue& list, std::size_t cards) {
  std::vector<FieldValue> first_items;
  bool has_objects = false;
  list.for_each([&](std::string_view /*name*/, const FieldValue& item) {
    if (first_items.size() <= cards) first_items.push_back(item);
    has_objects |= item.type() == FieldValue::Type::object;
  });
  std::string text;
  if (has_objects && !list.is_gathered() && is_chat(ChatField(list))) {
    append_reply(text, ChatField(list));
  } else if (are_steps(first_items, cards)) {
    std::string storage;
    for (const FieldValue& step : first_items) text.append(step.text(storage)) += '\n';
  } else if (!first_items.empty()) {
    return std::nullopt;
  }
  return text;
}

void visit_samples(const FieldValue& list, std::size_t cards, int depth, std::uint64_t& sample,
                   const AnswerVisitor& visit) {
  std::string storage;
  list.for_each([&](std::string_view /*name*/, const FieldValue& item) {
    if (item.type() != FieldValue::Type::list) {
      visit(answer_text(item, storage), ++sample);
    } else if (depth == kDeepestList) {
      visit(item.json(), ++sample);
    } else if (const std::optional<std::string> text = as_one_answer(item, cards)) {
      visit(*text, ++sample);
    } else {
      visit_samples(item, cards, depth + 1, sample, visit);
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

std::string without_spaces(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, is_space);
  return kept;
}

/// Whatever their spaces. Only the start of `part` is looked for, which keeps the search linear.
bool holds_text(std::string_view whole, std::string_view part) {
  part = part.substr(0, kLongestStep);
  return whole.find(part) != std::string_view::npos ||
         without_spaces(whole).find(without_spaces(part)) != std::string::npos;
}

bool is_only_a_number(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789.", 1) == std::string_view::npos &&
         is_digit(text.back());
}

bool is_left_open(std::string_view text, std::string_view opener, std::string_view closer) {
  const std::size_t at = text.find(opener);
  return at != std::string_view::npos && text.find(closer, at) == std::string_view::npos;
}

}  // namespace

void for_each_answer(const FieldValue& list, std::size_t cards, const AnswerVisitor& visit) {
  assert(list.type() == FieldValue::Type::list);
  if (const std::optional<std::string> text = as_one_answer(list, cards)) return visit(*text, 0);
  std::uint64_t sample = 0;
  visit_samples(list, cards, 0, sample, visit);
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

OutputRole compare_output(const FieldValue& output, const FieldValue& answer) {
  if (output.type() != FieldValue::Type::text && !output.has_items()) return OutputRole::none;
  std::string storage;
  const std::string_view written = trim(answer_text(output, storage));
  if (is_only_a_number(written) || (written.empty() && output.has_items()) ||
      (written.size() < kLongestStep && read_label(FieldValue::of_text(written)).has_value())) {
    return OutputRole::none;
  }
  Scratch scratch;
  const bool several = answer.type() == FieldValue::Type::list;
  const std::string_view given =
      trim(answer_text(several ? answer.member("0", scratch) : answer, scratch.add()));
  // The other way round: a checker has noted what it found in a long text, or that it found
  // nothing.
  if (written.size() < given.size() && std::ranges::any_of(given, is_letter) &&
      (std::ranges::none_of(written, is_digit) || holds_text(given, written))) {
    return OutputRole::same_answer;
  }
  return !is_only_a_number(given) && holds_text(written, given) ? OutputRole::same_answer
                                                                : OutputRole::other_answer;
}

bool looks_cut_off(std::string_view text) {
  if (text.find('<') != std::string_view::npos) {
    if (is_left_open(text, "<think>", "</think>") || is_left_open(text, "<answer>", "</answer>")) {
      return true;
    }
    if (text.find("</answer>") != std::string_view::npos) return false;
  }
  text = trim(text);
  return text.size() >= kShortestCutText &&
         (is_letter(text.back()) ||
          std::string_view(",:=+-/(").find(text.back()) != std::string_view::npos);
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
