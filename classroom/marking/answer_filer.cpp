#include "classroom/marking/answer_filer.hpp"

#include <algorithm>
#include <numeric>

#include "batch/run_notes.hpp"
#include "classroom/marking/messages.hpp"
#include "classroom/marking/typed_text.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostRepeatsListed = 20;

std::uint64_t grid_key(std::uint64_t pupil, std::uint32_t question) {
  return pupil << 32U | question;
}

}  // namespace

std::uint32_t AnswerFiler::add_question(std::optional<unsigned> number) {
  book_.questions.push_back({.number = number.value_or(0)});
  return static_cast<std::uint32_t>(book_.questions.size() - 1);
}

std::uint32_t AnswerFiler::question_at(std::string key, std::optional<unsigned> number) {
  const auto [entry, is_new] = questions_.try_emplace(std::move(key));
  if (is_new) entry->second = add_question(number);
  return entry->second;
}

std::uint32_t AnswerFiler::find_question(const ClassAnswer& answer, std::optional<unsigned> number,
                                         std::string_view cards) {
  const std::string hand =
      answer.exercise != nullptr ? question_key(*answer.exercise) : folded(cards);
  if (!number) return question_at('>' + hand, number);
  const std::uint32_t question = question_at(std::to_string(*number), number);
  // Two quizzes may both have a first question.
  const auto earlier = answer_places_.find(grid_key(answer.pupil, question));
  const Exercise* other =
      earlier == answer_places_.end() ? nullptr : book_.answers[earlier->second].exercise;
  const bool clashes = other != nullptr && question_key(*other) != hand;
  return clashes ? question_at('>' + hand, number) : question;
}

/// Of two answers to one question, a blank one never counts.
void AnswerFiler::file(ClassAnswer answer) {
  answer.submission = static_cast<std::uint32_t>(book_.submissions.size() - 1);
  const auto [entry, is_new] =
      answer_places_.try_emplace(grid_key(answer.pupil, answer.question), book_.answers.size());
  if (is_new) return book_.answers.push_back(std::move(answer));
  ClassAnswer& earlier = book_.answers[entry->second];
  const bool is_later =
      book_.submissions.back().attempt >= book_.submissions[earlier.submission].attempt;
  const bool replaces =
      earlier.text.empty() || (!answer.text.empty() && is_later == (counting_ == Repeats::last));
  if (replaces) std::swap(earlier, answer);
  repeats_[answer.pupil].insert(
      {book_.submissions[answer.submission].line, book_.submissions[earlier.submission].line});
}

void AnswerFiler::finish() {
  std::vector<Message>& notes = book_.notes;
  std::ranges::stable_sort(book_.answers, {}, &ClassAnswer::submission);
  settle_questions();
  const MarkingNote kind =
      counting_ == Repeats::last ? MarkingNote::last_counts : MarkingNote::first_counts;
  std::size_t listed = 0;
  for (const auto& [pupil, lines] : repeats_) {
    if (listed++ == kMostRepeatsListed) {
      notes.emplace_back(MarkingNote::more_repeats, repeats_.size() - kMostRepeatsListed);
      return;
    }
    notes.emplace_back(kind, book_.pupils[pupil], listed_lines(lines));
  }
}

/// Questions keep their own numbers, and go by them, if each has one that no other has.
void AnswerFiler::settle_questions() {
  std::vector<ClassQuestion>& questions = book_.questions;
  std::map<unsigned, std::uint32_t> by_number;
  for (std::uint32_t at = 0; at < questions.size(); ++at) by_number[questions[at].number] = at;
  const bool own_numbers = by_number.size() == questions.size() && !by_number.contains(0);

  std::vector<std::uint32_t> places(questions.size());
  std::iota(places.begin(), places.end(), 0);
  if (own_numbers) {
    std::uint32_t place = 0;
    for (const auto& [number, at] : by_number) places[at] = place++;
    std::ranges::sort(questions, {}, &ClassQuestion::number);
  } else {
    for (const std::uint32_t at : places) questions[at].number = at + 1;
  }

  std::vector<bool> varies(questions.size());
  for (ClassAnswer& answer : book_.answers) {
    answer.question = places[answer.question];
    const Exercise*& shared = questions[answer.question].exercise;
    if (answer.exercise == nullptr || answer.exercise == shared || varies[answer.question])
      continue;
    varies[answer.question] =
        shared != nullptr && question_key(*shared) != question_key(*answer.exercise);
    if (shared == nullptr || varies[answer.question]) {
      shared = varies[answer.question] ? nullptr : answer.exercise;
    }
  }
}

}  // namespace make24
