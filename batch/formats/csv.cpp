#include "batch/formats/csv.hpp"

#include <algorithm>

#include "batch/formats/csv_syntax.hpp"
#include "batch/messages.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// Cells pasted from a web page have no-break spaces about them.
std::string tidy_name(std::string_view cell) {
  std::string name(cell);
  for (std::size_t at = 0; (at = name.find("\u00A0", at)) != std::string::npos;) {
    name.replace(at, 2, "  ");
  }
  return std::string(trim(name));
}

class CsvParser final : public RecordParser {
 public:
  CsvParser(const CsvHeader& header, const ReadOptions& options)
      : RecordParser(!options.encoding.empty()), header_(header) {}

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
  CsvReader(TextInput input, CsvHeader header, const ReadOptions& options)
      : TextFileReader(std::move(input), options),
        header_(std::move(header)),
        rows_(header_.delimiter) {}

  [[nodiscard]] std::unique_ptr<RecordParser> parser() const override {
    return std::make_unique<CsvParser>(header_, options());
  }
  [[nodiscard]] FileFormat format() const override { return FileFormat::csv; }

 private:
  std::optional<RawRow> cut(TextInput& input) override {
    const std::uint64_t line = input.line_number();
    const std::size_t length = input.inside_long_line() ? 0 : rows_.length_over_lines(input);
    if (length == 0) return TextFileReader::cut(input);
    return RawRow{input.take(length), line};
  }

  /// A row of empty cells.
  [[nodiscard]] bool is_filler(std::string_view text) const override {
    const auto is_blank = [this](char c) {
      return is_space(c) || c == '"' || c == header_.delimiter;
    };
    if (!std::ranges::all_of(text, is_blank)) return false;
    CsvCells cells;
    return cells.split(text, header_.delimiter) &&
           std::ranges::all_of(cells.cells(), &std::string_view::empty);
  }

  CsvHeader header_;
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

std::unique_ptr<RowReader> open_csv(TextInput input, CsvHeader header, const ReadOptions& options) {
  return std::make_unique<CsvReader>(std::move(input), std::move(header), options);
}

}  // namespace make24
