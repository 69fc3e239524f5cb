// The sheets of a workbook as tables, each under its own header.
#include <algorithm>

#include "batch/formats/header.hpp"
#include "batch/formats/messages.hpp"
#include "batch/formats/readers.hpp"
#include "batch/formats/xlsx/workbook.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

/// A sheet that has a header.
struct SheetTable {
  std::string name;
  std::uint32_t first_column = 0;  ///< those to its left are empty
  std::vector<std::string> names;
};

struct SheetTables {
  struct Row {
    std::size_t table;
    SheetRow content;
  };
  std::vector<SheetTable> tables;
  std::vector<Row> rows;
  std::vector<Message> notes;
};

std::vector<std::string_view> spread_out(const SheetRow& row, std::uint32_t first_column) {
  std::vector<std::string_view> texts(row.cells.back().column + 1 - first_column);
  for (const SheetCell& cell : row.cells) {
    texts[cell.column - first_column] = cell.formula.empty() ? cell.text : cell.formula;
  }
  return texts;
}

/// Finds the header of each sheet, and gathers the rows.
class SheetGatherer {
 public:
  explicit SheetGatherer(const ReadOptions& options) : options_(options), headers_(options) {}

  void add(Sheet sheet) {
    if (sheet.hidden) return pass_over(sheet, {Message(TableNote::sheet_hidden), -1});
    if (sheet.rows.empty()) return;
    SheetTable table{sheet.name, UINT32_MAX};
    for (const SheetRow& row : sheet.rows) {
      table.first_column = std::min(table.first_column, row.cells[0].column);
    }
    std::optional<FaultyHeader> nearest;
    for (std::size_t at = 0; at < std::min(sheet.rows.size(), kMostLinesToHeader); ++at) {
      const std::vector<SheetCell>& cells = sheet.rows[at].cells;
      table.names.assign(cells.back().column + 1 - table.first_column, {});
      budget_.count_cells(table.names.size() * kCostOfName);
      for (const SheetCell& cell : cells) {
        table.names[cell.column - table.first_column] = tidy_name(cell.text);
      }
      std::optional<FaultyHeader> fault = headers_.fault_of(table.names);
      if (!fault) return take_rows(std::move(table), sheet.rows, at);
      if (!nearest || fault->is_nearer_than(*nearest)) nearest = std::move(fault);
    }
    if (!unread_ && has_work(sheet))
      unread_ = {TableNote::sheet_unread, sheet.name, nearest->problem};
    pass_over(sheet, std::move(*nearest));
  }

  SheetTables finish() && {
    if (found_.tables.empty()) throw InputError(nearest_ ? nearest_->problem : FileError::no_rows);
    // A class often has a tab for its key, and its grid shows which pupils were read.
    if (unread_ && !is_class(found_.tables[0])) throw InputError(*unread_);
    if (found_.tables.size() > 1 || nearest_) {
      std::vector<std::string> names;
      for (const SheetTable& table : found_.tables) names.push_back(table.name);
      found_.notes.insert(found_.notes.begin(), {TableNote::sheets_read, std::move(names)});
    }
    return std::move(found_);
  }

 private:
  /// Trying a name as a header's takes as long as passing this many empty cells.
  static constexpr std::size_t kCostOfName = 16;

  static bool has_work(const Sheet& sheet) {
    return std::ranges::any_of(sheet.rows, [](const SheetRow& row) {
      return std::ranges::any_of(row.cells, is_hand_or_calculation, &SheetCell::text);
    });
  }

  [[nodiscard]] bool is_class(const SheetTable& table) const {
    const std::vector<std::string_view> names(table.names.begin(), table.names.end());
    return options_.accepts_header && options_.accepts_header(names);
  }

  void take_rows(SheetTable table, std::vector<SheetRow>& rows, std::size_t header) {
    budget_.count_cells(std::uint64_t{table.names.size()} * rows.size());
    std::vector<std::string> title;
    for (std::size_t at = 0; at < rows.size(); ++at) {
      // Cells to the right of the header are notes in the margin.
      const bool in_margin = rows[at].cells[0].column >= table.first_column + table.names.size();
      if (at < header && !headers_.is_row(spread_out(rows[at], table.first_column))) {
        title.push_back(std::to_string(rows[at].number));
      } else if (at != header && !in_margin) {
        found_.rows.push_back({found_.tables.size(), std::move(rows[at])});
      }
    }
    if (!title.empty()) {
      found_.notes.emplace_back(TableNote::in_sheet, table.name,
                                Message(TableNote::title, std::move(title), rows[header].number));
    }
    found_.tables.push_back(std::move(table));
  }

