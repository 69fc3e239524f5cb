#include "verify/extract/choose.hpp"

#include <algorithm>

#include "verify/extract/write_answer.hpp"

namespace make24::prose {
namespace {

/// With no offer, what was meant as an answer is judged although it makes no sense: what a mark
/// holds, or one line that is no sentence.
Choice leftover(const Passage& passage, Span part, std::span<const Mark> marks) {
  const Tokens& t = passage.tokens;
  for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
    if (mark->is_closed && !trim(mark->content.in(t.text)).empty())
      return {.found_by = mark->kind, .text = mark->content};
  }
  int words = 0;
  int most_words = 0;
  for (const Token& token : t.with_margins) {
    if (token.is(Kind::line_break) || token.has(role::negation | role::wrong))
      return {FoundBy::nothing};
    words += token.is(Kind::word) && !token.has(role::letter) ? 1 : 0;
    if (token.is_arithmetic()) most_words = 2;
  }
  if (words > most_words) return {FoundBy::nothing};
  if (passage.calculations.size() != 1) return {.found_by = FoundBy::last, .text = part};
  return {.found_by = FoundBy::last, .result = passage.calculations.data()};
}

/// The end of `part`, of at least `size` bytes. It starts a line, or a clause of a very long one.
Span last_lines(Text text, Span part, std::size_t size) {
  constexpr std::size_t kLongLine = 1024;
  if (2 * size >= part.end - part.begin) return part;
  std::size_t begin = std::max<std::size_t>(part.begin, start_of_line(text, part.end - size));
  if (part.end - size - begin > 2 * kLongLine) {
    const std::size_t comma = text.substr(begin, part.end - size - kLongLine - begin).rfind(", ");
    if (comma != kNowhere) begin += comma;
  }
  return span_between(begin, part.end);
}

/// Nothing if the choice could turn on the text before `window`. `earlier` are the marks there.
std::optional<Answer> choose_in(Text text, Span window, bool is_all, std::span<const Mark> earlier,
                                std::span<const Mark> marks, const Dialect& dialect) {
  Passage passage = read_calculations(text, window, dialect);  // step 4
  note_enclosed(passage.tokens, marks);
  std::vector<Statement> statements = read_statements(passage);
  part_at_marks(passage.tokens, statements, marks);
  Offers offers(passage, statements);  // step 5

  std::optional<Choice> choice = marked_answer(offers, marks);                         // step 2
  if (!choice) choice = {.found_by = FoundBy::last, .offer = offers.last_standing()};  // step 3

  if (!is_all) {
    // No rule looks further back from a marked answer.
    constexpr int kContext = 8;
    const auto runs_into_window = [&](const Mark& mark) {
      return mark.is_closed && mark.content.end > window.begin;
    };
    const bool is_settled =
        choice->is_final ? std::ranges::none_of(earlier, runs_into_window) &&
                               (choice->offer == nullptr ||
                                statements[choice->offer->first()].run.begin > kContext)
                         : earlier.empty() && choice->offer != nullptr && !offers.reached_start();
    if (!is_settled) return std::nullopt;
  }
  const bool is_leftover = statements.empty() && choice->found_by == FoundBy::last;
  Answer answer = write_answer(offers, is_leftover ? leftover(passage, window, marks) : *choice);
  answer.is_leftover = is_leftover;
  if (is_leftover) answer.lack = Lack::no_arithmetic;
  return answer;
}

}  // namespace

// Only the end of a long text is read, and more of it for as long as that could change the answer.
Answer choose(Text text, Span part, std::span<const Mark> marks, const Dialect& dialect) {
  constexpr std::size_t kFirstWindow = 96;
  for (std::size_t size = kFirstWindow + (marks.empty() ? 0 : part.end - marks.back().begin);;) {
    const Span window = last_lines(text, part, size);
    const auto first = std::ranges::partition_point(
        marks, [&](const Mark& mark) { return mark.begin < window.begin; });
    std::optional<Answer> answer = choose_in(text, window, window == part, {marks.begin(), first},
                                             {first, marks.end()}, dialect);
    if (answer) {
      answer->partly_understood =
          answer->partly_understood || has_digit(Span{part.begin, window.begin}.in(text));
      return std::move(*answer);
    }
    size = 3 * std::size_t{window.end - window.begin};
  }
}

Answer choose_within(Text text, const Mark& mark, const Dialect& dialect) {
  Answer answer = choose_in(text, mark.content, true, {}, {&mark, 1}, dialect).value_or(Answer{});
  if (!answer.text.empty() && answer.found_by != FoundBy::last) return answer;
  // It makes no sense, and so it is judged as typed. Of a marker, that is the first line.
  Span content = trimmed(text, mark.content);
  if (!mark.is_closed)
    content.end = content.begin + static_cast<std::uint32_t>(std::min(content.in(text).find('\n'),
                                                                      content.in(text).size()));
  Answer typed = as_typed(text, content, mark.kind);
  typed.is_leftover = typed.text.empty() || (answer.is_leftover && mark.is_closed);
  return typed;
}

Answer take_whole(Text text, Span part, const Dialect& dialect) {
  const Passage passage = read_calculations(text, part, dialect);
  const std::vector<Statement> statements = read_statements(passage);
  Offers offers(passage, statements);
  const Offer* const offer = offers.last_standing();
  if (offer != nullptr && offers.from_end(1) == nullptr) {
    Answer answer = write_answer(offers, {.found_by = FoundBy::whole, .offer = offer});
    const auto is_prose = [](const Token& token) {
      return token.is(Kind::word) && !token.has(role::then);
    };
    const bool is_list = !answer.steps.empty() &&
                         std::ranges::none_of(passage.tokens.with_margins, is_prose) &&
                         std::ranges::none_of(passage.calculations, &Calculation::is_number);
    if (is_list || answer.claims_no_solution) return answer;
  }
  return as_typed(text, part, FoundBy::whole);
}

}  // namespace make24::prose
