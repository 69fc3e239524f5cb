#include "batch/formats/csv.hpp"

#include <algorithm>

#include "batch/formats/csv_syntax.hpp"
#include "batch/formats/messages.hpp"
#include "grammar/limits.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

class CsvParser final : public RecordParser {
 public:
  explicit CsvParser(const CsvHeader& header) : header_(header) {}

 private:
  void fill(std::string_view row, Record& record) override {
    const std::size_t width = header_.names.size();
    record.naming = Record::Naming::header;
    record.point_is_decimal = header_.delimiter == ',';
    if (record.names.empty()) record.names.assign(header_.names.begin(), header_.names.end());
    if (!cells_.split(row, header_.delimiter)) throw InputError(RowError::unclosed_quote);
    for (std::size_t column = 0; column < width; ++column) {
      record.values.push_back(FieldValue::of_text(cells_.at(column)));
    }
    for (std::size_t column = width; column < cells_.cells().size(); ++column) {
      if (cells_.at(column).empty()) continue;
      throw InputError(RowError::too_many_cells, width, std::string(1, header_.delimiter));
    }
  }

  const CsvHeader& header_;
  CsvCells cells_;
};

class CsvReader final : public TextFileReader {
 public:
  CsvReader(TextInput text, CsvHeader header, const ReadOptions& options)
      : TextFileReader(std::move(text), options),
        header_(std::move(header)),
        rows_(header_.delimiter) {
    take_preface(input());
  }

  [[nodiscard]] std::unique_ptr<RecordParser> parser() const override {
    return std::make_unique<CsvParser>(header_);
  }
  [[nodiscard]] FileFormat format() const override { return FileFormat::csv; }
  [[nodiscard]] std::vector<Message> notes() const override { return notes_; }
  [[nodiscard]] bool ready() const override {
    return given_from_above_ < rows_above_.size() || TextFileReader::ready();
  }

 private:
  /// Takes the header, and what stands above it: a title, or rows that sorting has moved there.
  void take_preface(TextInput& input) {
    HeaderTest test(options());
    test.fault_of(header_.names);
    std::vector<std::string> title;
    CsvCells cells;
    for (std::size_t left = header_.begin; left > 0;) {
      const std::uint64_t line = input.line_number();
      const std::size_t length = std::min(rows_.row_end(input) + 1, left);
      const std::string_view row = input.take(length).substr(0, length - 1);
      left -= length;
      const bool blank = cells.split(row, header_.delimiter) && cells.are_empty();
      if (blank || is_remark(trim(row)) || declared_delimiter(row)) continue;
      if (test.is_row(cells.cells())) {
        rows_above_.emplace_back(row, line);
      } else {
        title.push_back(std::to_string(line));
      }
    }
    if (!title.empty())
      notes_.emplace_back(TableNote::title, std::move(title), input.line_number());
    input.take(header_.end + 1 - header_.begin);
  }

  std::optional<RawRow> cut(TextInput& input) override {
    if (given_from_above_ < rows_above_.size()) {
      const auto& [text, line] = rows_above_[given_from_above_++];
      return RawRow{text, line};
    }
    const std::uint64_t line = input.line_number();
    const std::size_t end = input.inside_long_line() ? 0 : rows_.row_end(input);
    if (end == 0 || end == input.line_end(0)) return TextFileReader::cut(input);
    return RawRow{input.take(end + 1).substr(0, end), line};
  }

  /// A row of empty cells. In a table of one column, `""` is how an empty answer is written.
  [[nodiscard]] bool is_filler(std::string_view text) const override {
    if (header_.names.size() == 1 && text[0] == '"' && options().with_answers) return false;
    const auto is_blank = [this](char c) {
      return is_space(c) || c == '"' || c == header_.delimiter;
    };
    if (!std::ranges::all_of(text, is_blank)) return false;
    CsvCells cells;
    return cells.split(text, header_.delimiter) && cells.are_empty();
  }

  CsvHeader header_;
  CsvRows rows_;
  std::vector<std::pair<std::string, std::uint64_t>> rows_above_;  ///< with their lines
  std::size_t given_from_above_ = 0;
  std::vector<Message> notes_;
};

enum class RowFit : std::uint8_t { no_row, not_split, split, same_width };

RowFit fit_of_first_row(const CsvHeader& header, TextInput& input) {
  CsvRows rows(header.delimiter);
  CsvCells cells;
  for (std::size_t end = header.end; end < std::min(input.view().size(), kMaxRowBytes);) {
    const std::size_t begin = end + 1;
    end = rows.row_end(input, begin);
    cells.split(input.view().substr(begin, end - begin), header.delimiter);
    if (cells.are_empty()) continue;
    if (cells.cells().size() == header.names.size()) return RowFit::same_width;
    return cells.cells().size() > 1 ? RowFit::split : RowFit::not_split;
  }
  return RowFit::no_row;
}

}  // namespace

CsvHeader read_csv_header(TextInput& input, std::size_t begin, char delimiter) {
  CsvHeader header{delimiter, {}, begin, CsvRows(delimiter).row_end(input, begin)};
  CsvCells cells;
  cells.split(input.view().substr(begin, header.end - begin), delimiter);
  for (const std::string_view cell : cells.cells()) header.names.push_back(tidy_name(cell));
  return header;
}

CsvHeader choose_delimiter(std::vector<CsvHeader> readings, TextInput& input) {
  if (readings.size() == 1) return std::move(readings[0]);
  std::vector<RowFit> fits;
  for (const CsvHeader& header : readings) fits.push_back(fit_of_first_row(header, input));
  const auto best = std::ranges::max_element(fits);
  const auto rival = std::find(best + 1, fits.end(), *best);
  if (rival != fits.end() && *best != RowFit::no_row) {
    const auto name = [&](auto fit) {
      const char delimiter = readings[fit - fits.begin()].delimiter;
      return delimiter == '\t' ? "tab" : std::string(1, delimiter);
    };
    throw InputError(TableNote::two_delimiters, name(best), name(rival));
  }
  return std::move(readings[best - fits.begin()]);
}

std::optional<char> declared_delimiter(std::string_view line) {
  constexpr std::string_view kKey = "sep=";
  if (line.starts_with('"')) line.remove_prefix(1);
  if (!equal_ignoring_case(line.substr(0, kKey.size()), kKey)) return std::nullopt;
  line.remove_prefix(kKey.size());
  if (line.empty()) return std::nullopt;
  // A spreadsheet that saves the line again adds empty cells.
  const bool alone =
      line.find_first_not_of(std::string("\",;\t ") + line[0]) == std::string_view::npos;
  if (!alone || line[0] == '"' || (line[0] & 0x80) != 0)
    throw InputError(TableNote::bad_delimiter, line);
  return line[0];
}

std::unique_ptr<RowReader> open_csv(TextInput input, CsvHeader header, const ReadOptions& options) {
  return std::make_unique<CsvReader>(std::move(input), std::move(header), options);
}

}  // namespace make24
