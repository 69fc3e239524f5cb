#include "verify/extract/template_finder.hpp"

#include <algorithm>
#include <span>

namespace make24::prose {
namespace {

struct TemplateRow {
  Text spelling;
  TemplateMark::Kind kind = TemplateMark::none;
  const MarkPair* family = nullptr;
};

/// Every mark in one list, in the order in which they are tried.
constexpr auto kTemplateRows = [] {
  std::array<TemplateRow, 2 * kReasoningMarks.size() + kEndsOfText.size() + kEndsOfTurn.size() +
                              kModelTurns.size() + kOtherTurns.size() + kPadding.size()>
      rows;
  std::size_t next = 0;
  const auto add = [&](std::span<const Text> spellings, TemplateMark::Kind kind) {
    for (const Text spelling : spellings) rows[next++] = {spelling, kind};
  };
  for (const MarkPair& family : kReasoningMarks) {
    rows[next++] = {family.open, TemplateMark::opens_reasoning, &family};
    rows[next++] = {family.close, TemplateMark::closes_reasoning, &family};
  }
  add(kEndsOfText, TemplateMark::end_of_text);
  add(kEndsOfTurn, TemplateMark::end_of_turn);
  add(kModelTurns, TemplateMark::model_turn);
  add(kOtherTurns, TemplateMark::other_turn);
  add(kPadding, TemplateMark::padding);
  return rows;
}();

constexpr std::size_t kStarts = 2048;

/// A hash of the few bytes after the first, of which every mark has at least two.
constexpr std::size_t hash_of_start(Text mark) {
  std::size_t hash = 0;
  for (const char byte : mark.substr(1, 4)) {
    hash = 31 * hash + static_cast<unsigned char>(to_lower(byte));
    if (byte == '>' || byte == '[') break;
  }
  return hash % kStarts;
}

/// The first row that can match, by that hash. It spares most tags and brackets any search.
constexpr auto kFirstRow = [] {
  static_assert(kTemplateRows.size() <= UINT8_MAX);
  std::array<std::uint8_t, kStarts> first{};
  first.fill(kTemplateRows.size());
  for (std::uint8_t row = kTemplateRows.size(); row-- > 0;) {
    if (!kTemplateRows[row].spelling.empty())
      first[hash_of_start(kTemplateRows[row].spelling)] = row;
  }
  return first;
}();

/// `<|any_name|>`, with bars of either width.
std::size_t length_of_special_token(Text rest) {
  constexpr std::size_t kLongest = 48;
  if (rest.size() < 2 || is_letter(rest[1]) || rest.starts_with(kBoxTokens.open) ||
      rest.starts_with(kBoxTokens.close))
    return 0;
  for (const auto& [open, close] : {MarkPair{"<|", "|>"}, MarkPair{"<｜", "｜>"}}) {
    if (!rest.starts_with(open)) continue;
    const std::size_t end = rest.substr(0, kLongest).find(close, open.size());
    const bool is_name = end != kNowhere && is_letter(rest[open.size()]) &&
                         rest.substr(0, end).find_first_of(" +*/\n") == kNowhere;
    if (is_name) return end + close.size();
  }
  return 0;
}

TemplateMark token_at(Text text, std::size_t at) {
  const Text rest = text.substr(at);
  for (const TemplateRow& row : std::span(kTemplateRows).subspan(kFirstRow[hash_of_start(rest)])) {
    if (row.spelling.empty() || !stands_at(rest, 0, row.spelling)) continue;
    const std::size_t end = at + row.spelling.size();
    if (row.kind == TemplateMark::opens_reasoning && text.substr(end).starts_with(" tag"))
      return {};
    return {row.kind, span_between(at, end), row.family};
  }
  const std::size_t length = length_of_special_token(rest);
  return {length == 0 ? TemplateMark::none : TemplateMark::padding, span_between(at, at + length)};
}

bool starts_line(Text text, std::size_t at) { return at == 0 || text[at - 1] == '\n'; }

/// By the last letter of each name.
constexpr auto kEndsHeading = [] {
  std::array<bool, 128> ends{};
  ends[kModelName.back()] = true;
  for (const Text name : kOtherNames) ends[name.back()] = true;
  for (const Text name : kQuestionHeadings) ends[name.back()] = true;
  return ends;
}();

/// `User:`, `Assistant:` or `**Question 2:**`
TemplateMark heading_before(Text text, std::size_t colon) {
  const Text before = text.substr(0, colon);
  // No heading ends in any other letter, and most colons follow one.
  if (colon == 0 || (is_letter(before.back()) && !kEndsHeading[before.back()])) return {};
  const auto named = [&](Text name, TemplateMark::Kind kind) {
    return TemplateMark{kind, span_between(colon - name.size(), colon + 1)};
  };
  if (before.ends_with(kModelName)) return named(kModelName, TemplateMark::model_turn);
  for (const Text name : kOtherNames) {
    if (before.ends_with(name) &&
        (colon == name.size() || !is_letter(text[colon - name.size() - 1])))
      return named(name, TemplateMark::other_turn);
  }
  std::size_t end = colon;
  while (end > 0 && (is_digit(text[end - 1]) || text[end - 1] == ' ' || text[end - 1] == '*'))
    --end;
  for (const Text name : kQuestionHeadings) {
    if (!text.substr(0, end).ends_with(name)) continue;
    const std::size_t line = text.substr(0, end - name.size()).find_last_not_of("*# ") + 1;
    if (starts_line(text, line)) return {TemplateMark::question, span_between(line, colon + 1)};
  }
  return {};
}

/// A speaker's name on a line of its own, as a decoder leaves it when it drops the special tokens.
TemplateMark line_at(Text text, std::size_t at, Text line, TemplateMark::Kind kind) {
  if (!starts_line(text, at) || !text.substr(at).starts_with(line)) return {};
  return {kind, span_between(at, at + line.size() - 1)};
}

[[gnu::flatten]] TemplateMark first_with(char byte, Text text, std::size_t from) {
  for (std::size_t at = from; (at = text.find(byte, at)) != kNowhere; ++at) {
    TemplateMark mark;
    switch (byte) {
      case ':': mark = heading_before(text, at); break;
      case 'u': mark = line_at(text, at, "user\n", TemplateMark::other_turn); break;
      case '\n': mark = line_at(text, at + 1, "assistant\n", TemplateMark::model_turn); break;
      case '<':
      case '[': mark = token_at(text, at); break;
      default:
        if (at > 0 && text.substr(at - 1).starts_with("◁")) mark = token_at(text, at - 1);
    }
    if (mark.kind != TemplateMark::none && mark.span.begin >= from) return mark;
  }
  return {TemplateMark::none, span_between(text.size(), text.size())};
}

}  // namespace

TemplateMark TemplateFinder::next(std::size_t from, bool in_prompt) {
  if (from == 0 && text_.starts_with("system\n"))
    return line_at(text_, 0, "system\n", TemplateMark::other_turn);
  const TemplateMark* first = nullptr;
  for (std::size_t n = 0; n < kBytes.size() - (in_prompt ? 0 : 1); ++n) {
    if (!next_[n] || next_[n]->span.begin < from) next_[n] = first_with(kBytes[n], text_, from);
    if (first == nullptr || next_[n]->span.begin < first->span.begin) first = &*next_[n];
  }
  return *first;
}

}  // namespace make24::prose