  void pass_over(const Sheet& sheet, FaultyHeader why) {
    found_.notes.emplace_back(TableNote::sheet_passed_over, sheet.name, why.problem);
    why.problem = {TableNote::in_sheet, sheet.name, std::move(why.problem)};
    if (!nearest_ || why.is_nearer_than(*nearest_)) nearest_ = std::move(why);
  }

  const ReadOptions& options_;
  HeaderTest headers_;
  WorkbookBudget budget_;
  SheetTables found_;
  std::optional<FaultyHeader> nearest_;
  std::optional<Message> unread_;  ///< of the first sheet whose rows would be lost
};

/// Unlike a stored number, such a `1.250` may mean 1250.
bool is_number_typed_as_text(const SheetCell& cell) {
  return cell.kind == SheetCell::Kind::text && cell.text.find('.') != std::string::npos &&
         cell.text.find_first_not_of("-0123456789.") == std::string::npos;
}

/// Where the texts have a decimal comma, the stored numbers must be spelled alike.
void use_decimal_comma(Sheet& sheet) {
  for (SheetRow& row : sheet.rows) {
    for (SheetCell& cell : row.cells) {
      if (cell.kind == SheetCell::Kind::number) std::ranges::replace(cell.text, '.', ',');
    }
  }
}

/// The text of a raw row is just its place among the rows, as they are all in memory.
class XlsxParser final : public RecordParser {
 public:
  explicit XlsxParser(const SheetTables& book) : book_(book) {}

 private:
  void fill(std::string_view place, Record& record) override {
    const SheetTables::Row& row = book_.rows.at(to_integer<std::size_t>(place).value_or(SIZE_MAX));
    const SheetTable& table = book_.tables[row.table];
    record.naming = Record::Naming::header;
    record.point_is_decimal = true;
    if (book_.tables.size() > 1) record.sheet = table.name;
    record.names.assign(table.names.begin(), table.names.end());
    record.values.assign(table.names.size(), FieldValue::of_text(""));
    record.formulas.clear();
    record.dates.clear();
    for (const SheetCell& cell : row.content.cells) {
      const std::size_t column = cell.column - table.first_column;
      if (column >= table.names.size()) break;
      record.values[column] = FieldValue::of_text(cell.text);
      if (!cell.formula.empty()) record.formulas.emplace_back(column, cell.formula);
      if (cell.kind == SheetCell::Kind::date) record.dates.push_back(column);
      if (is_number_typed_as_text(cell)) record.point_is_decimal = false;
    }
  }

  const SheetTables& book_;
};

class XlsxReader final : public RowReader {
 public:
  explicit XlsxReader(SheetTables book) : book_(std::move(book)) {}

  std::optional<RawRow> next() override {
    if (next_ == book_.rows.size()) return std::nullopt;
    place_ = std::to_string(next_);
    return RawRow{place_, book_.rows[next_++].content.number};
  }
  [[nodiscard]] bool ready() const override { return true; }
  [[nodiscard]] std::unique_ptr<RecordParser> parser() const override {
    return std::make_unique<XlsxParser>(book_);
  }
  [[nodiscard]] FileFormat format() const override { return FileFormat::csv; }
  [[nodiscard]] bool has_sheets() const override { return book_.tables.size() > 1; }
  [[nodiscard]] std::vector<Message> notes() const override { return book_.notes; }

 private:
  SheetTables book_;
  std::size_t next_ = 0;
  std::string place_;
};

/// A zip file lists its members at its end, so all of it must have come.
std::vector<ZipMember> read_parts(TextInput input) {
  while (input.fill()) {
    if (input.view().size() > kMostWorkbookBytes) {
      throw InputError(WorkbookError::too_large, kMostWorkbookBytes >> 20U);
    }
  }
  return unzip_xml(input.view(), kMostWorkbookBytes);
}

}  // namespace

std::unique_ptr<RowReader> open_xlsx(TextInput input, const ReadOptions& options) {
  std::vector<Sheet> sheets = read_workbook(read_parts(std::move(input)));
  SheetGatherer gatherer(options);
  for (Sheet& sheet : sheets) {
    if (options.decimal_mark == DecimalMark::comma) use_decimal_comma(sheet);
    gatherer.add(std::move(sheet));
  }
  return std::make_unique<XlsxReader>(std::move(gatherer).finish());
}

}  // namespace make24
