#include "api/files/marks/marking_options.hpp"

#include <algorithm>

#include "batch/messages.hpp"
#include "classroom/worksheets/worksheet_code.hpp"
#include "support/text/input_error.hpp"

namespace make24 {

std::span<const Option> marking_options() {
  static constexpr auto kOptions = std::to_array<Option>({
      {"marks", "FILE", "Write a grid of pupils and questions, as .xlsx or .csv"},
      {"worksheet", "CODE", "Take the hands and the rules from the worksheet with this code"},
      {"name-field", "FIELD", "The column that holds the pupils' names"},
      {"repeats", "WHICH", "Which answer counts if a pupil gave several (default: last)",
       kRepeatsNames},
  });
  return kOptions;
}

MarkingOptions read_marking_options(const NamedOptions& given, ReadOptions& read) {
  MarkingOptions options;
  const std::span<const Option> known = marking_options();
  for (auto [name, text] : given) {
    std::ranges::replace(name, '_', '-');
    if (std::ranges::count(known, name, &Option::name) == 0) continue;
    options.as_class = true;
    if (name == "repeats") {
      options.repeats = OptionValue{name, text}.choice<Repeats>(kRepeatsNames);
      continue;
    }
    if (text.empty()) throw InputError(FileOptionError::empty_name, name);
    if (name == "marks") options.marks_path = text;
    if (name == "name-field") read.name_field = text;
    if (name == "worksheet") read_worksheet_code(read.worksheet = text);
  }
  return options;
}

}  // namespace make24
