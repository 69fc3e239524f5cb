// What long work may use, and the one hook through which it is watched and stopped.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <limits>

namespace make24 {

/// Why work ended early.
enum class Stop : std::uint8_t { none, interrupted, timeout, memory, effort };

/// Such a stop ends all the work. The others may end one puzzle and spare the next.
constexpr bool is_from_hook(Stop stop) {
  return stop == Stop::interrupted || stop == Stop::timeout;
}

enum class Activity : std::uint8_t { searching, filling_tables, counting, dealing, verifying };

struct Progress {
  std::uint64_t done = 0;
  std::uint64_t total = 0;  ///< zero if unknown
  Activity doing = Activity::searching;
};

/// Called many times a second, and only on the thread that asked for the work. Any answer but
/// `Stop::none` ends the work.
using Hook = std::function<Stop(const Progress&)>;

inline constexpr unsigned kMostThreads = 1024;

struct Limits {
  unsigned threads = 1;
  std::size_t memory = std::size_t{1} << 30U;  ///< bytes of tables and solutions
  /// Steps of search, each about one table look-up. On one thread, work under this limit ends the
  /// same way on every machine, however busy it is.
  std::uint64_t effort = std::numeric_limits<std::uint64_t>::max();
  Hook hook;

  /// Every core that this process may use, and a safe share of its memory. See machine.hpp.
  static Limits of_this_machine();
};

}  // namespace make24
