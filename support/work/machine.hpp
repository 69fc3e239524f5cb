// How much of the machine this process may use.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>

#include "support/work/limits.hpp"

namespace make24 {

struct Machine {
  unsigned cores = kMostThreads;
  std::size_t memory = SIZE_MAX;  ///< bytes

  bool operator==(const Machine&) const = default;
};

/// The least that the hardware, the process's own limits and its container allow. The container's
/// files are read on the first call only.
Machine this_machine();

/// The CPU quota and the memory limit of Linux's control groups, version 1 or 2, as the files under
/// `root` give them. What nothing limits keeps its default.
Machine read_container(const std::string& root = "");

}  // namespace make24
