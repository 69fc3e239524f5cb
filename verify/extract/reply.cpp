#include "verify/extract/reply.hpp"

#include <optional>
#include <utility>
#include <vector>

#include "support/text/utf8.hpp"
#include "verify/extract/template_finder.hpp"

namespace make24::prose {
namespace {

struct Turn {
  std::vector<Span> said;
  std::vector<std::uint32_t> questions;  ///< where each starts
  std::optional<Span> unclosed;          ///< reasoning that ran to the end of the turn
  bool reasoned = false;
  bool closed_reasoning = false;
};

class TurnReader {
 public:
  TurnReader(Text text, Reply::GivesAnswer gives_answer)
      : text_(text), marks_(text), gives_answer_(gives_answer) {}

  Turn read() && {
    if (text_.starts_with(kByteOrderMark)) at_ = kByteOrderMark.size();
    skip_bare_channel();
    while (at_ < text_.size()) {
      const TemplateMark mark = marks_.next(at_, after_prompt_ && !speaking_);
      if (speaking_)
        say(span_between(at_,
                         mark.kind == TemplateMark::question ? mark.span.end : mark.span.begin));
      at_ = mark.span.end;
      if (!follow(mark)) break;
    }
    return last_that_reasoned_ && !turn_.reasoned ? *last_that_reasoned_ : std::move(turn_);
  }

 private:
  void say(Span words) {
    words = trimmed(text_, words);
    if (words.begin == words.end) return;
    const bool goes_on =
        !turn_.said.empty() && trim(Span{turn_.said.back().end, words.begin}.in(text_)).empty();
    if (!goes_on) turn_.said.push_back(words);
    turn_.said.back().end = words.end;
  }

  /// Returns whether the reply may still lie ahead.
  bool follow(const TemplateMark& mark) {
    switch (mark.kind) {
      case TemplateMark::none: return false;
      case TemplateMark::padding: return true;
      case TemplateMark::question:
        if (speaking_) turn_.questions.push_back(mark.span.begin);
        return true;
      case TemplateMark::opens_reasoning: return !speaking_ || skip_reasoning(mark);
      case TemplateMark::closes_reasoning:
        if (speaking_) turn_ = {.reasoned = true, .closed_reasoning = true};
        return true;
      case TemplateMark::end_of_text: return !speaking_ && (after_prompt_ || turn_.said.empty());
      case TemplateMark::end_of_turn: speaking_ = false; return true;
      case TemplateMark::model_turn:
      case TemplateMark::other_turn: return start_turn(mark);
    }
    return false;
  }

  bool start_turn(const TemplateMark& mark) {
    if (!after_prompt_) {
      if (opening_is_reply(mark)) return false;
      turn_ = {};
    }
    after_prompt_ = true;
    speaking_ = mark.kind == TemplateMark::model_turn;
    if (!speaking_) return true;
    if (turn_.reasoned) last_that_reasoned_ = std::move(turn_);
    turn_ = {};
    return true;
  }

  /// The text before the first mark of a turn is either a reply or the start of a prompt.
  [[nodiscard]] bool opening_is_reply(const TemplateMark& next) const {
    if (turn_.said.empty()) return turn_.reasoned && !speaking_;
    const Span last = turn_.said.back();
    if (next.kind == TemplateMark::model_turn) {
      // No speaker follows itself, so this was a request, unless it does not end like one.
      return !speaking_ && Text(".?").find(text_[last.end - 1]) == kNowhere;
    }
    if (!speaking_) return true;
    const bool sets_scene = text_.substr(0, last.end).find("ssistant") != kNowhere;
    return !sets_scene && gives_answer_(text_, last);
  }

  /// Turns do not count inside reasoning. Returns whether the text goes on.
  bool skip_reasoning(const TemplateMark& opening) {
    turn_.reasoned = true;
    const MarkPair* inner = nullptr;
    for (;;) {
      const TemplateMark mark = marks_.next(at_);
      at_ = mark.span.end;
      const bool changes_channel =
          opening.family->close.starts_with("<|channel|>") && mark.span.in(text_) == "<|end|>";
      const bool ends_turn = mark.kind == TemplateMark::end_of_turn && !changes_channel;
      if (ends_turn || mark.kind == TemplateMark::none || mark.kind == TemplateMark::end_of_text) {
        turn_.unclosed = {opening.span.end, mark.span.begin};
        speaking_ = false;
        return ends_turn;
      }
      if (mark.kind == TemplateMark::opens_reasoning &&
          mark.family->close != opening.family->close) {
        inner = mark.family;
      }
      if (mark.kind == TemplateMark::closes_reasoning &&
          std::exchange(inner, nullptr) != mark.family) {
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
      turn_.unclosed = span_between(std::exchange(at_, text_.size()), text_.size());
    }
  }

  Text text_;
  TemplateFinder marks_;
  Reply::GivesAnswer gives_answer_;
  std::size_t at_ = 0;
  Turn turn_;
  std::optional<Turn> last_that_reasoned_;
  bool speaking_ = true;
  bool after_prompt_ = false;
};

/// The complete answer tag that ends `part`, if there is one.
std::optional<Span> final_tag(Text text, Span part) {
  part = trimmed(text, part);
  if (!ends_at(text, part.end, "</answer>")) return std::nullopt;
  const std::size_t open = part.in(text).rfind("<answer>");
  if (open == kNowhere) return std::nullopt;
  return span_between(part.begin + open, part.end);
}

}  // namespace

Reply::Reply(Text text, Reasoning reasoning, GivesAnswer gives_answer) : source_(text) {
  Turn turn = TurnReader(text, gives_answer).read();
  if (reasoning == Reasoning::open && !turn.closed_reasoning) {
    if (!turn.unclosed) turn.unclosed = turn.said.empty() ? Span{} : turn.said.back();
    turn.said.clear();
  }
  if (!turn.said.empty()) span_ = {turn.said.front().begin, turn.said.back().end};
  if (turn.said.size() > 1) {
    blanked_.assign(text.size(), ' ');
    for (const Span part : turn.said) {
      blanked_.replace(part.begin, part.end - part.begin, part.in(text));
      if (part.end < span_.end) blanked_[part.end] = '\n';
    }
  }

  std::uint32_t asked = span_.begin;
  for (const std::uint32_t question : turn.questions) {
    if (question <= asked || question >= span_.end) continue;
    if (!gives_answer(this->text(), {std::exchange(asked, question), question})) continue;
    span_ = trimmed(this->text(), {span_.begin, question});
    return;
  }

  if (!turn.unclosed) return;
  has_unclosed_reasoning_ = true;
  const std::optional<Span> tag = final_tag(text, *turn.unclosed);
  is_cut_off_ = !tag && trim(text.substr(turn.unclosed->end)).empty();
  if (tag && !gives_answer(this->text(), span_)) {
    blanked_.clear();
    span_ = *tag;
  }
}

}  // namespace make24::prose
