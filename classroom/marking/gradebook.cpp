#include "classroom/marking/gradebook.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "batch/formats/messages.hpp"
#include "classroom/marking/messages.hpp"
#include "classroom/marking/typed_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// These were read well enough: they say that there is no answer.
bool says_nothing(std::string_view text) {
  std::string word = folded(text);
  std::erase_if(word, [](char c) { return c == '?' || c == '.' || c == '-' || c == '\''; });
  return is_phrase(word, {"", "/", "n/a", "idk", "dontknow", "idontknow", "noidea", "skip", "pass",
                          "不会", "不会做", "不知道", "没做"});
}

/// `2026-08-03` or `3/8/2026`
bool is_full_date(std::string_view text) {
  const auto is_year = [](std::string_view part) {
    return part.size() == 4 && (part.starts_with("19") || part.starts_with("20"));
  };
  const char mark = text.find('/') == std::string_view::npos ? '-' : '/';
  return std::ranges::count(text, mark) == 2 &&
         std::ranges::count_if(text, is_digit) + 2 == std::ssize(text) &&
         (is_year(text.substr(0, text.find(mark))) || is_year(text.substr(text.rfind(mark) + 1)));
}

/// The cards that seem unused may be in words that the judge does not know: `Then quadruple it`.
bool may_go_on_in_words(const Judgement& judgement, std::string_view text) {
  const auto* const cards = std::get_if<fault::WrongCards>(&*judgement.fault);
  const bool stops_short = cards != nullptr
                               ? !cards->surplus
                               : std::holds_alternative<fault::LeftOver>(*judgement.fault);
  return stops_short && has_words(text) && folded(text) != folded(judgement.answer);
}

/// Why an answer that seems wrong may have been right.
std::optional<Message> doubt_about(const Judgement& judgement, std::string_view text) {
  if (judgement.partly_understood || may_go_on_in_words(judgement, text)) {
    return Message(MarkingError::partly_read, judgement.answer);
  }
  if (judgement.verdict != Verdict::wrong_cards) return std::nullopt;
  // A spreadsheet saves these in place of a formula, and of `8/3`.
  if (text == judgement.target.to_string()) return MarkingError::only_the_result;
  if (is_full_date(text)) return Message(WorkbookError::became_date, text);
  return std::nullopt;
}

Mark mark_for(Verdict verdict, std::string_view text) {
  switch (verdict) {
    case Verdict::correct: return Mark::right;
    case Verdict::no_answer: return says_nothing(text) ? Mark::blank : Mark::unread;
    case Verdict::bad_row:
    case Verdict::too_large:
    case Verdict::undecided:
    case Verdict::syntax_error: return Mark::unread;
    default: return Mark::wrong;
  }
}

std::vector<MarkCounts> count_marks(const std::vector<ClassAnswer>& answers, std::size_t size,
                                    std::uint32_t ClassAnswer::*place) {
  std::vector<MarkCounts> counts(size);
  for (const ClassAnswer& answer : answers) counts[answer.*place].add(answer.mark());
  return counts;
}

}  // namespace

std::string question_key(Exercise exercise) {
  if (!exercise.rules.keep_order) std::ranges::sort(exercise.puzzle.cards);
  return print_puzzle(exercise.puzzle);
}

Judgement ClassAnswer::judgement(const JudgeOptions& options) const {
  Judgement made =
      refusal ? make24::refusal(refusal->kind, refusal->why)
              : judge(says_nothing(text) ? "" : text, exercise->puzzle, exercise->rules, options);
  if (mark_for(made.verdict, text) == Mark::wrong) {
    if (std::optional<Message> doubt = doubt_about(made, text)) {
      made = make24::refusal(Verdict::syntax_error, std::move(*doubt));
    }
  }
  if (made.answer.empty()) made.answer = text;
  return made;
}

void ClassAnswer::record(const Judgement& judgement) {
  verdict = judgement.verdict;
  judges_mark = mark_for(verdict, text);
}

MarkCounts Gradebook::totals() const {
  MarkCounts counts;
  for (const ClassAnswer& answer : answers) counts.add(answer.mark());
  return counts;
}

std::vector<MarkCounts> Gradebook::by_pupil() const {
  return count_marks(answers, pupils.size(), &ClassAnswer::pupil);
}

std::vector<MarkCounts> Gradebook::by_question() const {
  return count_marks(answers, questions.size(), &ClassAnswer::question);
}

std::vector<std::optional<CommonMistake>> Gradebook::common_mistakes() const {
  std::map<std::pair<std::uint32_t, Verdict>, std::vector<const ClassAnswer*>> by_kind;
  for (const ClassAnswer& answer : answers) {
    if (answer.judges_mark != Mark::wrong || answer.mark() != Mark::wrong) continue;
    by_kind[{answer.question, answer.verdict}].push_back(&answer);
  }
  std::vector<std::optional<CommonMistake>> mistakes(questions.size());
  for (const auto& [kind, wrong] : by_kind) {
    std::optional<CommonMistake>& commonest = mistakes[kind.first];
    if (commonest && commonest->pupils >= wrong.size()) continue;
    commonest = CommonMistake{wrong.size(), wrong[0]};
    std::map<std::string, std::size_t> times;
    std::size_t most = 0;
    for (const ClassAnswer* answer : wrong) {
      if (++times[folded(answer->text)] <= most) continue;
      ++most;
      commonest->example = answer;
    }
  }
  return mistakes;
}

Gradebook::Grid Gradebook::grid() const {
  if (questions.size() > kMostGridQuestions) {
    throw InputError(MarkingError::too_many_questions, questions.size(), kMostGridQuestions);
  }
  Grid rows(pupils.size(), Grid::value_type(questions.size()));
  for (const ClassAnswer& answer : answers) rows[answer.pupil][answer.question] = &answer;
  return rows;
}

Gradebook::Pile Gradebook::pile() const {
  std::map<std::tuple<std::uint32_t, std::string, std::string>, Pile::value_type> alike;
  for (const ClassAnswer& answer : answers) {
    if (answer.judges_mark != Mark::unread) continue;
    // Without its hand, no answer is like another.
    std::string hand = answer.exercise != nullptr ? print_puzzle(answer.exercise->puzzle)
                                                  : std::to_string(answer.submission);
    alike[{answer.question, std::move(hand), narrowed(answer.text)}].push_back(&answer);
  }
  Pile groups;
  groups.reserve(alike.size());
  for (auto& [key, group] : alike) groups.push_back(std::move(group));
  return groups;
}

}  // namespace make24
