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
  // One that was cut off after an operator also goes to the grammar as it is.
  return state == wants_operand || state == in_number || state == after_operand ||
         state == in_result;
}

/// Whether a line that comes after `above` cannot be an operand of it, or an alternative to it.
[[gnu::noinline]] bool is_finished(Text above) {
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

/// What stands between `open` and the `close` that ends `part`, if `open` starts a line of its own.
std::optional<PlainAnswer> marked_ending(Text text, Span part, Text open, Text close,
                                         FoundBy kind) {
  const Text all = part.in(text);
  if (!all.ends_with(close)) return std::nullopt;
  const std::size_t end = all.size() - close.size();
  const std::size_t at = last_byte(all, end, open.front());
  if (at == kNowhere || !all.substr(at).starts_with(open)) return std::nullopt;
  const Text above = all.substr(0, at);
  if (at > 0 && (above.back() != '\n' || !is_finished(above))) return std::nullopt;
  return PlainAnswer{trimmed(text, span_between(at + open.size(), end).shifted(part.begin)), kind,
                     above};
}

/// What follows `Answer:` or `> FINAL ANSWER:` at the start of a line, without its quotes.
std::optional<PlainAnswer> after_marker(Text text, Span part) {
  constexpr std::size_t kLongest = 128;
  const Text all = part.in(text);
  const std::size_t skipped = all.size() - std::min(all.size(), kLongest);
  const std::size_t colon = last_byte(all.substr(skipped), all.size() - skipped, ':');
  if (colon == kNowhere) return std::nullopt;
  Text above = all.substr(0, skipped + colon);
  const auto drop = [&](Text word) {
    const bool is_there = ends_at(above, above.size(), word);
    if (is_there) above.remove_suffix(word.size());
    return is_there;
  };
  if (!drop("Answer")) return std::nullopt;
  if (!above.empty()) {
    drop("Final ");
    while (above.ends_with('>') || above.ends_with(' ')) above.remove_suffix(1);
    if (!above.empty() && (above.back() != '\n' || !is_finished(above))) return std::nullopt;
  }
  const auto is_padding = [&](std::size_t at) { return text[at] == '"' || is_space(text[at]); };
  Span content = span_between(part.begin + skipped + colon + 1, part.end);
  while (content.begin < content.end && is_padding(content.begin)) ++content.begin;
  while (content.begin < content.end && is_padding(content.end - 1)) --content.end;
  return PlainAnswer{content, FoundBy::marker, above};
}

}  // namespace

[[gnu::flatten]] std::optional<PlainAnswer> plain_answer(Text text, Span part, Extract mode) {
  const auto is_wanted = [&](Extract named) { return mode == named || mode == Extract::automatic; };
  std::optional<PlainAnswer> found;
  if (is_wanted(Extract::tag))
    found = marked_ending(text, part, "<answer>", "</answer>", FoundBy::tag);
  if (is_wanted(Extract::boxed)) {
    const std::optional<PlainAnswer> box =
        marked_ending(text, found ? found->span : part, "\\boxed{", "}", FoundBy::box);
    if (box && (!found || box->above.empty()))
      found = {box->span, FoundBy::box, (found ? found : box)->above};
  }
  if (!found && is_wanted(Extract::marker)) found = after_marker(text, part);
  if (!found && is_wanted(Extract::whole))
    found = {part, mode == Extract::whole ? FoundBy::whole : FoundBy::last, {}};
  if (found && !is_plain_calculation(found->span.in(text))) found.reset();
  return found;
}

}  // namespace make24::prose
