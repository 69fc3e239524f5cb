#include "terminal/output.hpp"

#include <poll.h>
#include <unistd.h>

#include <cerrno>

namespace make24 {
namespace {

constexpr std::size_t kBufferBytes = 1U << 16U;

/// Returns the error number, or 0.
int write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = ::write(descriptor, text.data(), text.size());
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EAGAIN) {
      pollfd writable{descriptor, POLLOUT, 0};
      poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

void write_or_throw(std::string_view text) {
  if (const int error = write_all(STDOUT_FILENO, text); error != 0) {
    throw WriteError(error, std::generic_category(), "cannot write to standard output");
  }
}

}  // namespace

void Output::write(std::string_view text) {
  if (buffer_.size() + text.size() < kBufferBytes) {
    buffer_ += text;
    return;
  }
  flush();
  write_or_throw(text);
}

void Output::flush() {
  write_or_throw(buffer_);
  buffer_.clear();
}

void Output::remark(std::string_view text) {
  flush();
  write_to_stderr(text);
}

void write_to_stderr(std::string_view text) { write_all(STDERR_FILENO, text); }

}  // namespace make24
