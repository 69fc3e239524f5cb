// make24: an exact checker and solver for the 24 game and its relatives.
//
// Every function may be called from many threads at once. None prints, reads a file or handles a
// signal. A bad hand, option or expression throws std::invalid_argument, which names the cause. An
// answer never throws: it gets a verdict. Exact values are text, such as "24" or "-8/3". With the
// option `lang`, messages are in another language.
#pragma once

#include <initializer_list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>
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

 private:
  friend CheckResult check(std::string_view, const Cards&, const Options&);
  struct Data;
  explicit CheckResult(const Data* owned);
  std::shared_ptr<const Data> data_;
};

class SolveResult {
 public:
  /// Simplest first.
  [[nodiscard]] std::vector<std::string> solutions() const;
  /// A solution was found.
  [[nodiscard]] bool solvable() const;
  /// There is certainly none. If this and `solvable` are both false, a limit stopped the search.
  [[nodiscard]] bool unsolvable() const;
  /// `solutions` holds every solution. With the option `missing`, no target was left undecided.
  [[nodiscard]] bool complete() const;
  /// With the option `closest` and no solution, the expression that came nearest.
  [[nodiscard]] std::optional<std::string> closest() const;
  /// With a range of targets, those that certainly cannot be made.
  [[nodiscard]] std::vector<long long> missing() const;
  /// With the option `rate` and a solution, the figure that `make24 solve --rate` prints.
  [[nodiscard]] std::optional<double> difficulty() const;

 private:
  friend SolveResult solve(const Cards&, const Options&);
  struct Data;
  explicit SolveResult(const Data* owned);
  std::shared_ptr<const Data> data_;
};

/// Judges one answer. Takes the rules, `extract`, `ignore-claims` and `reasoning-open`.
CheckResult check(std::string_view answer, const Cards& cards, const Options& options = {});

/// Lists the solutions. Takes the rules, `distinct`, `order`, `first`, `limit`, `closest`, `rate`,
/// `threads`, `timeout` (in seconds) and `max-memory` (such as `500M`).
///
/// With `targets`, it lists one solution for each target, or up to `limit`. The hand is then
/// solvable if it makes every target. The option `missing` finds only the targets that it cannot.
SolveResult solve(const Cards& cards, const Options& options = {});

/// The exact value of an expression.
std::string evaluate(std::string_view expression);
/// Takes the rules that need no hand, such as `allow`, `values` and `max-step`.
std::string evaluate(std::string_view expression, const Options& options);

/// An expression with the fewest brackets. Takes `style`, `keep-tree`, and what `evaluate` takes.
std::string minimal(std::string_view expression, const Options& options = {});

/// The version of the library that is running, such as "1.1.0".
std::string version();

}  // namespace make24

#pragma GCC visibility pop
