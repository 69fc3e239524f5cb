#include "batch/puzzle_file.hpp"

#include "batch/bytes/text_input.hpp"
#include "batch/formats/detect.hpp"
#include "batch/messages.hpp"
#include "batch/run_notes.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

ReadOptions for_puzzles(ReadOptions options) {
  check_read_options(options);
  options.with_answers = false;
  return options;
}

}  // namespace

PuzzleFile::PuzzleFile(const AnswerFile& file, ReadOptions options, ReadHook hook)
    : name_(file.name),
      options_(for_puzzles(std::move(options))),
      rows_(in_file(name_, [&] { return file.open(options_, std::move(hook)); })) {}

std::optional<PuzzleRow> PuzzleFile::next() {
  while (const std::optional<RawRow> raw = in_file(name_, [this] { return rows_->next(); })) {
    if (!unpacker_) unpacker_.emplace(OpenFile{name_, *rows_}, options_, usage_);
    last_row_ = *raw;
    const RowFields& row = unpacker_->unpack(*raw);
    if (!row.is_filler) return puzzle_row(row, raw->line);
    filler_lines_.insert(raw->line);
  }
  return std::nullopt;
}

std::optional<Puzzle> PuzzleFile::next_puzzle() {
  std::optional<PuzzleRow> row = next();
  if (row && row->problem) throw InputError(*row->problem);
  return row ? std::move(row->puzzle) : std::nullopt;
}

const Record& PuzzleFile::record() {
  if (!parser_) parser_ = rows_->parser();
  return parser_->parse(last_row_);
}

PuzzleRow PuzzleFile::puzzle_row(const RowFields& row, std::uint64_t line) {
  if (!row.refusal) return PuzzleRow{.puzzle = row.puzzle};
  if (usage_.rows == 0 && ++bad_first_rows_ > kMostBadFirstRowsListed) return PuzzleRow{};
  return PuzzleRow{.problem = at_line(name_, line, row.refusal->why)};
}

std::vector<Message> PuzzleFile::notes() const {
  // The target also serves for what is dealt.
  ReadOptions options = options_;
  if (options.target_origin == TargetOrigin::option) options.target_origin = TargetOrigin::hand;
  std::vector<Message> notes =
      unused_options({usage_, {rows_->format()}, rows_->states_encoding()}, options);
  std::ranges::copy(rows_->notes(), std::back_inserter(notes));
  if (!filler_lines_.empty()) notes.emplace_back(RunNote::not_answers, listed_lines(filler_lines_));
  if (bad_first_rows_ > kMostBadFirstRowsListed) {
    notes.emplace_back(RunNote::rows_skipped, bad_first_rows_ - kMostBadFirstRowsListed);
  }
  const std::optional<Message> target = default_target_note(usage_, options_);
  if (target && rows_->format() != FileFormat::text) notes.push_back(*target);
  for (Message& note : notes) note = Message(Phrase::at_place, name_, note);
  return notes;
}

}  // namespace make24
