#include "verify/extract/marked_answer.hpp"

#include <algorithm>
#include <utility>

namespace make24::prose {
namespace {

bool is_ordinary_word(const Token& token) {
  return token.is(Kind::word) && !token.has(role::small | role::then | role::letter);
}

/// The tokens that lie in `span`, wholly or in part.
Run tokens_in(const Tokens& t, Span span) {
  const auto count = [&](auto is_before) {
    return static_cast<int>(std::partition_point(&t[0], &t[t.size()], is_before) - &t[0]);
  };
  return {count([&](const Token& token) { return token.span.end <= span.begin; }),
          count([&](const Token& token) { return token.span.begin < span.end; })};
}

/// What a mark holds, wholly or in part.
struct Held {
  Run tokens;
  int first;  ///< of the statements
  int end;
  bool ends_equation = false;  ///< and is no more than that, as in `6*4 = \boxed{24}`

  Held(const Tokens& t, std::span<const Statement> statements, const Mark& mark)
      : tokens(tokens_in(t, mark.content)) {
    const auto count = [&](auto is_before) {
      return static_cast<int>(std::ranges::partition_point(statements, is_before) -
                              statements.begin());
    };
    first = count([&](const Statement& each) { return each.run.end <= tokens.begin; });
    end = tokens.size() > 0
              ? count([&](const Statement& each) { return each.run.begin < tokens.end; })
              : first;
    if (end != first + 1 || !statements[first].has_result()) return;
    const Run result = statements[first].calculation->result;
    ends_equation = statements[first].run.begin < tokens.begin && tokens.begin <= result.begin &&
                    result.size() == 1;
  }

