// What `solve` prints for one puzzle.
#pragma once

#include <string>

#include "cli/common_options.hpp"
#include "solver/solve.hpp"

namespace make24 {

class SolveReport {
 public:
  /// What each plain line starts with: nothing, or its puzzle as `verify` reads it.
  enum class Label : std::uint8_t { none, brief, with_target };

  SolveReport(const Arguments& arguments, const Request& request, Label label, Output& output);

  /// Prints the result, and on standard error why it is incomplete, if it is.
  Exit write(const Puzzle& puzzle, const Solutions& found);

  /// A target that is known to be out of reach: its number, or its object in JSON.
  void write_missing(const Puzzle& puzzle);

  /// After the last puzzle, says any bound that a `no solution` holds under. That goes to standard
  /// error, so that `verify` still reads the results.
  void finish();

 private:
  [[nodiscard]] std::string label_for(const Puzzle& puzzle) const;
  void write_plain(const Puzzle& puzzle, const Solutions& found);
  void write_json(const Puzzle& puzzle, const Solutions& found);
  void write_solution(std::string_view label, std::string_view text, const Tree& solution);
  void write_closest(const std::string& label, const Closest& closest);
  void explain_shortfall(const Puzzle& puzzle, const Solutions& found);

  bool json_;
  bool count_only_;
  bool steps_;
  bool rate_;
  bool any_unsolvable_ = false;
  Label label_;
  const Rules& rules_;
  PrintOptions print_options_;
  Voice voice_;
  Output& output_;
  std::string line_;
};

}  // namespace make24
