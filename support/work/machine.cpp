#include "support/work/machine.hpp"

#ifndef __wasm__
#include <sched.h>
#include <sys/resource.h>
#include <unistd.h>
#endif

#include <algorithm>
#include <array>
#include <charconv>
#include <cstdio>
#include <string_view>
#include <thread>

namespace make24 {
namespace {

/// Empty if there is no such file.
std::string read_small_file(const std::string& path) {
  std::FILE* const file = std::fopen(path.c_str(), "re");
  if (file == nullptr) return {};
  std::array<char, 8192> bytes;
  const std::size_t size = std::fread(bytes.data(), 1, bytes.size(), file);
  std::fclose(file);
  return {bytes.data(), size};
}

/// Takes from `text` what stands before `separator`, and the separator.
std::string_view take_until(std::string_view& text, char separator) {
  const std::string_view piece = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(piece.size() + 1, text.size()));
  return piece;
}

/// Zero for `max`, `-1` and anything else that sets no limit.
std::uint64_t read_limit(std::string_view text) {
  std::uint64_t limit = 0;
  std::from_chars(text.data(), text.data() + text.size(), limit);
  return limit;
}

void limit_memory(Machine& machine, std::uint64_t bytes) {
  if (bytes > 0 && bytes < machine.memory) machine.memory = static_cast<std::size_t>(bytes);
}

/// A part of a core counts as a core.
void limit_cores(Machine& machine, std::uint64_t quota, std::uint64_t period) {
  if (quota == 0 || period == 0) return;
  const std::uint64_t cores = (quota - 1) / period + 1;
  if (cores < machine.cores) machine.cores = static_cast<unsigned>(cores);
}

/// A group's limits hold for all below it, so this visits its folder and each one above.
template <typename Reader>
void read_upward(const std::string& mount, std::string_view group, Reader read) {
  if (group.ends_with('/')) group.remove_suffix(1);
  while (true) {
    read(mount + std::string(group));
    const std::size_t slash = group.rfind('/');
    if (slash == std::string_view::npos) return;
    group = group.substr(0, slash);
  }
}

}  // namespace

Machine read_container(const std::string& root) {
  Machine machine;
  const auto limit_in = [](const std::string& path) { return read_limit(read_small_file(path)); };
  const auto read_version_2 = [&](const std::string& folder) {
    limit_memory(machine, limit_in(folder + "/memory.max"));
    const std::string cpu = read_small_file(folder + "/cpu.max");
    std::string_view period = cpu;
    const std::string_view quota = take_until(period, ' ');
    limit_cores(machine, read_limit(quota), read_limit(period));
  };
  const auto read_memory = [&](const std::string& folder) {
    limit_memory(machine, limit_in(folder + "/memory.limit_in_bytes"));
  };
  const auto read_cpu = [&](const std::string& folder) {
    const std::uint64_t quota = limit_in(folder + "/cpu.cfs_quota_us");
    if (quota > 0) limit_cores(machine, quota, limit_in(folder + "/cpu.cfs_period_us"));
  };

  const std::string mount = root + "/sys/fs/cgroup";
  const std::string groups = read_small_file(root + "/proc/self/cgroup");
  for (std::string_view lines = groups; !lines.empty();) {
    // A line is `number:controllers:group`, with no controllers in version 2.
    std::string_view group = take_until(lines, '\n');
    take_until(group, ':');
    std::string_view controllers = take_until(group, ':');
    if (controllers.empty()) read_upward(mount, group, read_version_2);
    while (!controllers.empty()) {
      const std::string_view controller = take_until(controllers, ',');
      if (controller == "memory") read_upward(mount + "/memory", group, read_memory);
      if (controller == "cpu") read_upward(mount + "/cpu", group, read_cpu);
    }
  }
  return machine;
}

#ifdef __wasm__
/// A page has one thread, and by default 2 GiB of addresses.
Machine this_machine() { return {.cores = 1, .memory = std::size_t{1} << 31U}; }
#else
namespace {

unsigned usable_cores() {
#ifdef __linux__
  if (cpu_set_t cores; sched_getaffinity(0, sizeof cores, &cores) == 0) return CPU_COUNT(&cores);
#endif
  return std::max(std::thread::hardware_concurrency(), 1U);
}

}  // namespace

Machine this_machine() {
  static const Machine kFixed = [] {
    Machine machine = read_container();
    limit_memory(machine,
                 static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * sysconf(_SC_PAGESIZE));
    return machine;
  }();
  // A process may change these while it runs.
  Machine machine = kFixed;
  machine.cores = std::min(machine.cores, usable_cores());
  for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
    if (rlimit cap{}; getrlimit(resource, &cap) == 0) limit_memory(machine, cap.rlim_cur);
  }
  return machine;
}
#endif

}  // namespace make24
