// What `solve` prints for one puzzle.
#pragma once

#include <string>

#include "cli/common_options.hpp"
#include "solver/solve.hpp"

namespace make24 {

class SolveReport {
 public:
  /// With `labelled`, each plain line starts with its puzzle, as `verify` reads it.
  SolveReport(const Arguments& arguments, const Request& request, bool labelled, Output& output);

  /// Prints the result, and on standard error why it is incomplete, if it is.
  Exit write(const Puzzle& puzzle, const Solutions& found);

 private:
  void write_plain(const Puzzle& puzzle, const Solutions& found);
  void write_json(const Puzzle& puzzle, const Solutions& found);
  void write_solution(std::string_view label, std::string_view text, const Tree& solution);
  void write_closest(const std::string& label, const Closest& closest);
  void explain_shortfall(const Puzzle& puzzle, const Solutions& found);

  bool json_;
  bool count_only_;
  bool steps_;
  bool labelled_;
  PrintOptions print_options_;
  Voice voice_;
  Output& output_;
  std::string line_;
};

}  // namespace make24
