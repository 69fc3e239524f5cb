// How a class's table is marked.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace make24 {

/// Which counts, of a pupil's answers to one question.
enum class Repeats : std::uint8_t { last, first };
inline constexpr auto kRepeatsNames = std::to_array<std::string_view>({"last", "first"});

/// What the teacher says that a column holds.
struct ColumnChoice {
  std::string column;  ///< its place from 1, or else its heading
  std::string role;    ///< one of `kColumnRoleNames`, or a question: `Q2`, `4 7 8 8`, `2 5 -> 10`
};

struct MarkingOptions {
  bool as_class = false;  ///< take any file for a class's, and not only a form's export
  Repeats repeats = Repeats::last;
  std::string marks_path;
  std::string worksheet;  ///< the code for rows that have none, or empty
  std::string name_field;
  std::vector<ColumnChoice> columns;
  /// In place of the codes that pupils typed, by the place of the row from 0.
  std::map<std::size_t, std::string> codes;
};

}  // namespace make24
