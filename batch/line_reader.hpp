// The lines of a file or of standard input.
#pragma once

#include <cstdint>
#include <fstream>
#include <optional>
#include <string>

namespace make24 {

struct Line {
  std::string_view text;  ///< without its line break; valid until the next line is read
  std::uint64_t number;   ///< from 1
};

class LineReader {
 public:
  /// `-` is standard input. Throws InputError if the file cannot be opened.
  explicit LineReader(const std::string& path);

  std::optional<Line> next();

  /// The file's name for messages.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  std::ifstream file_;
  std::string line_;
  std::uint64_t number_ = 0;
};

}  // namespace make24
