// How a class's table is marked.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace make24 {

/// Which counts, of a pupil's answers to one question.
enum class Repeats : std::uint8_t { last, first };
inline constexpr auto kRepeatsNames = std::to_array<std::string_view>({"last", "first"});

struct MarkingOptions {
  bool as_class = false;  ///< take any file for a class's, and not only a form's export
  Repeats repeats = Repeats::last;
  std::string marks_path;
};

}  // namespace make24
