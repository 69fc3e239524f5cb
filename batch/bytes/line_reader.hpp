// The lines of a file or of standard input.
#pragma once

#include <optional>
#include <string>

#include "batch/bytes/text_input.hpp"
#include "batch/messages.hpp"

namespace make24 {

/// Reads gzip and UTF-16 too. Throws InputError, naming the file, if it cannot be read.
class LineReader {
 public:
  /// `-` is standard input.
  explicit LineReader(const std::string& path);

  std::optional<Line> next();

  /// Whether `next` is sure not to wait. If it is not, flush what has been answered so far.
  [[nodiscard]] bool ready() const { return input_.has_line(); }

  /// The file's name for messages.
  [[nodiscard]] const std::string& name() const { return name_; }

 private:
  std::string name_;
  TextInput input_;
};

}  // namespace make24
