// The limits of a container, read from a made-up root folder.
#include <filesystem>
#include <fstream>
#include <random>

#include "support/work/machine.hpp"
#include "tests/catch.hpp"

using namespace make24;

namespace {

Machine container_with(std::initializer_list<std::pair<const char*, const char*>> files) {
  namespace fs = std::filesystem;
  const fs::path root =
      fs::temp_directory_path() / ("make24-root-" + std::to_string(std::random_device()()));
  for (const auto& [name, text] : files) {
    fs::create_directories((root / name).parent_path());
    std::ofstream(root / name) << text;
  }
  const Machine machine = read_container(root.string());
  fs::remove_all(root);
  return machine;
}

}  // namespace

TEST_CASE("the tightest of a version 2 group and those above it holds") {
  CHECK(container_with({{"proc/self/cgroup", "0::/pod/a:b\n"},
                        {"sys/fs/cgroup/pod/a:b/memory.max", "max\n"},
                        {"sys/fs/cgroup/pod/a:b/cpu.max", "250000 100000\n"},
                        {"sys/fs/cgroup/pod/memory.max", "5000\n"},
                        {"sys/fs/cgroup/pod/cpu.max", "max 100000\n"},
                        {"sys/fs/cgroup/memory.max", "9000\n"}}) == Machine{3, 5000});
}

TEST_CASE("version 1 has a folder for each controller") {
  CHECK(container_with({{"proc/self/cgroup", "5:cpuset:/x\n4:cpu,cpuacct:/docker/x\n3:memory:/\n"},
                        {"sys/fs/cgroup/cpu/cpu.cfs_quota_us", "50000\n"},
                        {"sys/fs/cgroup/cpu/cpu.cfs_period_us", "100000\n"},
                        {"sys/fs/cgroup/memory/memory.limit_in_bytes", "7000\n"}}) ==
        Machine{1, 7000});
}

TEST_CASE("missing or senseless files set no limit") {
  CHECK(container_with({}) == Machine{});
  CHECK(container_with({{"proc/self/cgroup", "junk\n\n1:cpu:x\n0::/"},
                        {"sys/fs/cgroup/cpux/cpu.cfs_quota_us", "-1\n"},
                        {"sys/fs/cgroup/cpu.max", "5 0\n"},
                        {"sys/fs/cgroup/memory.max", "99999999999999999999999\n"}}) == Machine{});
}
