#include "verify/extract/plain.hpp"

#include <array>

#include "verify/extract/landmarks.hpp"

namespace make24::prose {
namespace {

/// The states of a machine that takes operands and operators in turn, with at most one `=`.
enum PlainState : std::uint8_t {
  refused,
  wants_first,
  in_first,
  after_first,
  wants_operand,
  in_number,
  after_operand,
  wants_result,
  in_result,
  kPlainStates
};

constexpr auto kPlainMoves = [] {
  std::array<std::array<PlainState, 256>, kPlainStates> moves{};
  const auto on = [&](PlainState from, Text bytes, PlainState to) {
    for (const char byte : bytes) moves[from][static_cast<unsigned char>(byte)] = to;
  };
  constexpr Text kDigits = "0123456789";
  on(wants_first, "(", wants_first);
  on(wants_first, kDigits, in_first);
  on(in_first, kDigits, in_first);
  on(wants_operand, "( ", wants_operand);
  on(wants_operand, kDigits, in_number);
  on(in_number, kDigits, in_number);
  on(wants_result, " ", wants_result);
  on(wants_result, kDigits, in_result);
  on(in_result, kDigits, in_result);
  for (const PlainState from : {in_first, after_first}) {
    on(from, " ", after_first);
    on(from, "+-*/", wants_operand);
  }
  for (const PlainState from : {in_number, after_operand}) {
    on(from, ") ", after_operand);
    on(from, "+-*/", wants_operand);
    on(from, "=", wants_result);
  }
  return moves;
}();

constexpr Text kTagOpen = "<answer>";
constexpr Text kTagClose = "</answer>";

std::optional<Span> if_plain(Text text, Span part) {
  part = trimmed(text, part);
  return is_plain_calculation(part.in(text)) ? std::optional(part) : std::nullopt;
}

/// What stands between `open` and the `close` that ends `part`, if `open` starts a line.
std::optional<Span> enclosed_ending(Text text, Span part, Text open, Text close) {
  const Text all = part.in(text);
  if (!all.ends_with(close)) return std::nullopt;
  const std::size_t end = all.size() - close.size();
  const std::size_t at = last_byte(all, end, open.front());
  if (at == kNowhere || !all.substr(at).starts_with(open)) return std::nullopt;
  // The line above must not end in a sign.
  const Text above = trim(all.substr(0, at));
  if (at > 0 && !above.empty() && above.back() != '>' &&
      (all[at - 1] != '\n' || Text("+-*/").find(above.back()) != kNowhere))
    return std::nullopt;
  return span_between(at + open.size(), end).shifted(part.begin);
}

std::optional<Span> after_last_marker(Text text, Span reply) {
  constexpr std::uint32_t kLongestEnding = 96;
  const std::optional<Landmark> marker =
      last_marker(text, {reply.end - std::min(reply.end - reply.begin, kLongestEnding), reply.end});
  if (!marker) return std::nullopt;
  Text lead = Span{reply.begin, marker->whole.begin}.in(text);
  lead.remove_prefix(start_of_line(lead, lead.size()));
  lead = trim(lead.substr(std::min(lead.find_first_not_of("> "), lead.size())));
  if (!lead.empty() && !equal_ignoring_case(lead, "final")) return std::nullopt;
  Span content = trimmed(text, marker->content);
  while (content.begin < content.end && text[content.begin] == '"') ++content.begin;
  while (content.begin < content.end && text[content.end - 1] == '"') --content.end;
  return if_plain(text, content);
}

}  // namespace

bool is_plain_calculation(Text text) {
  PlainState state = wants_first;
  for (const char byte : text) {
    state = kPlainMoves[state][static_cast<unsigned char>(byte)];
    if (state == refused) return false;
  }
  return state == in_number || state == after_operand || state == in_result;
}

std::optional<Span> plain_text(Text text, Extract mode) {
  constexpr Text kMarker = "Answer:";
  const auto is_wanted = [&](Extract named) { return mode == named || mode == Extract::automatic; };
  if (text.starts_with(kTagOpen) && text.ends_with(kTagClose) && is_wanted(Extract::tag)) {
    return if_plain(text, span_between(kTagOpen.size(), text.size() - kTagClose.size()));
  }
  if (text.starts_with(kMarker) && is_wanted(Extract::marker))
    return if_plain(text, span_between(kMarker.size(), text.size()));
  return is_wanted(Extract::whole) ? if_plain(text, span_between(0, text.size())) : std::nullopt;
}

std::optional<Span> plain_ending(Text text, Span reply, Extract mode) {
  if (mode != Extract::automatic && mode != Extract::tag) return std::nullopt;
  const std::optional<Span> tag = enclosed_ending(text, reply, kTagOpen, kTagClose);
  if (const std::optional<Span> plain = tag ? if_plain(text, *tag) : std::nullopt) return plain;
  if (!tag && mode == Extract::tag) return std::nullopt;
  const Span rest = tag ? trimmed(text, *tag) : reply;
  if (const std::optional<Span> box = enclosed_ending(text, rest, "\\boxed{", "}"))
    return if_plain(text, *box);
  if (const std::optional<Span> plain = if_plain(text, rest)) return plain;
  return after_last_marker(text, rest);
}

}  // namespace make24::prose
