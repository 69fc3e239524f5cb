// Where bytes come from, and the buffer through which they are read.
#pragma once

#include <cassert>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <string_view>

namespace make24 {

class Source {
 public:
  virtual ~Source() = default;
  /// Waits for at least one byte, and returns 0 only at the end. Throws InputError, whose message
  /// leaves the naming of the file to the caller.
  virtual std::size_t read(std::span<char> into) = 0;
};

struct ReadProgress {
  std::uint64_t done = 0;   ///< bytes
  std::uint64_t total = 0;  ///< zero for a pipe
  bool paused = false;      ///< the writer of a pipe has nothing more for now
};

/// Called before each read, and many times a second during a pause. It may throw to end the wait.
using ReadHook = std::function<void(const ReadProgress&)>;

/// `-` is standard input.
std::unique_ptr<Source> open_file(const std::string& path, ReadHook hook = {});

/// `bytes` must outlive the source. A small `most_at_once` imitates a slow pipe.
std::unique_ptr<Source> open_memory(std::string_view bytes, std::size_t most_at_once = SIZE_MAX);

/// The bytes of a source that have been read and not yet used.
class Buffer final : public Source {
 public:
  explicit Buffer(std::unique_ptr<Source> source) : source_(std::move(source)) {}

  /// Valid until the next `fill`.
  [[nodiscard]] std::string_view view() const { return {bytes_.data() + begin_, end_ - begin_}; }
  void consume(std::size_t count) {
    assert(count <= end_ - begin_);
    begin_ += count;
  }
  /// Adds to the view. Returns false at the end.
  bool fill();
  [[nodiscard]] bool ended() const { return ended_; }
  /// Takes from the view, and then straight from the source.
  std::size_t read(std::span<char> into) override;

 private:
  std::unique_ptr<Source> source_;
  std::string bytes_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  bool ended_ = false;
};

}  // namespace make24
