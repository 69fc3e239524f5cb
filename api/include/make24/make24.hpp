// make24: an exact checker and solver for the 24 game and its relatives.
//
// Every function may be called from many threads at once. None prints, reads a file or handles a
// signal. A bad hand, option or expression throws std::invalid_argument, which names the cause. An
// answer never throws: it gets a verdict. Exact values are text, such as "24" or "-8/3". With the
// option `lang`, messages are in another language.
#pragma once

#include <cstddef>
#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <vector>

#pragma GCC visibility push(default)

namespace make24 {

/// The program's flags without their dashes: `{{"target", "10"}, {"keep-order", "on"}}`.
using Options = std::map<std::string, std::string>;

/// A hand, from `{3, 3, 8, 8}`, a vector of integers, or text such as "A J Q K" or "2 5 7 -> 17".
class Cards {
 public:
  // NOLINTBEGIN(google-explicit-constructor): callers write the hand in place
  Cards(std::string_view text) : text_(text) {}
  Cards(const std::string& text) : text_(text) {}
  Cards(const char* text) : text_(text) {}
  Cards(std::initializer_list<long long> cards) : Cards(std::vector<long long>(cards)) {}
  template <typename Integer, typename = std::enable_if_t<std::is_integral_v<Integer>>>
  Cards(const std::vector<Integer>& cards) {
    for (const Integer card : cards) text_ += (text_.empty() ? "" : " ") + std::to_string(card);
    if (cards.size() == 1) text_ = '[' + text_ + ']';  // or 3388 might be four cards
  }
  // NOLINTEND(google-explicit-constructor)

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  std::string text_;
};

// Results hide their data, so that a later version can add to them without breaking callers.

class CheckResult {
 public:
  [[nodiscard]] bool correct() const;
  /// "correct", "wrong_cards", "syntax_error", ...
  [[nodiscard]] std::string verdict() const;
  /// One line that says what to change.
  [[nodiscard]] std::string message() const;
  /// The part of the text that was judged.
  [[nodiscard]] std::string answer() const;
  /// The expression with the fewest brackets, if there is an expression.
  [[nodiscard]] std::optional<std::string> minimal() const;
  [[nodiscard]] std::optional<std::string> value() const;
  /// What chose the answer in the text, such as "tag", if it has one.
  [[nodiscard]] std::optional<std::string> found_by() const;
  /// The text is known to end before it was finished.
  [[nodiscard]] bool cut_off() const;

 private:
  friend CheckResult check(std::string_view, const Cards&, const Options&);
  struct Data;
  explicit CheckResult(const Data* owned);
  std::shared_ptr<const Data> data_;
};

/// One step of an answer.
class StepResult {
 public:
  /// The step as it was written.
  [[nodiscard]] std::string text() const;
  [[nodiscard]] bool legal() const;
  /// "legal", or the verdict that refuses the step.
  [[nodiscard]] std::string verdict() const;
  /// Why it is not legal.
  [[nodiscard]] std::optional<std::string> message() const;
  /// The values to play with after it.
  [[nodiscard]] std::vector<std::string> left() const;
  /// Whether the target can still be made. Missing if the search ran past its limit.
  [[nodiscard]] std::optional<bool> solvable() const;
  /// Where `text` begins and ends in the answer, in bytes.
  [[nodiscard]] std::pair<std::size_t, std::size_t> span() const;

 private:
  friend std::vector<StepResult> trace(std::string_view, const Cards&, const Options&);
  struct Data;
  explicit StepResult(const Data* owned);
  std::shared_ptr<const Data> data_;
};

class SolveResult {
 public:
  /// Simplest first.
  [[nodiscard]] std::vector<std::string> solutions() const;
  /// A solution was found.
  [[nodiscard]] bool solvable() const;
  /// The rules allow none. If this and `solvable` are both false, a limit stopped the search.
  [[nodiscard]] bool unsolvable() const;
  /// `solutions` holds every solution. With the option `missing`, no target was left undecided.
  [[nodiscard]] bool complete() const;
  /// With the option `closest` and no solution, the expression that came nearest.
  [[nodiscard]] std::optional<std::string> closest() const;
  /// With a range of targets, those that certainly cannot be made.
  [[nodiscard]] std::vector<long long> missing() const;
  /// With the option `rate` and a solution, the figure that `make24 solve --rate` prints.
  [[nodiscard]] std::optional<double> difficulty() const;
  /// What `unsolvable` covers, as a sentence, where roots, powers or `max-step` narrow the search.
  [[nodiscard]] std::optional<std::string> scope() const;

