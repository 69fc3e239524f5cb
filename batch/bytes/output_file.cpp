#include "batch/bytes/output_file.hpp"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cassert>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <fstream>
#include <optional>
#include <random>
#include <utility>

#include "batch/bytes/text_input.hpp"
#include "batch/messages.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

namespace fs = std::filesystem;

constexpr std::size_t kRecognizedBytes = 4096;
constexpr int kMostLinks = 40;

/// The same under every name and link that a file has.
using Identity = std::pair<dev_t, ino_t>;

/// Only a regular file has content to lose.
std::optional<Identity> identify(const std::string& path, int descriptor_of_dash) {
  struct stat status {};
  const int failed = path == "-" ? fstat(descriptor_of_dash, &status) : stat(path.c_str(), &status);
  if (failed != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return Identity(status.st_dev, status.st_ino);
}

std::optional<std::string> input_at(const std::string& output,
                                    std::span<const std::string> inputs) {
  const std::optional<Identity> written = identify(output, STDOUT_FILENO);
  for (const std::string& input : inputs) {
    if (written && written == identify(input, STDIN_FILENO)) return display_name(input);
  }
  return std::nullopt;
}

/// Works for a link to a file that does not exist yet. Gives nothing for `/dev/fd/3` and its like,
/// which name a descriptor that its owner goes on using.
std::optional<fs::path> end_of_links(fs::path path) {
  std::error_code error;
  for (int links = 0; links < kMostLinks; ++links) {
    const std::string folder = fs::canonical(path.parent_path(), error).string();
    if (folder == "/dev/fd" || folder.starts_with("/proc/")) return std::nullopt;
    const fs::path next = fs::read_symlink(path, error);
    if (error) return path;
    path = path.parent_path() / next;
  }
  return std::nullopt;
}

bool may_replace(const fs::path& path, OutputFile::Recognizer is_ours) {
  std::ifstream file(path, std::ios::binary);
  std::string start(kRecognizedBytes, '\0');
  start.resize(static_cast<std::size_t>(file.read(start.data(), std::ssize(start)).gcount()));
  return (file.eof() && trim(start).empty()) || is_ours(start);
}

/// Returns the error number, or 0.
int write_and_close(int descriptor, std::string_view content, bool sync) {
  int error = 0;
  while (!content.empty() && error == 0) {
    const ssize_t written = ::write(descriptor, content.data(), content.size());
    if (written >= 0) content.remove_prefix(static_cast<std::size_t>(written));
    if (written < 0 && errno != EINTR) error = errno;
  }
  if (error == 0 && sync && fsync(descriptor) != 0 && errno != EINVAL) error = errno;
  return close(descriptor) != 0 && error == 0 ? errno : error;
}

/// While one lives, signals wait. So none can strike while a temporary file exists.
class SignalsHeld {
 public:
  SignalsHeld() {
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before_);
  }
  SignalsHeld(const SignalsHeld&) = delete;
  SignalsHeld& operator=(const SignalsHeld&) = delete;
  ~SignalsHeld() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

 private:
  sigset_t before_{};
};

}  // namespace

bool is_same_path(const std::string& one, const std::string& other) {
  const auto resolved = [](const std::string& each) {
    std::error_code ignored;
    return std::filesystem::weakly_canonical(std::filesystem::absolute(each, ignored), ignored);
  };
  return resolved(one) == resolved(other);
}

void refuse_output_to_input(std::span<const std::string> inputs) {
  if (const std::optional<std::string> input = input_at("-", inputs)) {
    throw InputError(FileError::output_is_input, *input);
  }
}

OutputFile::OutputFile(std::string_view option, std::string path,
                       std::span<const std::string> inputs, Recognizer is_ours)
    : path_(std::move(path)) {
  if (path_.empty()) throw InputError(FileOptionError::empty_name, option);
  if (const std::optional<std::string> input = input_at(path_, inputs)) {
    throw InputError(FileError::would_overwrite_input, option, *input);
  }
  const std::optional<Identity> identity = identify(path_, STDOUT_FILENO);
  if (identity && identity == identify("-", STDOUT_FILENO)) path_ = "-";
  if (is_standard_output()) return;

  const bool exists = access(path_.c_str(), F_OK) == 0;
  if (!exists && errno != ENOENT) check(errno);
  const std::optional<fs::path> place = end_of_links(path_);
  if (!place || (exists && (!identity || identity == identify("-", STDERR_FILENO)))) {
    open_in_place(O_APPEND);
    return;
  }
  place_ = *place;
  if (!exists) {
    check(replace({}, true));
  } else if (access(path_.c_str(), W_OK) != 0) {
    check(errno);
  } else if (!may_replace(place_, is_ours)) {
    throw InputError(FileError::would_overwrite_other, option, display_name(path_));
  }
}

OutputFile::~OutputFile() {
  if (stream_ >= 0) close(stream_);
}

bool OutputFile::has_content() const {
  struct stat status {};
  return stat(place_.c_str(), &status) == 0 && status.st_size > 0;
}

void OutputFile::write(std::string_view content) {
  assert(!is_standard_output());
  if (stream_ >= 0) return check(write_and_close(std::exchange(stream_, -1), content, false));
  const SignalsHeld held;
  const int error = replace(content, false);
  // A writable file in a folder that is not, or one mounted into a container, cannot be renamed
  // over.
  if (error != EACCES && error != EPERM && error != EROFS && error != EBUSY) return check(error);
  open_in_place(O_TRUNC);
  check(write_and_close(std::exchange(stream_, -1), content, true));
}

void OutputFile::open_in_place(int flags) {
  stream_ = ::open(path_.c_str(), O_WRONLY | O_CLOEXEC | flags);
  if (stream_ < 0) check(errno);
}

int OutputFile::replace(std::string_view content, bool only_try) const {
  const SignalsHeld held;
  const fs::path beside =
      fs::path(place_).parent_path() / (".make24-" + std::to_string(std::random_device()()));
  struct stat old {};
  const bool exists = stat(place_.c_str(), &old) == 0;
  const int descriptor =
      ::open(beside.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, exists ? 0600 : 0666);
  if (descriptor < 0) return errno;
  if (exists) {
    // Only root may give a file away, and not every file system has modes.
    [[maybe_unused]] const int owned = fchown(descriptor, old.st_uid, old.st_gid);
    fchmod(descriptor, old.st_mode & 0777U);
  }
  int error = write_and_close(descriptor, content, !only_try);
  if (error == 0 && !only_try && rename(beside.c_str(), place_.c_str()) != 0) error = errno;
  if (error != 0 || only_try) unlink(beside.c_str());
  return error;
}

void OutputFile::check(int error) const {
  if (error == 0) return;
  throw InputError(FileError::cannot_write, display_name(path_),
                   std::generic_category().message(error));
}

}  // namespace make24
