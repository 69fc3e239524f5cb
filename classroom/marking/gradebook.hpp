// A class's answers, by pupil and by question, with their marks.
#pragma once

#include <array>
#include <cstdint>
#include <deque>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "verify/judge.hpp"

namespace make24 {

enum class Mark : std::uint8_t {
  right,
  wrong,
  blank,
  unread,  ///< for the teacher to mark
};
inline constexpr auto kMarkNames =
    std::to_array<std::string_view>({"right", "wrong", "blank", "unread"});

constexpr std::string_view name_of(Mark mark) { return kMarkNames[static_cast<std::size_t>(mark)]; }

struct MarkCounts {
  std::array<std::size_t, kMarkNames.size()> counts{};

  void add(Mark mark) { ++counts[static_cast<std::size_t>(mark)]; }
  std::size_t operator[](Mark mark) const { return counts[static_cast<std::size_t>(mark)]; }
  /// An answer that was not read counts neither for a share nor against it.
  [[nodiscard]] std::size_t marked() const {
    return (*this)[Mark::right] + (*this)[Mark::wrong] + (*this)[Mark::blank];
  }
};

/// A puzzle as it was set.
struct Exercise {
  Puzzle puzzle;
  Rules rules;
  bool target_is_default = false;
};

/// The same cards in another order are the same question, unless their order is a rule.
std::string question_key(Exercise exercise);

/// A row of the table.
struct Submission {
  std::string sheet;  ///< of a workbook that has several
  std::uint64_t line;
  unsigned attempt;  ///< or 0
  std::uint32_t pupil;
  /// What stands for its worksheet's code, if that gave no sheet or the teacher picked another.
  std::optional<std::string> bad_code;
};

struct ClassAnswer {
  std::uint32_t submission;
  std::uint32_t column;  ///< with the submission, this is its cell in the file
  std::uint32_t pupil;
  std::uint32_t question;
  const Exercise* exercise;  ///< null only beside a refusal
  std::string text;
  std::optional<fault::Unread> refusal;

  Verdict verdict = Verdict::undecided;
  Mark judges_mark = Mark::unread;
  std::optional<Mark> teachers_mark;

  [[nodiscard]] Mark mark() const { return teachers_mark.value_or(judges_mark); }
  /// Judgements are large and quick to make, so none is kept.
  [[nodiscard]] Judgement judgement(const JudgeOptions& options) const;
  void record(const Judgement& judgement);
};

struct ClassQuestion {
  unsigned number;
  const Exercise* exercise;  ///< null unless all pupils had the same
};

/// The commonest verdict on a question's wrong answers, and the commonest answer that got it.
struct CommonMistake {
  std::size_t pupils;
  const ClassAnswer* example;
};

/// The size of a grid is the product of its sides, however few cells are filled.
inline constexpr std::size_t kMostGridQuestions = 500;

struct Gradebook {
  Gradebook() = default;
  Gradebook(const Gradebook&) = delete;
  Gradebook(Gradebook&&) = default;
  Gradebook& operator=(Gradebook&&) = default;

  std::string file;
  bool is_form = false;
  std::set<std::string> name_columns;
  std::vector<std::string> pupils;  ///< in the order in which they first appear
  std::vector<ClassQuestion> questions;
  std::vector<ClassAnswer>
      answers;  ///< in the file's order; at most one for a pupil and a question
  std::vector<Submission> submissions;
  std::deque<Exercise> exercises;  ///< what those point to
  std::vector<std::string> codes;  ///< of every version of the worksheets that the class had
  std::vector<Message> notes;      ///< on how the table was read

  [[nodiscard]] MarkCounts totals() const;
  [[nodiscard]] std::vector<MarkCounts> by_pupil() const;
  [[nodiscard]] std::vector<MarkCounts> by_question() const;
  /// One for each question.
  [[nodiscard]] std::vector<std::optional<CommonMistake>> common_mistakes() const;

  /// A row for each pupil, with null where there is no answer. Throws InputError if it is too wide.
  using Grid = std::vector<std::vector<const ClassAnswer*>>;
  [[nodiscard]] Grid grid() const;

  /// The answers that the judge could not read, by question. Those that are alike are together.
  using Pile = std::vector<std::vector<const ClassAnswer*>>;
  [[nodiscard]] Pile pile() const;
};

}  // namespace make24
