// Writing to standard output and standard error, so that a failed write is never a success.
#pragma once

#include <string>
#include <string_view>
#include <system_error>

namespace make24 {

/// Standard output could not be written.
struct WriteError : std::system_error {
  using std::system_error::system_error;
};

/// Buffered standard output. Nothing is written on destruction, where a failure could not be told.
/// After a Watch has seen Ctrl-C, a reader that takes nothing for a second gets no more.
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

  /// For work that has other results too. If the reader leaves, as `head` does, the rest is dropped
  /// and the program goes on.
  void outlive_reader();

  /// Whether some was dropped, because Ctrl-C found it blocked.
  [[nodiscard]] bool cut_short() const { return cut_short_; }

  /// Writes to standard error, after all that was written here.
  void remark(std::string_view text);

 private:
  void send(std::string_view text);

  std::string buffer_;
  bool cut_short_ = false;
  bool outlives_reader_ = false;
};

/// Unbuffered. A failure is ignored, as there is nowhere left to report it.
void write_to_stderr(std::string_view text);

}  // namespace make24
