// What the totals need of each answer. Threads list outcomes, and one thread counts them in input
// order, so that no figure depends on how the work was shared.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "eval/rules/puzzle.hpp"
#include "support/text/span.hpp"
#include "verify/judgement.hpp"

namespace make24 {

/// A hash that stands for a puzzle or an answer. Zero stands for none.
using Fingerprint = std::uint64_t;

/// SplitMix64's last step: each bit of the result depends on every bit given.
constexpr std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9;
  bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EB;
  return bits ^ (bits >> 31U);
}

struct AnswerOutcome {
  Fingerprint puzzle = 0;
  Fingerprint ballot = 0;  ///< what it votes for
  Span group;              ///< in `AnswerOutcomes::names`
  Span model;
  Verdict verdict = Verdict::no_answer;
  std::optional<bool> label;

  [[nodiscard]] bool correct() const { return verdict == Verdict::correct; }
};

struct WorkingOutcome {
  std::size_t equations;
  std::size_t false_equations;
  bool has_solution;
};

/// Of some outputs whose working was audited.
struct WorkingCounts {
  std::uint64_t equations = 0;
  std::uint64_t false_equations = 0;
  // These count outputs.
  std::uint64_t with_false = 0;
  std::uint64_t correct_with_false = 0;
  std::uint64_t found = 0;  ///< a solution is written somewhere
  std::uint64_t lost = 0;   ///< it is, and yet the answer is not correct

  void add(WorkingOutcome working, bool correct) {
    equations += working.equations;
    false_equations += working.false_equations;
    if (working.false_equations > 0) ++with_false;
    if (working.false_equations > 0 && correct) ++correct_with_false;
    if (working.has_solution) ++found;
    if (working.has_solution && !correct) ++lost;
  }
};

/// An answer that is not correct, as a report shows it.
struct Failure {
  /// The output is cut into these, so that what was judged can be marked.
  struct Piece {
    enum class Kind : std::uint8_t { plain, judged, fault, left_out };
    Kind kind;
    std::string text;
    std::size_t characters = 0;  ///< that were left out
  };

  Judgement judgement;
  std::string file;
  std::string sheet;
  std::uint64_t line = 0;
  std::uint64_t sample = 0;
  std::string id;
  std::string group;
  std::string puzzle;
  std::vector<Piece> output;
};

struct AnswerOutcomes {
  std::vector<AnswerOutcome> list;
  std::string names;
  std::vector<WorkingOutcome> workings;  ///< one for each outcome, if they were asked for
  // For a report alone.
  std::vector<Puzzle> puzzles;  ///< one for each outcome
  std::vector<Failure> failures;

  /// Whether to count them now, although a row with a great many samples is not finished.
  [[nodiscard]] bool are_many() const { return list.size() > 4096; }
  void clear() {
    list.clear();
    names.clear();
    if (names.capacity() > (1U << 20U)) names.shrink_to_fit();
    workings.clear();
    puzzles.clear();
    failures.clear();
  }
};

}  // namespace make24
