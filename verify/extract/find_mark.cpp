#include "verify/extract/find_mark.hpp"

#include <algorithm>
#include <span>

#include "support/text/byte_block.hpp"

namespace make24::prose {
namespace {

/// The middle byte of `◁`, after its first.
constexpr unsigned char kTriangle[] = {0xE2, 0x97};

/// Whether a mark may start at `byte`, or a speaker's name end just before it. This is written once
/// for one byte and for a block.
template <typename Bytes>
auto is_candidate(Bytes before, Bytes byte) {
  const auto ends_name = (before == 'r') | (before == 't') | (before == 'n') | (before == 'm');
  return (byte == '<') | (byte == '[') | ((before == kTriangle[0]) & (byte == kTriangle[1])) |
         (ends_name & ((byte == ':') | (byte == '\n')));
}

template <typename Block>
std::size_t next_candidate(Text text, std::size_t at) {
  if (at == 0 && !text.empty() && is_candidate<unsigned char>(0, text[at++])) return 0;
  for (; at + Block::kSize <= text.size(); at += Block::kSize) {
    const char* const bytes = text.data() + at;
    if (const std::uint32_t hits = is_candidate(Block(bytes - 1), Block(bytes)))
      return at + std::countr_zero(hits);
  }
  for (; at < text.size(); ++at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    const bool is_common = byte > '\n' && byte < ':';
    if (!is_common && is_candidate<unsigned char>(text[at - 1], byte)) return at;
  }
  return kNowhere;
}

struct MarkRow {
  Text spelling;
  Mark::Kind kind = Mark::none;
  const ReasoningMarks* family = nullptr;
};

/// Every mark in one list, in the order in which they are tried.
constexpr auto kMarkRows = [] {
  std::array<MarkRow, 2 * kReasoningMarks.size() + kEndsOfText.size() + kEndsOfTurn.size() +
                          kModelTurns.size() + kOtherTurns.size() + kPadding.size()>
      rows;
  std::size_t next = 0;
  const auto add = [&](std::span<const Text> spellings, Mark::Kind kind) {
    for (const Text spelling : spellings) rows[next++] = {spelling, kind};
  };
  for (const ReasoningMarks& family : kReasoningMarks) {
    rows[next++] = {family.open, Mark::opens_reasoning, &family};
    rows[next++] = {family.close, Mark::closes_reasoning, &family};
  }
  add(kEndsOfText, Mark::end_of_text);
  add(kEndsOfTurn, Mark::end_of_turn);
  add(kModelTurns, Mark::model_turn);
  add(kOtherTurns, Mark::other_turn);
  add(kPadding, Mark::padding);
  return rows;
}();

/// `User:` and `user` on a line of its own, which are found by their last byte.
constexpr bool is_name(const MarkRow& row) {
  return row.spelling.ends_with(':') || row.spelling.ends_with('\n');
}

constexpr auto kNameRows = [] {
  std::array<MarkRow, std::ranges::count_if(kMarkRows, is_name)> rows;
  std::ranges::copy_if(kMarkRows, rows.begin(), is_name);
  return rows;
}();

Mark name_ending_at(Text text, std::size_t end) {
  for (const MarkRow& row : kNameRows) {
    const bool starts_line = row.spelling.starts_with('\n');
    const Text name = row.spelling.substr(starts_line ? 1 : 0);
    if (end < name.size() || text[end - name.size()] != name.front()) continue;
    const std::size_t begin = end - name.size();
    const bool placed =
        begin == 0 || (starts_line ? text[begin - 1] == '\n'
                                   : row.kind == Mark::model_turn || !is_letter(text[begin - 1]));
    if (placed && text.substr(begin).starts_with(name)) return {row.kind, span_between(begin, end)};
  }
  return {};
}

/// `<|any_name|>`, with bars of either width.
std::size_t length_of_special_token(Text rest) {
  constexpr std::size_t kLongest = 48;
  if (rest.starts_with(kBoxOpenToken) || rest.starts_with(kBoxCloseToken)) return 0;
  for (const auto& [open, close] : {std::pair<Text, Text>{"<|", "|>"}, {"<｜", "｜>"}}) {
    if (!rest.starts_with(open)) continue;
    const std::size_t end = rest.substr(0, kLongest).find(close, open.size());
    const bool is_name = end != kNowhere && is_letter(rest[open.size()]) &&
                         rest.substr(0, end).find_first_of(" +*/\n") == kNowhere;
    if (is_name) return end + close.size();
  }
  return 0;
}

Mark mark_starting_at(Text text, std::size_t at) {
  const Text rest = text.substr(at);
  // The commonest tags and brackets are no marks.
  if (rest.size() < 3 || rest.starts_with("<ans") || rest.starts_with("</ans") ||
      static_cast<unsigned char>(rest[1]) < '/' || is_digit(rest[1])) {
    return {};
  }
  for (const MarkRow& row : kMarkRows) {
    if (row.spelling.empty() || !stands_at(rest, 0, row.spelling)) continue;
    const std::size_t end = at + row.spelling.size();
    const bool is_mention = row.family != nullptr && text.substr(end).starts_with(" tag");
    if (is_mention && row.kind == Mark::opens_reasoning) return {};
    return {row.kind, span_between(at, end), row.family};
  }
  const std::size_t length = length_of_special_token(rest);
  return length == 0 ? Mark{} : Mark{Mark::padding, span_between(at, at + length)};
}

}  // namespace

Mark find_mark(Text text, std::size_t from, bool angled_only) {
  for (std::size_t at = from;; ++at) {
    const auto search = [=]<typename Block> { return next_candidate<Block>(text, at); };
    at = angled_only ? text.find('<', at) : with_widest_block(text.size() - at, search);
    if (at == kNowhere) return {Mark::none, span_between(text.size(), text.size())};
    const char byte = text[at];
    const Mark mark = byte == ':' || byte == '\n'  ? name_ending_at(text, at + 1)
                      : byte == '<' || byte == '[' ? mark_starting_at(text, at)
                                                   : mark_starting_at(text, at - 1);
    if (mark.kind != Mark::none) return mark;
  }
}

}  // namespace make24::prose
