#include "api/files/results/writers.hpp"

#include <algorithm>

#include "api/wording/judgement_fields.hpp"
#include "support/text/printable.hpp"

namespace make24 {

std::vector<std::string> WriterOptions::kept_names() const {
  constexpr auto kRowFields =
      std::to_array<std::string_view>({"file", "line", "id", "sample", "disagrees"});
  constexpr auto kWorkingFields = std::to_array<std::string_view>(
      {"working", "equations", "false_equations", "first_solution"});
  std::vector<std::string> names;
  names.reserve(keep.size());
  for (const std::string& name : keep) {
    const bool taken = (trace && name == "steps") ||
                       (working && std::ranges::count(kWorkingFields, name) > 0) ||
                       std::ranges::count(kRowFields, name) > 0 ||
                       std::ranges::count(kJudgementFields, name, &JudgementField::name) > 0;
    names.push_back(taken ? "input_" + name : name);
  }
  return names;
}

bool WriterOptions::keeps(std::string_view name) const {
  return std::ranges::count(keep, name) > 0;
}

std::string file_and_sheet(std::string_view file, std::string_view sheet) {
  return sheet.empty() ? std::string(file) : std::string(file) + '[' + printable(sheet) + ']';
}

void append_place(std::string& out, std::string_view file, std::string_view sheet,
                  std::uint64_t line) {
  out += file_and_sheet(file, sheet);
  append_integer(out += ':', line);
}

}  // namespace make24
