// Writing to standard output and standard error, so that a failed write is never a success.
#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace make24 {

struct WriteError : std::system_error {
  using std::system_error::system_error;
};

/// Buffered standard output. Nothing is written on destruction, where a failure could not be told.
class Output {
 public:
  /// Throws WriteError.
  void write(std::string_view text);
  void line(std::string_view text) {
    buffer_ += text;
    write("\n");
  }
  /// Throws WriteError.
  void flush();

  /// Writes to standard error, after all that was written here.
  void remark(std::string_view text);

 private:
  std::string buffer_;
};

/// Unbuffered. A failure is ignored, as there is nowhere left to report it.
void write_to_stderr(std::string_view text);

}  // namespace make24
