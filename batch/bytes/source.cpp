#include "batch/bytes/source.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <system_error>
#include <utility>

#include "batch/formats/messages.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

constexpr std::size_t kReadBytes = 1U << 16U;
/// A busy writer is often a moment behind, which is no pause.
constexpr int kPauseMilliseconds = 1;
constexpr int kWaitMilliseconds = 50;

[[noreturn]] void fail(FileError error) {
  throw InputError(error, std::generic_category().message(errno));
}

class FileSource final : public Source {
 public:
  FileSource(const std::string& path, ReadHook hook) : hook_(std::move(hook)), owned_(path != "-") {
    // Opening a named pipe waits for its writer.
    while (owned_ && (descriptor_ = ::open(path.c_str(), O_RDONLY | O_CLOEXEC)) < 0) {
      if (errno != EINTR) fail(FileError::cannot_open);
      report(true);
    }
    struct stat status {};
    if (fstat(descriptor_, &status) == 0 && S_ISREG(status.st_mode)) size_ = status.st_size;
  }
  FileSource(const FileSource&) = delete;
  FileSource& operator=(const FileSource&) = delete;
  ~FileSource() override {
    if (owned_) close(descriptor_);
  }

  std::size_t read(std::span<char> into) override {
    report(false);
    while (true) {
      if (size_ == 0) wait_for_bytes();
      const ssize_t count = ::read(descriptor_, into.data(), into.size());
      if (count >= 0) {
        done_ += count;
        return count;
      }
      if (errno != EINTR && errno != EAGAIN) fail(FileError::cannot_read);
    }
  }

 private:
  void report(bool paused) const {
    if (hook_) hook_({done_, size_, paused});
  }

  void wait_for_bytes() const {
    pollfd readable{descriptor_, POLLIN, 0};
    for (int patience = kPauseMilliseconds;; patience = kWaitMilliseconds) {
      const int ready = poll(&readable, 1, patience);
      if (ready > 0) return;
      if (ready < 0 && errno != EINTR) fail(FileError::cannot_read);
      report(true);
    }
  }

  ReadHook hook_;
  bool owned_;
  int descriptor_ = STDIN_FILENO;
  std::uint64_t size_ = 0;
  std::uint64_t done_ = 0;
};

class MemorySource final : public Source {
 public:
  MemorySource(std::string_view bytes, std::size_t most) : bytes_(bytes), most_(most) {}

  std::size_t read(std::span<char> into) override {
    const std::size_t count = bytes_.copy(into.data(), std::min(into.size(), most_));
    bytes_.remove_prefix(count);
    return count;
  }

 private:
  std::string_view bytes_;
  std::size_t most_;
};

}  // namespace

std::unique_ptr<Source> open_file(const std::string& path, ReadHook hook) {
  return std::make_unique<FileSource>(path, std::move(hook));
}

std::unique_ptr<Source> open_memory(std::string_view bytes, std::size_t most_at_once) {
  return std::make_unique<MemorySource>(bytes, std::max<std::size_t>(most_at_once, 1));
}

bool Buffer::fill() {
  if (ended_) return false;
  if (bytes_.size() - end_ < kReadBytes) {
    if (begin_ > 0) std::memmove(bytes_.data(), view().data(), view().size());
    end_ -= std::exchange(begin_, 0);
    // Half as much again as is kept, so that moving bytes never costs more than reading them.
    bytes_.resize(std::max(bytes_.size(), end_ * 3 / 2 + kReadBytes));
  }
  const std::size_t count = source_->read({bytes_.data() + end_, kReadBytes});
  end_ += count;
  ended_ = count == 0;
  return !ended_;
}

std::size_t Buffer::read(std::span<char> into) {
  if (view().empty()) return ended_ ? 0 : source_->read(into);
  const std::size_t count = view().copy(into.data(), into.size());
  consume(count);
  return count;
}

}  // namespace make24
