#include "cli/verify_summary.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <optional>

#include "batch/input.hpp"

namespace make24 {
namespace {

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

}  // namespace

void refuse_output_to_input(std::span<const std::string> inputs) {
  if (const std::optional<std::string> input = input_at("-", inputs)) {
    throw InputError(*input + " is both an input and the output");
  }
}

SummaryFile::SummaryFile(std::string path, std::span<const std::string> inputs)
    : path_(std::move(path)) {
  if (const std::optional<std::string> input = input_at(path_, inputs)) {
    throw InputError("--summary would overwrite the input " + *input);
  }
  // Opened a second time, the file of standard output would be written from its start.
  const std::optional<Identity> identity = identify(path_, STDOUT_FILENO);
  if (identity && identity == identify("-", STDOUT_FILENO)) path_ = "-";
  if (path_ == "-") return;
  file_.open(path_);
  if (!file_) fail();
}

void SummaryFile::write(std::string_view json, Output& output) {
  if (path_ == "-") return output.write(json);
  file_ << json;
  file_.close();
  if (!file_) fail();
}

void SummaryFile::fail() const {
  const std::string cause = std::generic_category().message(errno);
  throw InputError(fmt::format("cannot write the summary to {}: {}", display_name(path_), cause));
}

}  // namespace make24