 private:
  friend SolveResult solve(const Cards&, const Options&);
  struct Data;
  explicit SolveResult(const Data* owned);
  std::shared_ptr<const Data> data_;
};

/// A puzzle that was dealt or listed.
class PuzzleResult {
 public:
  [[nodiscard]] std::vector<long long> cards() const;
  [[nodiscard]] std::string target() const;
  /// "3 3 8 8 -> 24", which every function takes as its cards.
  [[nodiscard]] std::string text() const;
  /// A dealt puzzle has one, unless it is unsolvable.
  [[nodiscard]] std::optional<std::string> solution() const;
  /// The working of `solution`.
  [[nodiscard]] std::vector<std::string> steps() const;
  /// Missing if it is unsolvable, or was not rated.
  [[nodiscard]] std::optional<double> difficulty() const;

 private:
  friend class DealResult;
  friend class CensusResult;
  struct Data;
  explicit PuzzleResult(const Data* owned);
  std::shared_ptr<const Data> data_;
};

class DealResult {
 public:
  [[nodiscard]] std::vector<PuzzleResult> puzzles() const;
  /// False if a limit left fewer puzzles than were asked for.
  [[nodiscard]] bool complete() const;
  /// As for a SolveResult, where unsolvable puzzles were allowed.
  [[nodiscard]] std::optional<std::string> scope() const;

 private:
  friend DealResult deal(const Options&, const std::vector<Cards>&);
  struct Data;
  explicit DealResult(const Data* owned);
  std::shared_ptr<const Data> data_;
};

class CensusResult {
 public:
  [[nodiscard]] unsigned long long hands() const;
  /// A puzzle is a hand with a target.
  [[nodiscard]] unsigned long long puzzles() const;
  [[nodiscard]] unsigned long long solvable() const;
  /// With the option `distinct`.
  [[nodiscard]] std::optional<unsigned long long> solutions() const;
  /// With the option `list`, the puzzles of that kind.
  [[nodiscard]] std::vector<PuzzleResult> listed() const;
  /// With the option `by-target`, each target in rising order, and how many hands make it.
  [[nodiscard]] std::vector<std::pair<std::string, unsigned long long>> by_target() const;
  /// False if a limit stopped it. The counts are then those of the hands that were finished.
  [[nodiscard]] bool complete() const;
  /// As for a SolveResult.
  [[nodiscard]] std::optional<std::string> scope() const;

 private:
  friend CensusResult census(const Options&);
  struct Data;
  explicit CensusResult(const Data* owned);
  std::shared_ptr<const Data> data_;
};

/// Judges one answer. Takes the rules, `extract`, `ignore-claims`, `reasoning-open` and `stop`.
CheckResult check(std::string_view answer, const Cards& cards, const Options& options = {});

/// The steps of an answer, up to the first that is not legal. Takes the options of `check`.
std::vector<StepResult> trace(std::string_view answer, const Cards& cards,
                              const Options& options = {});

/// Lists the solutions. Takes the rules, `distinct`, `order`, `first`, `limit`, `closest`, `rate`,
/// `threads`, `timeout` (in seconds) and `max-memory` (such as `500M`).
///
/// With `targets`, it lists one solution for each target, or up to `limit`. The hand is then
/// solvable if it makes every target. The option `missing` finds only the targets that it cannot.
SolveResult solve(const Cards& cards, const Options& options = {});

/// Deals solvable puzzles, other than those of `exclude`. Takes the rules, `count`, `seed`,
/// `level`, `large`, `order`, `unique`, `unsolvable`, `any`, `rate` (on by default) and the limits
/// of `solve`.
DealResult deal(const Options& options = {}, const std::vector<Cards>& exclude = {});

/// Solves every puzzle of a game. Takes the rules, `distinct`, `list`, `sort`, `by-target`,
/// `every-order` and the limits of `solve`.
CensusResult census(const Options& options = {});

/// The exact value of an expression. Takes the rules that need no hand, such as `allow`, `values`
/// and `max-step`.
std::string evaluate(std::string_view expression, const Options& options = {});

/// An expression with the fewest brackets. Takes `style`, `keep-tree`, and what `evaluate` takes.
std::string minimal(std::string_view expression, const Options& options = {});

/// The version of the library that is running, such as "2.0.0".
std::string version();

}  // namespace make24

#pragma GCC visibility pop
