#include "verify/extract/landmarks.hpp"

#include <array>
#include <span>

#include "verify/extract/marks.hpp"

namespace make24::prose {
namespace {

constexpr auto kTagNames = std::to_array<Text>({"answer>", "final_answer>", "solution>"});
constexpr auto kBoxCommands = std::to_array<Text>({"\\boxed", "\\fbox", "\\framebox"});

/// The last place in `part` of `byte` for which `test` gives a landmark.
template <typename Test>
std::optional<Landmark> last_where(Text text, Span part, char byte, Test test) {
  const Text searched = part.in(text);
  for (std::size_t at = searched.size(); (at = last_byte(searched, at, byte)) != kNowhere;) {
    if (std::optional<Landmark> found = test(part.begin + at)) return found;
  }
  return std::nullopt;
}

/// The last opening tag that is closed, with the first closing tag after it.
std::optional<Landmark> last_tag_named(Text text, Span part, Text name) {
  text = text.substr(0, part.end);
  std::size_t close = kNowhere;
  return last_where(text, part, '<', [&](std::size_t at) -> std::optional<Landmark> {
    if (stands_at(text, at + 1, "/") && stands_at(text, at + 2, name)) close = at;
    if (close == kNowhere || !stands_at(text, at + 1, name)) return std::nullopt;
    return Landmark{span_between(at, close + 2 + name.size()),
                    span_between(at + 1 + name.size(), close)};
  });
}

std::size_t skip_any_of(Text text, std::size_t at, Text bytes) {
  constexpr std::size_t kMostSkipped = 6;
  const std::size_t limit = std::min(text.size(), at + kMostSkipped);
  while (at < limit && bytes.find(text[at]) != kNowhere) ++at;
  return at;
}

/// The end of a colon at `at`, past any emphasis or quote before it, or `kNowhere`.
std::size_t colon_after(Text text, std::size_t at) {
  at = skip_any_of(text, at, "*_\"'} ");
  if (stands_at(text, at, ":")) return at + 1;
  return stands_at(text, at, "：") ? at + Text("：").size() : kNowhere;
}

/// `at` is the `w` of what may be `answer`.
std::optional<Landmark> english_marker(Text text, std::size_t at) {
  if (at < 3 || !stands_at(text, at - 3, "answer")) return std::nullopt;
  std::size_t end = colon_after(text, at + 3);
  if (ends_at(text, at, "final ans") && stands_at(text, at, "wer is") &&
      (at + 6 == text.size() || !is_letter(text[at + 6]))) {
    end = at + 6;
  }
  if (end == kNowhere) return std::nullopt;
  return Landmark{span_between(at - 3, text.size()), span_between(end, text.size())};
}

/// `at` is the second byte of what may be `答案`.
std::optional<Landmark> chinese_marker(Text text, std::size_t at) {
  constexpr Text kWord = "答案";
  if (at == 0 || !stands_at(text, at - 1, kWord)) return std::nullopt;
  const std::size_t after = at - 1 + kWord.size();
  const bool has_verb = stands_at(text, after, "是") || stands_at(text, after, "为");
  const std::size_t end = has_verb ? after + Text("是").size() : colon_after(text, after);
  if (end == kNowhere) return std::nullopt;
  return Landmark{span_between(at - 1, text.size()), span_between(end, text.size())};
}

/// Keeps the later of two, and narrows `part` to what could still hold a later one.
void keep_later(std::optional<Landmark>& last, const std::optional<Landmark>& found, Span& part) {
  if (!found || (last && found->whole.begin < last->whole.begin)) return;
  last = found;
  part.begin = std::max(part.begin, found->whole.begin);
}

}  // namespace

std::optional<Landmark> last_answer_tag(Text text, Span part) {
  return last_tag_named(text, part, kTagNames.front());
}

std::optional<Landmark> last_tag(Text text, Span part) {
  std::optional<Landmark> last;
  for (const Text name : kTagNames) keep_later(last, last_tag_named(text, part, name), part);
  return last;
}

std::size_t box_opening_at(Text text, std::size_t at) {
  for (const Text command : kBoxCommands) {
    if (!text.substr(at).starts_with(command)) continue;
    const std::size_t brace = skip_any_of(text, at + command.size(), " ");
    if (stands_at(text, brace, "{")) return brace + 1 - at;
  }
  return 0;
}

std::optional<Landmark> last_box(Text text, Span part) {
  text = text.substr(0, part.end);
  // A box must close before the next one opens, so any number of unclosed ones cost one pass.
  std::size_t limit = text.size();
  std::optional<Landmark> last;
  const auto command = [&](std::size_t at) -> std::optional<Landmark> {
    const std::size_t content = at + box_opening_at(text, at);
    if (content == at) return std::nullopt;
    for (std::size_t i = content, depth = 0; i < limit; ++i) {
      if (text[i] == '\\') {
        ++i;
      } else if (text[i] == '{') {
        ++depth;
      } else if (text[i] == '}' && depth-- == 0) {
        return Landmark{span_between(at, i + 1), span_between(content, i)};
      }
    }
    limit = at;
    return std::nullopt;
  };
  keep_later(last, last_where(text, part, '\\', command), part);

  std::size_t close = kNowhere;
  const auto token = [&](std::size_t at) -> std::optional<Landmark> {
    if (stands_at(text, at, kBoxCloseToken)) close = at;
    if (close == kNowhere || !stands_at(text, at, kBoxOpenToken)) return std::nullopt;
    return Landmark{span_between(at, close + kBoxCloseToken.size()),
                    span_between(at + kBoxOpenToken.size(), close)};
  };
  keep_later(last, last_where(text, part, '<', token), part);
  return last;
}

std::optional<Landmark> last_marker(Text text, Span part) {
  text = text.substr(0, part.end);
  const std::uint32_t first = part.begin;
  const auto english = [&](std::size_t at) { return english_marker(text, at); };
  const auto chinese = [&](std::size_t at) { return chinese_marker(text, at); };
  std::optional<Landmark> last;
  keep_later(last, last_where(text, part, 'w', english), part);
  keep_later(last, last_where(text, part, 'W', english), part);
  keep_later(last, last_where(text, part, "答"[1], chinese), part);
  if (last) last->whole.begin = std::max(last->whole.begin, first);
  return last;
}

}  // namespace make24::prose
