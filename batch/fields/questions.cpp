#include "batch/fields/questions.hpp"

#include <algorithm>
#include <array>
#include <functional>

#include "batch/fields/names.hpp"
#include "batch/fields/other_answer.hpp"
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

/// Whether `before` ends as `equal to` or `Target:` does.
bool announces_target(std::string_view before) {
  for (;;) {
    before = before.substr(0, before.find_last_not_of(" :=*$\"") + 1);
    const auto letters = std::find_if_not(before.rbegin(), before.rend(), is_letter);
    const std::string word = lower_case(before.substr(before.rend() - letters));
    if (word.empty()) break;
    if (!is_listed("to|is|of|in|the|exactly|number|value", word)) {
      return is_listed("make|makes|get|reach|obtain|equal|equals|evaluates|results|target|goal",
                       word);
    }
    before.remove_suffix(word.size());
  }
  return std::ranges::any_of(std::array{"算出", "得到", "等于", "凑成", "目标"},
                             [&](std::string_view word) { return before.ends_with(word); });
}

/// Whether 24 stands in the prompt more often than in the hand. This settles nearly every row.
bool names_classic_target(std::string_view prompt, const Hand& cards) {
  std::ptrdiff_t as_cards = std::ranges::count(cards, Card(Rank{kClassicTarget}));
  for (std::size_t at = 0; (at = prompt.find("24", at)) != prompt.npos; at += 2) {
    const bool is_part = (at > 0 && is_digit(prompt[at - 1])) ||
                         (at + 2 < prompt.size() && is_digit(prompt[at + 2]));
    if (!is_part && as_cards-- == 0) return true;
  }
  return false;
}

/// The 10 of `Use 4 and 6 to get 10`. A prompt that names the puzzle's target states no other.
std::optional<std::string_view> other_target_in(std::string_view prompt, const Puzzle& puzzle) {
  if (names_classic_target(prompt, puzzle.cards)) return std::nullopt;
  for (std::size_t at = 0; (at = prompt.find_first_of("0123456789", at)) != prompt.npos;) {
    const std::string_view before = prompt.substr(0, at);
    const std::string_view number =
        prompt.substr(at, prompt.find_first_not_of("0123456789", at) - at);
    at += number.size();
    const std::string_view after = trim(prompt.substr(at, 16));
    const std::string_view unit(after.begin(), std::ranges::find_if_not(after, is_letter));
    if (number != "24" && announces_target(before) &&
        !is_listed("cards|numbers|point|points|mark|marks|tries|attempts", unit)) {
      return number;
    }
  }
  return std::nullopt;
}

void rule_out_target_in_prompt(const Record& record, std::size_t column, const Puzzle& puzzle) {
  Scratch scratch;
  const std::string_view name = record.names[column];
  const FieldValue value = record.values[column].opened(scratch);
  if (!names_prompt(name) && !is_one_chat(value)) return;
  if (const auto other = other_target_in(prompt_text(value, scratch.add()), puzzle)) {
    throw InputError(FieldError::target_in_prompt, name, *other);
  }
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

bool rule_out_rivals(const FileLayout& layout, const Record& record, const Puzzle& puzzle,
                     std::size_t row) {
  bool is_sure = true;
  for (const FileLayout::Rival& rival : layout.rival_answers) {
    if (rival.is_working || layout.answer_is_likely_output) {
      if (row >= kRowsReadClosely) continue;
    } else {
      is_sure &= !is_empty_cell(record.values[rival.column]) || record.names[rival.column].empty();
    }
    if (has_other_answer(layout, rival, record, puzzle, row)) {
      throw InputError(FieldError::output_beside_answer, layout.answer.value().path,
                       record.names[rival.column]);
    }
  }
  const bool reads_prompts = !layout.target && puzzle.target == kClassicTarget;
  for (const FileLayout::Rival& rival : layout.rival_targets) {
    rule_out_target(record, rival, puzzle.target);
    if (reads_prompts) rule_out_target_in_prompt(record, rival.column, puzzle);
  }
  return is_sure;
}

Message question_about_target(std::string_view path, const FieldValue& value) {
  std::string storage;
  return {FieldError::may_be_target, path, value.text(storage)};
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
