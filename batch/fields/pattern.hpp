// Literal text with holes, which finds a puzzle or an answer in a longer text. The last match
// counts, and a search takes time in proportion to the text.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

inline constexpr std::string_view kCardsHole = "{cards}";
inline constexpr std::string_view kTargetHole = "{target}";
inline constexpr std::string_view kAnswerHole = "{answer}";

/// `numbers {cards}, make {target}`
class PuzzlePattern {
 public:
  struct Match {
    std::string cards;   ///< with spaces between them
    std::string target;  ///< empty if the pattern has no hole for it
  };

  /// Throws InputError unless it has the hole for the cards, and neither hole twice.
  explicit PuzzlePattern(std::string_view pattern);

  [[nodiscard]] std::optional<Match> find_last(std::string_view text) const;

 private:
  class Search;
  struct Hole {
    bool for_cards;
    std::string after;  ///< the literal text up to the next hole
  };

  std::string before_;
  std::vector<Hole> holes_;
};

/// `<solution>{answer}</solution>`. A hole at either end of the pattern ends with its line.
class AnswerPattern {
 public:
  /// Throws InputError unless it has the hole once.
  explicit AnswerPattern(std::string_view pattern);

  [[nodiscard]] std::optional<std::string_view> find_last(std::string_view text) const;

 private:
  std::string before_;
  std::string after_;
};

}  // namespace make24
