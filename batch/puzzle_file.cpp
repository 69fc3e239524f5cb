#include "batch/puzzle_file.hpp"

#include "batch/bytes/text_input.hpp"
#include "batch/formats/detect.hpp"

namespace make24 {

PuzzleFile::PuzzleFile(const std::string& path, const Rational& target, ReadHook hook)
    : name_(display_name(path)),
      options_{.target = target, .with_answers = false},
      rows_(in_file(name_,
                    [&] { return open_rows(open_file(path, std::move(hook)), path, options_); })),
      fields_(options_, usage_) {}

std::optional<PuzzleRow> PuzzleFile::next() {
  const std::optional<RawRow> raw = in_file(name_, [this] { return rows_->next(); });
  if (!raw) return std::nullopt;
  if (!parser_) parser_ = rows_->parser();
  const RowFields& row = fields_.read(parser_->parse(*raw));
  if (!row.refusal) return PuzzleRow{row.puzzle};
  return PuzzleRow{.problem = Message(Phrase::at_place, name_ + ':' + std::to_string(raw->line),
                                      row.refusal->why)};
}

}  // namespace make24