  [[nodiscard]] bool has_statement() const { return first < end; }
};

/// The number that a mark starts with, if that is all that it has to say.
const Calculation* bare_result(const Passage& passage, const Mark& mark, const Held& held) {
  const Tokens& t = passage.tokens;
  int at = held.tokens.begin;
  while (at < held.tokens.end && !t[at].is_arithmetic() && !is_ordinary_word(t[at])) ++at;
  const auto found = std::ranges::partition_point(
      passage.calculations, [&](const Calculation& each) { return each.run.end <= at; });
  if (at >= held.tokens.end || found == passage.calculations.end() || found->run.begin > at + 1 ||
      !found->is_number)
    return nullptr;
  const bool says_more = mark.is_closed ? held.has_statement() : starts_list(t, found->run.end);
  return says_more ? nullptr : &*found;
}

/// Whether words stand between a marker and the first statement after it.
bool is_indirect(const Offers& offers, const Mark& mark, const Held& held) {
  const Tokens& t = offers.passage().tokens;
  const int end = std::max(held.tokens.begin, offers.statements()[held.first].run.begin);
  return !mark.is_closed && std::any_of(&t[held.tokens.begin], &t[end], is_ordinary_word);
}

/// A tag, a box or a key holds what step 3 finds in it. A marker holds the first offer after it, if
/// that is in its own sentence and is more than a try or a check. Returns how many offers come
/// later.
std::optional<int> offer_in(Offers& offers, const Mark& mark, const Held& held) {
  if (!held.has_statement()) return std::nullopt;
  int statement = held.first;
  if (mark.is_closed) {
    const Offer* const standing =
        offers.last_standing(offers.count_after(held.end - 1), offers.count_after(held.first) + 1);
    statement = standing != nullptr ? standing->last() : held.end - 1;
  } else {
    const Tokens& t = offers.passage().tokens;
    bool has_words = false;
    for (int at = held.tokens.begin; at < offers.statements()[statement].run.begin; ++at) {
      if (t[at].has(role::tries) || (has_words && t[at].has(role::reason)) ||
          (has_words && t[at].ends_sentence() && !t[at - 1].is_punctuation()))
        return std::nullopt;
      has_words = has_words || is_ordinary_word(t[at]);
    }
  }
  if (offers.statements()[statement].is_negated) return std::nullopt;
  const int later = offers.count_after(statement);
  if (is_indirect(offers, mark, held) && offers.goes_over_earlier(later)) return std::nullopt;
  return later;
}

/// `between <answer> and </answer>` speaks of a mark, and gives no answer.
bool is_mention(const Tokens& t, Run content) {
  return std::none_of(
      &t[content.begin], &t[std::max(content.begin, content.end)],
      [](const Token& token) { return token.is_arithmetic() || is_ordinary_word(token); });
}

/// Whether a tag or a box has a loose number beside its one calculation, as in `3*8, 5`.
bool has_loose_number(Offers& offers, const Held& held) {
  const Passage& passage = offers.passage();
  const Calculation* const only = offers.statements()[held.first].calculation;
  if (held.end != held.first + 1 || only == nullptr) return false;
  const Calculation* loose = nullptr;
  const auto first = std::ranges::partition_point(
      passage.calculations,
      [&](const Calculation& each) { return each.run.end <= held.tokens.begin; });
  for (auto each = first; each != passage.calculations.end() && each->run.begin < held.tokens.end;
       ++each) {
    // Several are a list of the cards.
    if (&*each != only && std::exchange(loose, &*each) != nullptr) return false;
  }
  if (loose == nullptr || loose->operands > 1 || !passage.tokens[loose->run.end].is_punctuation())
    return false;
  const Working& working = offers.working(held.first);
  return work_out(passage, *loose).value != (working.stated ? working.stated : working.value);
}

/// Once a marked answer is taken back or corrected outright, step 3 applies to what follows.
Choice unless_corrected(Offers& offers, int later, FoundBy kind) {
  const Offer& marked = *offers.from_end(later);
  const std::span<const Statement> statements = offers.statements();
  const bool is_denied = offers.is_denied(marked);
  int correction = marked.last() + 1;
  while (!is_denied && correction < std::ssize(statements) && !statements[correction].corrects)
    ++correction;
  const Offer* const last =
      correction < std::ssize(statements) ? offers.last_standing(0, later + 1) : nullptr;
  if (last != nullptr && last->first() >= correction && !statements[last->first()].is_check)
    return {.found_by = FoundBy::correction, .offer = last, .is_final = true};
  return {.found_by = kind, .offer = is_denied ? nullptr : &marked, .is_final = true};
}

}  // namespace

void note_enclosed(Tokens& tokens, std::span<const Mark> marks) {
  int at = 0;
  for (const Mark& mark : marks) {
    if (!mark.is_closed) continue;
    const Run content = tokens_in(tokens, mark.content);
    for (at = std::max(at, content.begin); at < content.end; ++at) tokens[at].enclosed = true;
  }
}

void part_at_marks(const Tokens& tokens, std::span<Statement> statements,
                   std::span<const Mark> marks) {
  int end_of_marked = -1;
  for (const Mark& mark : marks) {
    const Held held(tokens, statements, mark);
    if (!held.has_statement() || held.ends_equation) continue;
    // Only `or`, or a comma between two marks, ties it to what comes before.
    const bool follows_mark = std::exchange(end_of_marked, held.end) == held.first;
    Statement& first = statements[held.first];
    if (first.joint < (follows_mark && mark.is_closed ? Joint::comma : Joint::either))
      first.joint = Joint::afresh;
    if (!mark.is_closed) continue;
    first.is_check = false;
    for (int at = held.first + 1; at < held.end; ++at) statements[at].shares_mark = true;
    if (held.end < std::ssize(statements) && statements[held.end].joint < Joint::comma)
      statements[held.end].joint = Joint::afresh;
  }
}

std::optional<Choice> marked_answer(Offers& offers, std::span<const Mark> marks) {
  const Passage& passage = offers.passage();
  // A bare result points back to an earlier mark, or else to the last offer before it.
  std::optional<Choice> result;
  int before_result = 0;
  for (auto mark = marks.rbegin(); mark != marks.rend(); ++mark) {
    const Held held(passage.tokens, offers.statements(), *mark);
    if (const Calculation* const number = bare_result(passage, *mark, held);
        number != nullptr || held.ends_equation) {
      if (result) continue;
      result = {.found_by = mark->kind, .result = number};
      before_result = held.ends_equation ? held.end : held.first;
    } else if (const std::optional<int> later = offer_in(offers, *mark, held)) {
      Choice choice = unless_corrected(offers, *later, mark->kind);
      // It may yet prove to be the check of something further back.
      if (is_indirect(offers, *mark, held)) choice.is_final = false;
      if (mark->is_closed && choice.found_by == mark->kind && choice.offer != nullptr &&
          has_loose_number(offers, held))
        choice.text = mark->content;
      if (result && choice.found_by != FoundBy::correction) choice.result = result->result;
      return choice;
    } else if (mark->is_closed && !held.has_statement() &&
               !is_mention(passage.tokens, held.tokens)) {
      return Choice{.found_by = mark->kind, .text = mark->content, .is_final = true};
    }
  }
  if (result && before_result > 0)
    result->offer = offers.last_standing(offers.count_after(before_result - 1));
  if (result && result->offer == nullptr) result->offer = offers.last_standing();
  return result;
}

}  // namespace make24::prose
