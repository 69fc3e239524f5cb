#include "verify/extract/extract.hpp"

#include <algorithm>

#include "grammar/parse.hpp"
#include "verify/extract/calculations.hpp"
#include "verify/extract/choose.hpp"
#include "verify/extract/landmarks.hpp"
#include "verify/extract/lexer.hpp"
#include "verify/extract/marks.hpp"
#include "verify/extract/plain.hpp"
#include "verify/extract/punctuation.hpp"
#include "verify/extract/reply.hpp"
#include "verify/extract/window.hpp"

namespace make24 {
namespace prose {
namespace {

Answer as_typed(Text text, Span part) {
  part = trimmed(text, part);
  return {{std::string(part.in(text)), Origin(part.begin)}};
}

FoundBy mark_before(Text text, Span answer) {
  const Span all = span_between(0, text.size());
  const auto holds = [&](const std::optional<Landmark>& mark) {
    return mark && mark->whole.begin <= answer.begin && answer.end <= mark->whole.end;
  };
  if (holds(last_tag(text, all))) return FoundBy::tag;
  if (holds(last_box(text, all))) return FoundBy::box;
  return holds(last_marker(text, all)) ? FoundBy::marker : FoundBy::last;
}

Passage read_passage(Text text, Span part, const Dialect& dialect) {
  Passage passage = tokenize(text, part, dialect);
  settle_punctuation(passage);
  return join_calculations(passage);
}

void consider_all(Choice& choice, const Passage& passage, bool after_marker = false) {
  std::vector<Statement> statements = read_statements(passage, after_marker);
  for (Group& group : group_statements(passage, statements)) {
    choice.consider(make_offer(passage, statements, std::move(group)));
  }
}

/// Reads from the last box or marker to the end, and further back only while that may matter.
Choice choose_in(Text text, Span part, const Dialect& dialect) {
  if (part.end - part.begin > 16 * kFirstWindow) part = without_loop(text, part);
  const std::size_t size = part.end - part.begin;
  std::size_t window = kFirstWindow;
  if (size > window) {
    for (const std::optional<Landmark>& landmark :
         {last_box(text, part), last_marker(text, part)}) {
      if (landmark)
        window = std::max<std::size_t>(window, part.end - landmark->whole.begin + kFirstWindow / 2);
    }
  }
  for (;;) {
    const Span read{
        2 * window >= size ? part.begin : start_of_statement(text, part, part.end - window),
        part.end};
    Choice choice;
    consider_all(choice, read_passage(text, read, dialect));
    const bool is_list = choice.standing() && choice.standing()->answer.form == Answer::Form::steps;
    const bool is_enough = window >= (is_list ? 16 : 4) * kFirstWindow;
    if (read.begin == part.begin || choice.is_firm() || (is_enough && choice.is_settled()))
      return choice;
    window = std::max<std::size_t>(4 * window, 2 * (read.end - read.begin));
  }
}

/// What a tag or box holds was meant as the answer, so it is judged even if it makes no sense.
Offer offer_in_region(Text text, Span region, const Dialect& dialect) {
  Offer offer = choose_in(text, region, dialect)
                    .result()
                    .value_or(Offer{Statement::other, {}, {}, {}, as_typed(text, region)});
  offer.stance = Stance::marked;
  return offer;
}

Answer in_region(Text text, Span region, const Dialect& dialect) {
  region = trimmed(text, region);
  return is_plain_calculation(region.in(text)) ? as_typed(text, region)
                                               : offer_in_region(text, region, dialect).answer;
}

/// The first offer after a marker, or else the first line that holds anything.
Answer after_marker(Text text, Span rest, const Dialect& dialect) {
  rest = trimmed(text, rest);
  if (is_plain_calculation(rest.in(text))) return as_typed(text, rest);
  const Passage passage = read_passage(text, rest, dialect);
  std::vector<Statement> statements = read_statements(passage, true);
  const std::vector<Group> groups = group_statements(passage, statements);
  if (!groups.empty()) {
    Offer offer = make_offer(passage, statements, groups.front());
    const std::size_t line_end = std::min(text.find('\n', rest.begin), text.size());
    const bool in_place = offer.stance == Stance::marked ||
                          passage[statements.front().run.begin].span.begin < line_end;
    if (in_place && offer.stance != Stance::denied && offer.type <= Statement::other)
      return std::move(offer.answer);
  }
  return as_typed(
      text, span_between(rest.begin, std::min<std::size_t>(text.find('\n', rest.begin), rest.end)));
}

/// Whether the words beside a tag tie it into a longer calculation, as in `<answer>3*8</answer> +
/// 5`. They do if they would tie in a calculation that stood in its place.
bool is_operand(Text text, Span reply, Span tag) {
  constexpr std::uint32_t kEnough = 96;
  constexpr Text kStandIn = " (0+0) ";
  Text before = Span{tag.begin - std::min(tag.begin - reply.begin, kEnough), tag.begin}.in(text);
  before = trim(before.substr(start_of_line(before, before.size())));
  if (!before.empty() && (is_digit(before.back()) || Text(").>").find(before.back()) != kNowhere))
    before = {};
  const Text after = Span{tag.end, std::min(tag.end + kEnough, reply.end)}.in(text);
  if (before.empty() && after.empty()) return false;

  const std::string probe = std::string(before).append(kStandIn).append(after);
  const Span stand_in =
      trimmed(probe, span_between(before.size(), before.size() + kStandIn.size()));
  const Passage passage = read_passage(probe, span_between(0, probe.size()), {});
  for (const Statement& statement : read_statements(passage, false)) {
    for (std::size_t at = statement.run.begin;
         at < statement.run.end && statement.type == Statement::calculation; ++at) {
      const bool is_led = passage[at].span.begin == stand_in.begin && at > statement.run.begin &&
                          !passage[at - 1].is(Kind::equals);
      const bool goes_on = passage[at].span.end == stand_in.end && at + 1 < statement.run.end &&
                           passage[at + 1].is(Kind::infix, Kind::word, Kind::close);
      if (is_led || goes_on) return true;
    }
  }
  return false;
}

Choice choose_through_tag(Text text, Span reply, const Landmark& tag, const Dialect& dialect) {
  std::string untagged(text.substr(0, reply.end));
  std::fill(untagged.data() + tag.whole.begin, untagged.data() + tag.content.begin, ' ');
  std::fill(untagged.data() + tag.content.end, untagged.data() + tag.whole.end, ' ');
  const std::size_t line = start_of_line(text, tag.whole.begin);
  return choose_in(untagged, span_between(std::max<std::size_t>(line, reply.begin), reply.end),
                   dialect);
}

/// A tag is the answer, unless the writer goes back on it. A bare result in it points back.
Choice choose_from_tag(Text text, Span reply, const Landmark& tag, const Dialect& dialect) {
  Offer offer = offer_in_region(text, tag.content, dialect);
  Choice choice;
  if (offer.type == Statement::number)
    choice = choose_in(text, {reply.begin, tag.whole.begin}, dialect);
  choice.consider(std::move(offer));
  consider_all(choice, read_passage(text, {tag.whole.end, reply.end}, dialect));
  return choice;
}

/// One line with no offer in it is a mistyped answer, unless it reads as a sentence.
bool is_slip(Text text, Span line) {
  if (line.in(text).find('\n') != kNowhere) return false;
  if (!parse_equation(line.in(text)).error) return true;
  std::size_t words = 0;
  bool has_symbol = false;
  for (const Token& token : tokenize(text, line, {}).tokens) {
    if (token.has(role::negation | role::wrong | role::impossible | role::no)) return false;
    words += token.is(Kind::word) ? 1 : 0;
    has_symbol =
        has_symbol || token.is(Kind::number, Kind::infix, Kind::open, Kind::close, Kind::stars);
  }
  return words == 0 || (words <= 2 && has_symbol);
}

Answer anywhere(Text text, Span reply, const Dialect& dialect) {
  const std::optional<Landmark> tag = last_tag(text, reply);
  const bool stands_apart = tag && !is_operand(text, reply, tag->whole);
  const Choice choice = !tag           ? choose_in(text, reply, dialect)
                        : stands_apart ? choose_from_tag(text, reply, *tag, dialect)
                                       : choose_through_tag(text, reply, *tag, dialect);
  const std::optional<Offer>& offer = choice.result();
  if (offer && (offer->type != Statement::number || offer->stance > Stance::plain ||
                reply.in(text).find('\n') == kNowhere))
    return offer->answer;
  return is_slip(text, reply) ? as_typed(text, reply) : Answer{};
}

/// All of the text, which may be a list of steps or a claim.
Answer whole(Text text, Span reply, const Dialect& dialect) {
  const Passage passage = read_passage(text, reply, dialect);
  std::vector<Statement> statements = read_statements(passage, false);
  const std::vector<Group> groups = group_statements(passage, statements);
  if (groups.size() == 1) {
    Offer offer = make_offer(passage, statements, groups.front());
    const auto is_prose = [](const Token& token) {
      return token.is(Kind::word) && !token.has(role::then | role::label);
    };
    const bool is_list = offer.answer.form == Answer::Form::steps &&
                         std::ranges::none_of(passage.tokens, is_prose) &&
                         statements.back().run.end + 1 >= passage.size();
    if (is_list || offer.type == Statement::claim) return std::move(offer.answer);
  }
  return as_typed(text, reply);
}

bool gives_answer(Text text, Span part) {
  return last_tag(text, part) || choose_in(text, part, {}).result();
}

Answer find(Text text, Span reply, Extract mode, const Dialect& dialect) {
  if (const std::optional<Span> plain = plain_ending(text, reply, mode))
    return as_typed(text, *plain);
  const auto within = [&](const std::optional<Landmark>& landmark, auto read) {
    return landmark ? read(text, landmark->content, dialect) : Answer{};
  };
  switch (mode) {
    case Extract::tag: return within(last_answer_tag(text, reply), in_region);
    case Extract::boxed: return within(last_box(text, reply), in_region);
    case Extract::marker: return within(last_marker(text, reply), after_marker);
    case Extract::whole:
    case Extract::automatic: break;
  }
  if (reply.begin == reply.end) return {};
  return mode == Extract::whole ? whole(text, reply, dialect) : anywhere(text, reply, dialect);
}

}  // namespace
}  // namespace prose

Answer extract(std::string_view text, Extract mode, Reasoning reasoning, const Dialect& dialect) {
  const prose::Reply reply(text, reasoning, prose::gives_answer);
  Answer answer = prose::find(reply.text(), reply.span(), mode, dialect);
  answer.found_by = answer.text.empty() ? FoundBy::nothing
                    : mode == Extract::whole
                        ? FoundBy::whole
                        : prose::mark_before(reply.text().substr(0, reply.span().end),
                                             answer.origin.of({0, answer.size()}));
  return answer;
}

std::string_view open_reasoning_mark(std::string_view prompt) {
  constexpr std::string_view kMessage = "<|message|>";  // follows the name of gpt-oss's channel
  std::size_t end = prose::trimmed(prompt, prose::span_between(0, prompt.size())).end;
  if (prose::ends_at(prompt, end, kMessage)) end -= kMessage.size();
  for (const prose::ReasoningMarks& marks : prose::kReasoningMarks) {
    if (!marks.open.empty() && prose::ends_at(prompt, end, marks.open))
      return prompt.substr(end - marks.open.size());
  }
  return {};
}

}  // namespace make24
