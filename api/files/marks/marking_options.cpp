#include "api/files/marks/marking_options.hpp"

#include <algorithm>

#include "batch/messages.hpp"
#include "classroom/marking/messages.hpp"
#include "classroom/worksheets/worksheet_code.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// Both a heading and a hand may hold an `=`, but a column's place cannot.
ColumnChoice read_choice(std::string_view text) {
  std::size_t equals = text.find('=');
  if (!to_integer<std::size_t>(text.substr(0, equals))) equals = text.rfind('=');
  if (equals == 0 || equals >= text.size() - 1) throw InputError(MarkingError::bad_choice, text);
  return {std::string(trim(text.substr(0, equals))), std::string(trim(text.substr(equals + 1)))};
}

}  // namespace

std::span<const Option> marking_options() {
  // clang-format off
  static constexpr auto kOptions = std::to_array<Option>({
      {"marks", "FILE", {"Write a grid of pupils and questions, as .xlsx or .csv",
                         "生成每人每题的成绩表，格式为 .xlsx 或 .csv"}},
      {"worksheet", "CODE", {"Take the hands and the rules from the worksheet with this code",
                             "采用这个代码的练习卷的手牌和规则"}},
      {"name-field", "FIELD", {"The column that holds the pupils' names",
                               "学生姓名所在的列"}},
      Option{"column", "N=WHAT", {"Say what a column holds: name, code, answer, skip, a hand, or a question such as Q2. It may be given again",
                                  "指明某一列的内容：name、code、answer、skip、一手牌，或 Q2 这样的题号。可以多次给出"}}.repeatable(),
      {"repeats", "WHICH", {"Which answer counts if a pupil gave several (default: last)",
                            "学生多次作答时以哪一次为准（默认 last）"}, kRepeatsNames},
  });
  // clang-format on
  return kOptions;
}

MarkingOptions read_marking_options(const NamedOptions& given, const ReadOptions& read) {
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
    if (name == "name-field") options.name_field = text;
    if (name == "worksheet") read_worksheet_code(options.worksheet = text);
    if (name == "column") options.columns.push_back(read_choice(text));
  }
  if (options.as_class && !(read.puzzle_pattern.empty() && read.answer_pattern.empty())) {
    throw InputError(MarkingError::not_for_class,
                     read.puzzle_pattern.empty() ? "answer-pattern" : "puzzle-pattern");
  }
  return options;
}

}  // namespace make24
