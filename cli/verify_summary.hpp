// The file that `verify --summary` writes.
#pragma once

#include <fstream>
#include <span>
#include <string>
#include <string_view>

#include "terminal/output.hpp"

namespace make24 {

/// Throws InputError if standard output goes to one of `inputs`, where results would become rows.
void refuse_output_to_input(std::span<const std::string> inputs);

/// Opened before the run, so that a bad path costs no time. Throws InputError on any failure.
class SummaryFile {
 public:
  /// `-` is standard output. A path that leads to one of `inputs` is refused.
  SummaryFile(std::string path, std::span<const std::string> inputs);

  void write(std::string_view json, Output& output);

 private:
  [[noreturn]] void fail() const;

  std::string path_;
  std::ofstream file_;
};

}  // namespace make24
