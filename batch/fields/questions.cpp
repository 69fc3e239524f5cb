#include "batch/fields/questions.hpp"

#include <algorithm>
#include <functional>

#include "batch/fields/names.hpp"
#include "batch/fields/samples.hpp"
#include "batch/messages.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// How far inside a field another is looked for.
constexpr int kDeepestSearch = 4;

using MemberTest = std::function<bool(std::string_view name, const FieldValue& member)>;

/// The path, with a dot before it, to a member of `value` or of an object inside it.
std::optional<std::string> find_member(const FieldValue& value, const MemberTest& is_wanted,
                                       int depth = 0) {
  std::optional<std::string> path;
  if (depth == kDeepestSearch || !value.may_hold_object()) return path;
  Scratch scratch;
  value.opened(scratch).for_each([&](std::string_view name, const FieldValue& member) {
    if (path) return;
    path = is_wanted(name, member) ? std::optional<std::string>("")
                                   : find_member(member, is_wanted, depth + 1);
    if (path) path->insert(0, std::string(".").append(name));
  });
  return path;
}

// ---- A field that is missing

/// A list of objects that is no chat.
bool may_hold_rows(const FieldValue& value) {
  Scratch scratch;
  return value.type() == FieldValue::Type::list && !is_one_chat(value) &&
         value.member("0", scratch).type() == FieldValue::Type::object;
}

Message missing_cards(const Record& record, std::vector<std::string> names, bool with_answers) {
  const auto names_cards = [](std::string_view name, const FieldValue& /*member*/) {
    return standing_of(Role::cards, name) == Standing::usual;
  };
  std::optional<std::size_t> rows;
  std::optional<std::size_t> prompt;
  for (std::size_t column = 0; column < record.values.size(); ++column) {
    const FieldValue& value = record.values[column];
    const std::string_view name = record.names[column];
    if (const std::optional<std::string> path = find_member(value, names_cards)) {
      return {FieldError::no_cards_but, std::move(names), "cards-field", std::string(name) + *path};
    }
    const bool is_table = name == "data" && std::ranges::count(record.names, "columns") > 0;
    const bool longest = !rows || value.json().size() > record.values[*rows].json().size();
    if (longest && (is_table || may_hold_rows(value))) rows = column;
    if (!prompt && is_usual_name(Role::puzzle_text, name)) prompt = column;
  }
  if (prompt) {
    return {FieldError::no_cards_but_prompt, std::move(names), "puzzle-field",
            record.names[*prompt]};
  }
  // A row has lists of objects too, but it also has something that tells it from the others.
  if (rows && std::ranges::none_of(record.names, names_index)) {
    return {FieldError::no_cards_but, std::move(names), "rows", record.names[*rows]};
  }
  return {with_answers ? FieldError::no_cards : FieldError::no_cards_to_solve, std::move(names)};
}

Message missing_answer(const Record& record, std::vector<std::string> names) {
  std::vector<std::string_view> outputs;
  for (const std::string_view name : record.names) {
    if (outputs.size() < kMostNamesListed && names_model_output(name)) outputs.push_back(name);
  }
  if (outputs.empty()) return {FieldError::no_answer, std::move(names)};
  return {FieldError::no_answer_but, std::move(names), outputs};
}

// ---- Another answer

/// Takes off the front of `text` the first of `signs` that it starts with.
bool take_any(std::string_view& text, std::initializer_list<std::string_view> signs) {
  if (text.empty()) return false;
  for (const std::string_view sign : signs) {
    if (text[0] != sign[0] || !text.starts_with(sign)) continue;
    text.remove_prefix(sign.size());
    return true;
  }
  return false;
}

std::size_t count_leading_digits(std::string_view text) {
  return std::ranges::find_if_not(text, is_digit) - text.begin();
}

/// Takes numbers with operators between them off the front of `text`, which starts with a digit.
bool take_calculation(std::string_view& text, const Hand& cards) {
  const auto skip_brackets = [&] {
    while (take_any(text, {" ", "(", ")", "[", "]", "{", "}", "\\left", "\\right", "（", "）"})) {
    }
  };
  std::size_t numbers = 0;
  std::size_t of_hand = 0;
  bool is_sure = false;  // `-`, `/` and `x` also stand in dates, marks and sizes
  for (bool sure_sign = false; !text.empty() && is_digit(text[0]); skip_brackets()) {
    const std::string_view number = text.substr(0, count_leading_digits(text));
    text.remove_prefix(number.size());
    is_sure |= sure_sign;
    const std::optional<Rank> rank = to_integer<Rank>(number);
    ++numbers;
    if (rank && *rank <= kLargestCard && std::ranges::count(cards, Card(*rank)) > 0) ++of_hand;
    skip_brackets();
    sure_sign = take_any(text, {"+", "*", "×", "÷", "＋", "\\times", "\\cdot", "\\div"}) ||
                (numbers > 1 && take_any(text, {"="}));
    if (!sure_sign && !take_any(text, {"-", "−", "/", "x"})) break;
  }
  return is_sure || (numbers > 1 && numbers == cards.size() && of_hand == numbers);
}

/// Takes `10:15:00+10:00` off the front of `text`, with its zone.
bool take_clock_time(std::string_view& text) {
  const std::size_t colon = count_leading_digits(text);
  if (colon > 2 || text.size() < colon + 4 || text[colon] != ':' || text[colon + 3] != ':')
    return false;
  text.remove_prefix(std::min(text.find_first_not_of("0123456789:.+- "), text.size()));
  return true;
}

