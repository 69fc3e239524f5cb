#include "verify/extract/plain.hpp"

#include <array>

#include "verify/extract/vocabulary.hpp"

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

bool is_plain_calculation(Text text) {
  PlainState state = wants_first;
  for (const char byte : text) {
    state = kPlainMoves[state][static_cast<unsigned char>(byte)];
    if (state == refused) return false;
  }
  return state == in_number || state == after_operand || state == in_result;
}

struct PlainMark {
  Text open;
  Text close;
  FoundBy kind;
  Extract mode;
};

constexpr auto kPlainMarks = std::to_array<PlainMark>({
    {"<answer>", "</answer>", FoundBy::tag, Extract::tag},
    {"\\boxed{", "}", FoundBy::box, Extract::boxed},
    {"Answer:", "", FoundBy::marker, Extract::marker},
});

/// Whether a line that comes after `above` cannot be an operand of it, or an alternative to it.
bool is_finished(Text above) {
  above = trim(above);
  if (above.ends_with(':') || above.ends_with('.') || above.ends_with('!')) above.remove_suffix(1);
  if (above.empty() || above.ends_with("✓") || is_digit(above.back()) || above.back() == ')' ||
      above.back() == '>')
    return true;
  std::size_t word = above.size();
  while (word > 0 && is_letter(above[word - 1])) --word;
  if (word == above.size()) return false;
  const Token last = look_up(above, word);
  return !last.is(Kind::sign) && !last.has(role::either | role::letter);
}

}  // namespace

std::optional<PlainAnswer> plain_answer(Text text, Span part, Extract mode) {
  const Text all = part.in(text);
  if ((mode == Extract::automatic || mode == Extract::whole) && is_plain_calculation(all))
    return PlainAnswer{part, mode == Extract::whole ? FoundBy::whole : FoundBy::last};
  for (const PlainMark& mark : kPlainMarks) {
    if ((mode != Extract::automatic && mode != mark.mode) || !all.ends_with(mark.close)) continue;
    const std::size_t end = all.size() - mark.close.size();
    const std::size_t at = last_byte(all, end, mark.open.front());
    if (at == kNowhere || !all.substr(at).starts_with(mark.open)) continue;
    const Span content =
        trimmed(text, span_between(at + mark.open.size(), end).shifted(part.begin));
    const Text above = all.substr(0, at);
    if (is_plain_calculation(content.in(text)) &&
        (at == 0 || (above.back() == '\n' && is_finished(above))))
      return PlainAnswer{content, mark.kind, above};
  }
  return std::nullopt;
}

}  // namespace make24::prose
