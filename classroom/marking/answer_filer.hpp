// Gives each answer its place in a gradebook, which holds one for each pupil and question.
#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "batch/verify_options.hpp"
#include "classroom/marking/gradebook.hpp"
#include "classroom/marking/marking_options.hpp"

namespace make24 {

class AnswerFiler {
 public:
  /// `book` must outlive this.
  AnswerFiler(Gradebook& book, Repeats counting) : book_(book), counting_(counting) {}

  // These give the place of a question, which holds until `finish`.

  std::uint32_t add_question(std::optional<unsigned> number);
  /// For an answer in a row of its own. `cards` is the text that should hold its hand.
  std::uint32_t find_question(const ClassAnswer& answer, std::optional<unsigned> number,
                              std::string_view cards);

  /// It belongs to the last submission.
  void file(ClassAnswer answer);
  /// Puts the questions and the answers in order, and notes the repeats. Pupils need their names.
  void finish();

 private:
  std::uint32_t question_at(std::string key, std::optional<unsigned> number);
  void settle_questions();

  Gradebook& book_;
  Repeats counting_;
  std::unordered_map<std::string, std::uint32_t> questions_;
  std::unordered_map<std::uint64_t, std::size_t> answer_places_;  ///< by pupil and question
  std::map<std::uint32_t, std::set<std::uint64_t>> repeats_;      ///< the lines, by pupil
};

}  // namespace make24
