#include "repl/terminal/history.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <thread>

namespace make24 {
namespace {

using Lines = std::unique_ptr<HistoryW, decltype(&history_wend)>;

constexpr int kHistoryLines = 1000;

/// Empty if the user has no home.
std::filesystem::path history_file() {
  const char* state = std::getenv("XDG_STATE_HOME");
  if (state != nullptr && state[0] == '/') return std::filesystem::path(state) / "make24/history";
  const char* home = std::getenv("HOME");
  if (home == nullptr || home[0] == '\0') return {};
  return std::filesystem::path(home) / ".local/state/make24/history";
}

/// Keeps other prompts from the file. It waits only a second, for the holder may be suspended.
class HistoryLock {
 public:
  explicit HistoryLock(int flags)
      : descriptor_(open(history_file().c_str(), flags | O_CLOEXEC, S_IRUSR | S_IWUSR)) {
    for (int tries = 0; tries < 100 && flock(descriptor_, LOCK_EX | LOCK_NB) != 0; ++tries) {
      if (errno != EWOULDBLOCK) break;
      std::this_thread::sleep_for(std::chrono::milliseconds(10));
    }
  }
  HistoryLock(const HistoryLock&) = delete;
  HistoryLock& operator=(const HistoryLock&) = delete;
  ~HistoryLock() {
    if (descriptor_ >= 0) close(descriptor_);
  }

 private:
  int descriptor_;
};

/// A file that is no history, or one of a later format, is not ours to overwrite.
void set_history_aside() {
  std::error_code error;
  if (std::filesystem::file_size(history_file(), error) == 0 || error) return;
  std::filesystem::path aside = history_file();
  while (std::filesystem::exists(aside, error)) aside += ".damaged";
  std::filesystem::rename(history_file(), aside, error);
}

Lines load_history(const HistoryLock& /*held*/) {
  Lines lines(history_winit(), history_wend);
  if (!lines) throw std::bad_alloc();
  HistEventW event;
  history_w(lines.get(), &event, H_SETSIZE, kHistoryLines);
  history_w(lines.get(), &event, H_SETUNIQUE, 1);
  if (history_w(lines.get(), &event, H_LOAD, history_file().c_str()) < 0) set_history_aside();
  return lines;
}

}  // namespace

LineHistory::LineHistory() : lines_(load_history(HistoryLock(O_RDONLY))) {}

void LineHistory::remember(const std::wstring& line) {
  if (line.find_first_not_of(L' ') == std::wstring::npos) return;
  HistEventW event;
  history_w(lines_.get(), &event, H_ENTER, line.c_str());

  std::error_code ignored;
  std::filesystem::create_directories(history_file().parent_path(), ignored);
  const HistoryLock lock(O_RDWR | O_CREAT);
  const Lines saved = load_history(lock);
  history_w(saved.get(), &event, H_ENTER, line.c_str());
  history_w(saved.get(), &event, H_SAVE, history_file().c_str());
}

}  // namespace make24
