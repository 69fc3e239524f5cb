#include "repl/terminal/output.hpp"

#include <poll.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <climits>
#include <csignal>

#include "repl/terminal/watch.hpp"

namespace make24 {
namespace {

constexpr std::size_t kBufferBytes = 1U << 16U;

constexpr int kGraceMilliseconds = 1000;

/// Ctrl-C found a reader that had stopped. The program is ending, and waits for none again.
std::atomic<bool> reader_stalled = false;

bool await_room(int descriptor, int milliseconds) {
  pollfd writable{descriptor, POLLOUT, 0};
  return poll(&writable, 1, milliseconds) != 0;
}

/// Returns the error number, which is EINTR if Ctrl-C ended the wait, or 0.
int write_all(int descriptor, std::string_view text) {
  while (!text.empty()) {
    std::string_view part = text;
    if (Watch::was_interrupted() || reader_stalled) {
      if (!await_room(descriptor, reader_stalled ? 0 : kGraceMilliseconds)) {
        reader_stalled = true;
        return EINTR;
      }
      part = text.substr(0, PIPE_BUF);  // more than this could block again
    }
    const ssize_t written = ::write(descriptor, part.data(), part.size());
    if (written >= 0) {
      text.remove_prefix(written);
    } else if (errno == EAGAIN) {
      await_room(descriptor, kGraceMilliseconds);
    } else if (errno != EINTR) {
      return errno;
    }
  }
  return 0;
}

}  // namespace

void Output::send(std::string_view text) {
  if (cut_short_) return;
  const int error = write_all(STDOUT_FILENO, text);
  if (error == EPIPE && outlives_reader_) return;
  cut_short_ = error == EINTR;
  if (error != 0 && !cut_short_) throw WriteError(error, std::generic_category());
}

void Output::outlive_reader() {
  outlives_reader_ = true;
  std::signal(SIGPIPE, SIG_IGN);
}

void Output::write(std::string_view text) {
  if (buffer_.size() + text.size() < kBufferBytes) {
    buffer_ += text;
    return;
  }
  flush();
  send(text);
}

void Output::flush() {
  send(buffer_);
  buffer_.clear();
}

void Output::remark(std::string_view text) {
  flush();
  write_to_stderr(text);
}

void write_to_stderr(std::string_view text) { write_all(STDERR_FILENO, text); }

}  // namespace make24
