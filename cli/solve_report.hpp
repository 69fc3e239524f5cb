// What `solve` prints, and the exit status that it comes to.
#pragma once

#include <string>

#include "api/solve.hpp"
#include "cli/common_options.hpp"

namespace make24 {

class SolveReport {
 public:
  /// What each plain line starts with: nothing, or its puzzle as `verify` reads it.
  enum class Label : std::uint8_t { none, brief, with_target };

  SolveReport(const Request& request, bool json, Label label, Output& output)
      : request_(request), json_(json), label_(label), output_(output) {}

  /// Prints the result, and on standard error why it is incomplete, if it is.
  void write(const Solved& solved);

  /// A target that is known to be out of reach: its number, or its object in JSON.
  void write_missing(const Solved& solved);

  /// `12`, or `at least 12`
  [[nodiscard]] std::string count(std::uint64_t found, bool cut_short) const;

  /// After the last puzzle, says what a `no solution` covers, and why any puzzles were left out.
  /// That goes to standard error, so that `verify` still reads the results.
  Exit finish(const std::optional<Message>& shortfall);

 private:
  [[nodiscard]] std::string label_for(const Puzzle& puzzle) const;
  void write_plain(const Solved& solved, bool cut_short);
  void write_solution(std::string_view label, std::string_view text, const Tree& solution);
  void write_closest(const std::string& label, const Closest& closest);

  const Request& request_;
  bool json_;
  Label label_;
  Output& output_;
  Exit status_ = Exit::yes;
  Scope scope_;
  std::string line_;
};

}  // namespace make24
