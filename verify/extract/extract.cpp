#include "verify/extract/extract.hpp"

#include <algorithm>
#include <utility>

#include "verify/extract/choose.hpp"
#include "verify/extract/plain.hpp"
#include "verify/extract/reply.hpp"
#include "verify/extract/templates.hpp"
#include "verify/extract/write_answer.hpp"

namespace make24 {
namespace prose {
namespace {

Answer lacking(Lack lack) {
  Answer answer;
  answer.lack = lack;
  return answer;
}

/// For a user who has said where the answer is. There is no falling back.
Answer in_last_mark(Text text, Span reply, FoundBy kind, Lack lack, const Dialect& dialect) {
  std::vector<Mark> marks = find_marks(text, reply);
  std::optional<Answer> last;
  for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
    if (mark->kind != kind || (kind != FoundBy::marker && !mark->is_closed)) continue;
    // What follows a marker may be in a tag or a box.
    if (!mark->is_closed)
      mark->content.end = std::max(mark->content.begin, std::exchange(reply.end, mark->begin));
    Answer answer = choose_within(text, *mark, dialect);
    if (!answer.is_leftover) return answer;
    if (!last && !answer.text.empty()) last = std::move(answer);
  }
  return last ? std::move(*last) : lacking(lack);
}

/// Steps 2 to 5.
Answer find_answer(Text text, Span reply, Extract mode, const Dialect& dialect) {
  if (const std::optional<PlainAnswer> plain = plain_answer(text, reply, mode)) {
    Answer answer = as_typed(text, plain->span, plain->found_by);
    answer.partly_understood = has_digit(plain->above);
    return answer;
  }
  switch (mode) {
    case Extract::tag: return in_last_mark(text, reply, FoundBy::tag, Lack::no_tag, dialect);
    case Extract::boxed: return in_last_mark(text, reply, FoundBy::box, Lack::no_box, dialect);
    case Extract::marker:
      return in_last_mark(text, reply, FoundBy::marker, Lack::no_marker, dialect);
    case Extract::whole:
    case Extract::automatic: break;
  }
  if (reply.begin == reply.end) return lacking(Lack::empty_reply);
  return mode == Extract::whole ? take_whole(text, reply, dialect)
                                : choose(text, reply, find_marks(text, reply), dialect);
}

bool gives_answer(Text text, Span part) {
  const Answer answer = find_answer(text, trimmed(text, part), Extract::automatic, {});
  return !answer.text.empty() && !answer.is_leftover;
}

}  // namespace
}  // namespace prose

std::string_view before_stop(std::string_view text, std::span<const std::string> stops) {
  for (const std::string& stop : stops) {
    if (!stop.empty()) text = text.substr(0, text.find(stop));
  }
  return text;
}

Answer extract(std::string_view text, Extract mode, Reasoning reasoning, const Dialect& dialect,
               std::span<const std::string> stops) {
  text = before_stop(text, stops);
  // A text that is nothing but a plain answer has no template around it.
  const std::optional<prose::PlainAnswer> plain =
      reasoning == Reasoning::closed && text.size() < 128
          ? prose::plain_answer(text, prose::span_between(0, text.size()), mode)
          : std::nullopt;
  if (plain && plain->above.empty()) return prose::as_typed(text, plain->span, plain->found_by);

  const prose::Reply reply(text, reasoning, prose::gives_answer);
  Answer answer = prose::find_answer(reply.text(), reply.span(), mode, dialect);
  answer.cut_off = reply.is_cut_off();
  answer.unclosed_reasoning = reply.has_unclosed_reasoning();
  if (answer.text.empty()) {
    answer.found_by = FoundBy::nothing;
    if (answer.unclosed_reasoning) answer.lack = Lack::unclosed_reasoning;
  }
  return answer;
}

std::string_view open_reasoning_mark(std::string_view prompt) {
  constexpr std::string_view kMessage = "<|message|>";  // follows the name of gpt-oss's channel
  std::size_t end = prose::trimmed(prompt, prose::span_between(0, prompt.size())).end;
  if (prose::ends_at(prompt, end, kMessage)) end -= kMessage.size();
  for (const prose::MarkPair& marks : prose::kReasoningMarks) {
    if (!marks.open.empty() && prose::ends_at(prompt, end, marks.open))
      return prompt.substr(end - marks.open.size());
  }
  return {};
}

}  // namespace make24
