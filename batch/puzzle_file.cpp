#include "batch/puzzle_file.hpp"

namespace make24 {

PuzzleFile::PuzzleFile(const std::string& path, const Rational& target, ReadHook hook)
    : name_(display_name(path)),
      options_{.target = target, .with_answers = false},
      names_(options_),
      rows_(in_file(
          name_,
          [&] { return RowReader(open_file(path, std::move(hook)), path, names_, options_); })),
      parser_(rows_.layout(), names_, options_) {}

std::optional<PuzzleRow> PuzzleFile::next() {
  const std::optional<Line> row = in_file(name_, [this] { return rows_.next(); });
  if (!row) return std::nullopt;
  const Record& record = parser_.parse(*row);
  if (record.refusal) return PuzzleRow{row->number, std::nullopt, record.message};
  return PuzzleRow{row->number, record.puzzle, {}};
}

}  // namespace make24
