#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "api/wording/command_remarks.hpp"
#include "grammar/limits.hpp"
#include "repl/terminal/line_source.hpp"
#include "support/text/input_error.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

/// As poll() takes it. A far deadline is waited for in parts.
int milliseconds_until(Deadline deadline) {
  if (!deadline) return -1;
  const auto left =
      std::chrono::ceil<std::chrono::milliseconds>(*deadline - std::chrono::steady_clock::now());
  return static_cast<int>(std::clamp<std::int64_t>(left.count(), 0, 60'000));
}

class PlainReader : public LineSource {
 public:
  TypedInput read(std::string_view /*prompt*/, Deadline deadline) override {
    while (!ended_) {
      const int wait = milliseconds_until(deadline);
      if (wait == 0) return {TypedInput::Kind::timeout};
      if (unread_.empty()) {
        fill(wait);
      } else if (gather()) {
        return take_line();
      }
    }
    return line_.empty() ? TypedInput{TypedInput::Kind::end} : take_line();
  }

 private:
  void fill(int milliseconds) {
    pollfd readable{STDIN_FILENO, POLLIN, 0};
    if (poll(&readable, 1, milliseconds) <= 0) return;
    const ssize_t size = ::read(STDIN_FILENO, block_.data(), block_.size());
    if (size >= 0) {
      unread_ = {block_.data(), static_cast<std::size_t>(size)};
      ended_ = size == 0;
    } else if (errno != EINTR && errno != EAGAIN) {
      throw InputError(Usage::unreadable_input, std::generic_category().message(errno));
    }
  }

  /// Moves unread bytes to the line, and returns whether it is ready. One that is too long is ready
  /// at once, for its end may never come.
  bool gather() {
    const std::string_view part = unread_.substr(0, unread_.find('\n'));
    const bool at_end = part.size() < unread_.size();
    unread_.remove_prefix(part.size() + (at_end ? 1 : 0));
    if (skipping_) {
      skipping_ = !at_end;
      return false;
    }
    line_ += part;
    skipping_ = !at_end && line_.size() > kMaxRowBytes;
    return at_end || skipping_;
  }

  TypedInput take_line() {
    if (std::exchange(first_, false) && line_.size() <= kMaxRowBytes &&
        line_.starts_with(kByteOrderMark)) {
      line_.erase(0, kByteOrderMark.size());
    }
    return {TypedInput::Kind::line, std::exchange(line_, {})};
  }

  std::array<char, 1U << 16U> block_{};
  std::string_view unread_;
  std::string line_;
  bool first_ = true;
  bool skipping_ = false;  ///< the rest of a line that was too long
  bool ended_ = false;
};

}  // namespace

std::unique_ptr<LineSource> open_plain_reader() { return std::make_unique<PlainReader>(); }

}  // namespace make24