bool holds_other_answer(const FieldValue& value, std::string_view answer, const Hand& cards,
                        int depth = 0) {
  if (value.type() < FieldValue::Type::text) return false;
  Scratch scratch;
  std::string storage;
  // A model may reply in JSON, but it is a table's writer that prints a dict.
  const bool is_dict = value.json().empty() && value.text(storage).starts_with("{'");
  const FieldValue whole = is_dict ? value.opened(scratch) : open_answer(value, scratch);
  if (!whole.has_items() || is_one_chat(whole)) {
    const std::string_view text = answer_text(whole, storage);
    return text != answer && holds_arithmetic(text, cards);
  }
  bool found = false;
  whole.for_each([&](std::string_view name, const FieldValue& item) {
    found =
        found || (depth < kDeepestSearch && holds_other_answer(item, answer, cards, depth + 1) &&
                  !explains_arithmetic(name));
  });
  return found;
}

/// Under a name such as `prediction`, anything but a score is an answer, and so is a gap.
bool stands_for_other_answer(const FieldValue& value, std::string_view answer) {
  if (is_empty_cell(value)) return !answer.empty();
  std::string storage;
  return value.text(storage) != answer && !is_written_as_number(value) && !read_label(value);
}

// ---- Another target

/// Labels and scores lie from 0 to 1.
bool is_other_target(const FieldValue& value, const Rational& target) {
  if (!is_written_as_number(value)) return false;
  try {
    const Rational number = value.number();
    return number != target && (number < 0 || number > 1);
  } catch (const InputError&) {
    return false;
  }
}

void rule_out_target(const Record& record, FileLayout::Rival rival, const Rational& target) {
  const FieldValue& value = record.values[rival.column];
  const std::string_view name = record.names[rival.column];
  if (rival.by_name && is_other_target(value, target)) {
    throw InputError(question_about_target(name, value));
  }
  if (!value.may_hold_object()) return;
  const auto path = find_member(value, [&](std::string_view inner, const FieldValue& member) {
    return is_other_target(member, target) &&
           (is_usual_name(Role::target, inner) || inner == "ground_truth");
  });
  if (!path) return;
  Scratch scratch;
  throw InputError(
      question_about_target(std::string(name) + *path, value.member(path->substr(1), scratch)));
}

}  // namespace

std::optional<fault::Unread> what_is_missing(const FileLayout& layout, const Record& record,
                                             const ReadOptions& options) {
  const auto names = [&] { return quoted_names(layout.names); };
  const auto no_such = [&](Verdict verdict, const std::string& path) {
    return fault::Unread{verdict, {FieldError::no_such_field, names(), path}};
  };
  if (!layout.cards && layout.card_columns.empty()) {
    if (!options.cards_path().empty()) return no_such(Verdict::bad_row, options.cards_path());
    if (!options.puzzle_pattern.empty()) {
      return fault::Unread{Verdict::bad_row, {FieldError::no_prompt, names()}};
    }
    if (!options.cards) {
      return fault::Unread{Verdict::bad_row, missing_cards(record, names(), options.with_answers)};
    }
  }
  if (!layout.target && !options.target_field.empty()) {
    return no_such(Verdict::bad_row, options.target_field);
  }
  if (layout.answer || !options.with_answers) return std::nullopt;
  if (!options.answer_field.empty()) return no_such(Verdict::no_answer, options.answer_field);
  return fault::Unread{Verdict::no_answer, missing_answer(record, names())};
}

bool rule_out_rivals(const FileLayout& layout, const Record& record, const Puzzle& puzzle) {
  bool is_sure = true;
  for (const auto& [column, by_name] : layout.rival_answers) {
    const FieldValue& value = record.values[column];
    is_sure &= !is_empty_cell(value) || record.names[column].empty();
    const FieldPlace& place = layout.answer.value();
    std::string storage;
    const std::string_view answer = record.values[place.column].text(storage);
    if (by_name ? stands_for_other_answer(value, answer)
                : holds_other_answer(value, answer, puzzle.cards)) {
      throw InputError(FieldError::output_beside_answer, place.path, record.names[column]);
    }
  }
  for (const FileLayout::Rival& rival : layout.rival_targets) {
    rule_out_target(record, rival, puzzle.target);
  }
  return is_sure;
}

Message question_about_target(std::string_view path, const FieldValue& value) {
  std::string storage;
  return {FieldError::may_be_target, path, value.text(storage)};
}

[[gnu::flatten]] bool holds_arithmetic(std::string_view text, const Hand& cards) {
  for (;;) {
    text.remove_prefix(std::ranges::find_if(text, is_digit) - text.begin());
    if (text.empty()) return false;
    if (!take_clock_time(text) && take_calculation(text, cards)) return true;
  }
}

bool is_empty_cell(const FieldValue& value) { return value.is_blank() || value.json() == "NaN"; }

bool is_written_as_number(const FieldValue& value) {
  if (value.has_items()) return false;
  std::string storage;
  const std::string_view text = value.text(storage);
  if (std::ranges::none_of(text, is_digit)) return false;
  return value.type() == FieldValue::Type::number ||
         text.find_first_not_of("0123456789.,/ ", text[0] == '-' ? 1 : 0) == std::string_view::npos;
}

}  // namespace make24
