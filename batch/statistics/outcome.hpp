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
  // For a report alone.
  std::vector<Puzzle> puzzles;  ///< one for each outcome
  std::vector<Failure> failures;

  /// Whether to count them now, although a row with a great many samples is not finished.
  [[nodiscard]] bool are_many() const { return list.size() > 4096; }
  void clear() {
    list.clear();
    names.clear();
    if (names.capacity() > (1U << 20U)) names.shrink_to_fit();
    puzzles.clear();
    failures.clear();
  }
};

}  // namespace make24
