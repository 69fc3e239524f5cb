// Lines of text.
#include <algorithm>

#include "batch/fields/spelling.hpp"
#include "batch/formats/csv.hpp"
#include "batch/formats/csv_syntax.hpp"
#include "batch/formats/messages.hpp"
#include "batch/formats/readers.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "grammar/parse.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// One card is not enough: `1:` and `A:` number the answers of a list.
bool is_puzzle(std::string_view text, const Game& game) {
  const std::string_view cards = trim(before_arrow(text));
  if (game.of_digits && cards.size() == game.size && std::ranges::all_of(cards, is_digit))
    return true;
  const Parsed<Hand> hand = parse_hand(cards);
  return !hand.error && hand.value.size() > 1;
}

struct TextRow {
  std::optional<std::string_view> puzzle;
  std::optional<std::string_view> answer;
};

TextRow split_text_row(std::string_view line, const ReadOptions& options) {
  constexpr std::string_view kWideColon = "：";
  line = trim(line.substr(0, line.find('#')));
  const std::size_t narrow = line.find(':');
  const std::size_t colon = std::min(narrow, line.substr(0, narrow).find(kWideColon));
  if (colon == std::string_view::npos) {
    return options.with_answers ? TextRow{.answer = line} : TextRow{.puzzle = line};
  }
  const std::string_view puzzle = trim(line.substr(0, colon));
  if (options.cards && !is_puzzle(puzzle, options.game)) return {.answer = line};
  return {puzzle, trim(line.substr(colon + (colon == narrow ? 1 : kWideColon.size())))};
}

bool is_table_header(std::string_view line, const ReadOptions& options) {
  CsvCells cells;
  return std::ranges::any_of(kUsualDelimiters, [&](char delimiter) {
    if (!cells.split(line, delimiter) || cells.cells().size() < 2) return false;
    const std::vector<std::string> names(cells.cells().begin(), cells.cells().end());
    return !HeaderTest(options).fault_of(names);
  });
}

class TextParser final : public RecordParser {
 public:
  explicit TextParser(const ReadOptions& options) : options_(options) {}

 private:
  void fill(std::string_view row, Record& record) override {
    // A pattern finds the puzzle in the same text as the answer.
    const auto [puzzle, answer] =
        options_.puzzle_pattern.empty() ? split_text_row(row, options_) : TextRow{row, row};
    if (!puzzle && !options_.cards) throw InputError(RowError::no_hand);
    record.naming = Record::Naming::none;
    record.values.push_back(puzzle ? FieldValue::of_text(*puzzle) : FieldValue());
    record.values.push_back(answer ? FieldValue::of_text(without_formula_marks(*answer))
                                   : FieldValue());
  }

  const ReadOptions& options_;
};

class TextReader final : public TextFileReader {
 public:
  using TextFileReader::TextFileReader;

  [[nodiscard]] std::unique_ptr<RecordParser> parser() const override {
    return std::make_unique<TextParser>(options());
  }
  [[nodiscard]] FileFormat format() const override { return FileFormat::text; }

 private:
  [[nodiscard]] bool is_filler(std::string_view text) const override { return text[0] == '#'; }

  /// Where any line is an answer, the first had to be judged at once. If it turns out to have been
  /// a title or a damaged row, a table or JSON below it must not be scored as answers too.
  std::optional<RawRow> cut(TextInput& input) override {
    const std::optional<RawRow> row = TextFileReader::cut(input);
    if (row && row->line <= kMostLinesToHeader && options().format == FileFormat::automatic &&
        takes_bare_lines(options())) {
      if (is_table_header(row->text, options()))
        throw InputError(FileError::two_formats, row->line, "csv");
      if (row->text.starts_with("{\"") && !find_json_error(row->text))
        throw InputError(FileError::two_formats, row->line, "jsonl");
    }
    return row;
  }
};

}  // namespace

std::unique_ptr<RowReader> open_text(TextInput input, const ReadOptions& options) {
  return std::make_unique<TextReader>(std::move(input), options);
}

bool takes_bare_lines(const ReadOptions& options) {
  return options.cards || !options.puzzle_pattern.empty();
}

bool starts_with_puzzle(std::string_view line, const ReadOptions& options) {
  const TextRow row = split_text_row(line, options);
  return row.puzzle && is_puzzle(*row.puzzle, options.game);
}

}  // namespace make24
