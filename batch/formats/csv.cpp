#include "batch/formats/csv.hpp"

#include <algorithm>

#include "batch/formats/csv_syntax.hpp"
#include "batch/formats/messages.hpp"
#include "batch/messages.hpp"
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
  CsvReader(TextInput input, CsvHeader header, CsvPreface preface, const ReadOptions& options)
      : TextFileReader(std::move(input), options),
        header_(std::move(header)),
        preface_(std::move(preface)),
        rows_(header_.delimiter) {}

  [[nodiscard]] std::unique_ptr<RecordParser> parser() const override {
    return std::make_unique<CsvParser>(header_);
  }
  [[nodiscard]] FileFormat format() const override { return FileFormat::csv; }
  [[nodiscard]] std::vector<Message> notes() const override { return preface_.notes; }
  [[nodiscard]] bool ready() const override {
    return taken_from_preface_ < preface_.rows.size() || TextFileReader::ready();
  }

 private:
  std::optional<RawRow> cut(TextInput& input) override {
    if (taken_from_preface_ < preface_.rows.size()) {
      const auto& [text, line] = preface_.rows[taken_from_preface_++];
      return RawRow{text, line};
    }
    const std::uint64_t line = input.line_number();
    const std::size_t length = input.inside_long_line() ? 0 : rows_.length_over_lines(input);
    if (length == 0) return TextFileReader::cut(input);
    return RawRow{input.take(length), line};
  }

  /// A row of empty cells. In a table of one column, `""` is how an empty answer is written.
  [[nodiscard]] bool is_filler(std::string_view text) const override {
    if (header_.names.size() == 1 && text[0] == '"' && options().with_answers) return false;
    const auto is_blank = [this](char c) {
      return is_space(c) || c == '"' || c == header_.delimiter;
    };
    if (!std::ranges::all_of(text, is_blank)) return false;
    CsvCells cells;
    return cells.split(text, header_.delimiter) &&
           std::ranges::all_of(cells.cells(), &std::string_view::empty);
  }

  CsvHeader header_;
  CsvPreface preface_;
  std::size_t taken_from_preface_ = 0;
  CsvRows rows_;
};

}  // namespace

CsvHeader read_csv_header(std::string_view line, char delimiter) {
  CsvCells cells;
  cells.split(line, delimiter);
  CsvHeader header{delimiter};
  for (const std::string_view cell : cells.cells()) header.names.push_back(tidy_name(cell));
  return header;
}

CsvPreface read_csv_preface(std::string_view text, char delimiter, const HeaderTest& test) {
  CsvPreface preface;
  std::vector<std::string> title;
  CsvCells cells;
  std::uint64_t line = 1;
  while (!text.empty()) {
    std::size_t end = end_over_lines(text, delimiter).value_or(std::string_view::npos);
    if (end == std::string_view::npos) end = std::min(text.find('\n'), text.size());
    const std::string_view row = text.substr(0, end);
    const bool whole = cells.split(row, delimiter);
    const bool blank = whole && std::ranges::all_of(cells.cells(), &std::string_view::empty);
    if (!blank && !is_remark(trim(row)) && !declared_delimiter(row)) {
      if (test.is_row(cells.cells())) {
        preface.rows.emplace_back(row, line);
      } else {
        title.push_back(std::to_string(line));
      }
    }
    line += 1 + std::ranges::count(row, '\n');
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  if (!title.empty()) preface.notes.emplace_back(TableNote::title, std::move(title), line);
  return preface;
}

std::optional<char> declared_delimiter(std::string_view line) {
  constexpr std::string_view kKey = "sep=";
  if (line.starts_with('"')) line.remove_prefix(1);
  if (!equal_ignoring_case(line.substr(0, kKey.size()), kKey)) return std::nullopt;
  line = line.substr(0, line.find_first_of("\r\n")).substr(kKey.size());
  if (line.empty()) return std::nullopt;
  // A spreadsheet that saves the line again adds empty cells.
  const bool alone =
      line.find_first_not_of(std::string("\",;\t ") + line[0]) == std::string_view::npos;
  if (!alone || line[0] == '"' || (line[0] & 0x80) != 0)
    throw InputError(TableNote::bad_delimiter, line);
  return line[0];
}

std::unique_ptr<RowReader> open_csv(TextInput input, CsvHeader header, CsvPreface preface,
                                    const ReadOptions& options) {
  return std::make_unique<CsvReader>(std::move(input), std::move(header), std::move(preface),
                                     options);
}

}  // namespace make24
