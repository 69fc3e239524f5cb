#include "verify/extract/reply.hpp"

#include <boost/container/small_vector.hpp>
#include <optional>
#include <utility>

#include "support/text/utf8.hpp"
#include "verify/extract/find_mark.hpp"
#include "verify/extract/marks.hpp"

namespace make24::prose {
namespace {

struct Turn {
  boost::container::small_vector<Span, 2> said;
  bool reasoned = false;
  bool closed_reasoning = false;
};

class TurnReader {
 public:
  TurnReader(Text text, Reply::GivesAnswer gives_answer)
      : text_(text), gives_answer_(gives_answer) {}

  Turn read() && {
    if (text_.starts_with(kByteOrderMark)) at_ = kByteOrderMark.size();
    skip_bare_channel();
    while (at_ < text_.size()) {
      const Mark mark = find_mark(text_, at_);
      if (speaking_) say(span_between(at_, std::max<std::size_t>(at_, mark.span.begin)));
      at_ = mark.span.end;
      if (!follow(mark)) break;
    }
    return last_that_reasoned_ && !turn_.reasoned ? *last_that_reasoned_ : std::move(turn_);
  }

 private:
  void say(Span words) {
    words = trimmed(text_, words);
    if (words.begin < words.end) turn_.said.push_back(words);
  }

  /// Returns whether the reply may still lie ahead.
  bool follow(const Mark& mark) {
    switch (mark.kind) {
      case Mark::none: return false;
      case Mark::padding: return true;
      case Mark::opens_reasoning: return !speaking_ || skip_reasoning(mark);
      case Mark::closes_reasoning:
        if (speaking_) turn_ = {.reasoned = true, .closed_reasoning = true};
        return true;
      case Mark::end_of_text: return !speaking_ && (after_prompt_ || turn_.said.empty());
      case Mark::end_of_turn: speaking_ = false; return true;
      case Mark::model_turn:
      case Mark::other_turn: return start_turn(mark);
    }
    return false;
  }

  bool start_turn(const Mark& mark) {
    if (!after_prompt_) {
      if (opening_is_reply(mark)) return false;
      turn_ = {};
    }
    after_prompt_ = true;
    speaking_ = mark.kind == Mark::model_turn;
    if (!speaking_) return true;
    if (turn_.reasoned) last_that_reasoned_ = std::move(turn_);
    turn_ = {};
    return true;
  }

  /// The text before the first mark of a turn is either a reply or the start of a prompt.
  [[nodiscard]] bool opening_is_reply(const Mark& next) const {
    if (turn_.said.empty()) return turn_.reasoned && !speaking_;
    const Span last = turn_.said.back();
    if (next.kind == Mark::model_turn) {
      // No speaker follows itself, so this was a request, unless it does not end like one.
      return !speaking_ && Text(".?").find(text_[last.end - 1]) == kNowhere;
    }
    if (!speaking_) return true;
    const bool sets_scene = text_.substr(0, last.end).find("ssistant") != kNowhere;
    return !sets_scene && gives_answer_(text_, last);
  }

  /// Turns do not count inside reasoning. Returns whether it was closed.
  bool skip_reasoning(const Mark& opening) {
    turn_.reasoned = true;
    const ReasoningMarks* inner = nullptr;
    for (;;) {
      const Mark mark = find_mark(text_, at_, opening.family->close.front() == '<');
      at_ = mark.span.end;
      const bool changes_channel =
          opening.family->close.starts_with("<|channel|>") && mark.span.in(text_) == "<|end|>";
      if (mark.kind == Mark::none || mark.kind == Mark::end_of_text) return false;
      if (mark.kind == Mark::end_of_turn && !changes_channel) {
        speaking_ = false;
        return true;
      }
      if (mark.kind == Mark::opens_reasoning && mark.family->close != opening.family->close) {
        inner = mark.family;
      }
      if (mark.kind == Mark::closes_reasoning && std::exchange(inner, nullptr) != mark.family) {
        turn_.closed_reasoning = true;
        return true;
      }
    }
  }

  /// `analysis` is also a word, but a word has a space or a colon after it.
  void skip_bare_channel() {
    const auto& [open, close] = kBareChannels;
    const Text rest = trim(text_.substr(at_));
    if (!rest.starts_with(open)) return;
    if (const std::size_t closed = text_.rfind(close); closed != kNowhere) {
      at_ = closed + close.size();
      turn_.closed_reasoning = true;
    } else if (rest.find_first_of(" :\n\r,.") != open.size()) {
      at_ = text_.size();
    }
  }

  Text text_;
  Reply::GivesAnswer gives_answer_;
  std::size_t at_ = 0;
  Turn turn_;
  std::optional<Turn> last_that_reasoned_;
  bool speaking_ = true;
  bool after_prompt_ = false;
};

}  // namespace

Reply::Reply(Text text, Reasoning reasoning, GivesAnswer gives_answer) : source_(text) {
  const Turn turn = TurnReader(text, gives_answer).read();
  if (turn.said.empty() || (reasoning == Reasoning::open && !turn.closed_reasoning)) return;
  span_ = {turn.said.front().begin, turn.said.back().end};
  if (turn.said.size() == 1) return;

  blanked_.assign(span_.end, ' ');
  for (const Span part : turn.said) {
    blanked_.replace(part.begin, part.end - part.begin, part.in(text));
    if (part.end < span_.end) blanked_[part.end] = '\n';
  }
}

}  // namespace make24::prose
