#include "batch/formats/xlsx/sheet.hpp"

#include <algorithm>
#include <map>

#include "batch/formats/messages.hpp"
#include "batch/formats/xlsx/address.hpp"
#include "batch/formats/xlsx/cell_text.hpp"
#include "batch/formats/xlsx/formula.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t kMostSpannedCells = 20'000'000;

class SheetParser {
 public:
  SheetParser(const ZipMember& part, SheetContext& context) : part_(part), context_(context) {}

  std::vector<SheetRow> parse() && {
    for_each_element(part_, {"row", "mergeCell"}, [this](const XmlElement& element) {
      if (element.name == "row") return add_row(element);
      const std::string_view range = element.attribute("ref");
      const auto first = CellAddress::parse(range.substr(0, range.find(':')));
      const auto last = CellAddress::parse(range.substr(range.find(':') + 1));
      if (first && last) fill_down(*first, last->row);
    });
    finish_formulas();
    return std::move(rows_);
  }

 private:
  struct SharedFormula {
    std::string text;
    CellAddress origin;
  };

  void require(bool sound) const {
    if (!sound) throw InputError(WorkbookError::damaged_part, part_.name);
  }

  /// A row or a cell that does not give its place follows the one before.
  void add_row(const XmlElement& element) {
    const std::string_view stated = element.attribute("r");
    const std::uint64_t number =
        stated.empty() ? last_row_ + 1 : to_integer<std::uint64_t>(stated).value_or(0);
    require(number > last_row_ && number <= kMostSheetRows);
    last_row_ = number;

    SheetRow row{static_cast<std::uint32_t>(number)};
    std::uint32_t next_column = 0;
    for (const XmlElement& each : element.children) {
      if (each.name != "c") continue;
      const std::string_view name = each.attribute("r");
      const std::optional<CellAddress> place =
          name.empty() ? CellAddress{number, next_column} : CellAddress::parse(name);
      require(place && place->column >= next_column && place->column < kMostSheetColumns);
      next_column = place->column + 1;
      SheetCell cell = read_cell(each, {number, place->column});
      context_.budget.count_text(cell.text.size() + cell.formula.size());
      if (!cell.text.empty() || !cell.formula.empty()) row.cells.push_back(std::move(cell));
    }
    row.cells.shrink_to_fit();
    if (!row.cells.empty()) rows_.push_back(std::move(row));
  }

  SheetCell read_cell(const XmlElement& element, CellAddress place) {
    SheetCell cell{place.column};
    const std::string_view type = element.attribute("t");
    const std::string& stored = element.child("v").text;
    if (type == "inlineStr" && element.child("is")) {
      cell.text = trim(rich_text(element.child("is")));
    } else if (type == "s" && !stored.empty()) {
      const std::size_t index = to_integer<std::size_t>(trim(stored)).value_or(SIZE_MAX);
      require(index < context_.strings.size());
      cell.text = context_.strings[index];
    } else if (type == "b" && !stored.empty()) {
      cell.text = stored == "0" ? "FALSE" : "TRUE";
    } else if (type == "d") {
      cell.kind = SheetCell::Kind::date;
      cell.text = stored.substr(0, stored.find("T00:00:00"));
      std::ranges::replace(cell.text, 'T', ' ');
    } else if (type.empty() || type == "n") {
      read_number(trim(stored), element.attribute("s"), cell);
    } else {
      cell.text = trim(without_hex_escapes(stored));
    }
    // A formula that gives a text, such as a link to another cell, stands for that text.
    const std::string formula = read_formula(element.child("f"), place);
    const bool gives_text = (type == "str" || type == "s") && element.child("v");
    if (!formula.empty() && !gives_text) cell.formula = '=' + formula;
    return cell;
  }

  void read_number(std::string_view stored, std::string_view style_name, SheetCell& cell) const {
    const std::size_t style = to_integer<std::size_t>(style_name).value_or(0);
    const bool as_date = style < context_.date_styles.size() && context_.date_styles[style];
    std::optional<std::string> date =
        as_date ? date_text(stored, context_.dates_from_1904) : std::nullopt;
    cell.kind = date ? SheetCell::Kind::date : SheetCell::Kind::number;
    cell.text = date ? std::move(*date) : typed_number(stored);
  }

  /// Of the cells that share a formula, only the first holds its text.
  std::string read_formula(const XmlElement& element, CellAddress place) {
    std::string text = without_hex_escapes(element.text);
    if (element.attribute("t") != "shared") return text;
    const std::string key(element.attribute("si"));
    if (!text.empty()) {
      shared_[key] = {text, place};
      return text;
    }
    const auto first = shared_.find(key);
    require(first != shared_.end());
    context_.budget.count_text(first->second.text.size());
    return moved_formula(first->second.text, first->second.origin, place);
  }

  [[nodiscard]] const SheetCell* cell_at(CellAddress place) const {
    const auto row = std::ranges::lower_bound(rows_, place.row, {}, &SheetRow::number);
    if (row == rows_.end() || row->number != place.row) return nullptr;
    const auto cell = std::ranges::lower_bound(row->cells, place.column, {}, &SheetCell::column);
    return cell == row->cells.end() || cell->column != place.column ? nullptr : &*cell;
  }

  /// As where a pupil's name stands beside all of their answers.
  void fill_down(CellAddress top, std::uint64_t last_row) {
    const SheetCell* const cell = cell_at(top);
    if (cell == nullptr) return;
    auto row = std::ranges::upper_bound(rows_, top.row, {}, &SheetRow::number);
    for (; row != rows_.end() && row->number <= last_row; ++row) {
      context_.budget.count_cells(row->cells.size());
      context_.budget.count_text(sizeof(SheetCell) + cell->text.size() + cell->formula.size());
      const auto place = std::ranges::lower_bound(row->cells, top.column, {}, &SheetCell::column);
      if (place == row->cells.end() || place->column != top.column) row->cells.insert(place, *cell);
    }
  }

  void finish_formulas() {
    const auto number_in = [this](CellAddress place) -> std::optional<std::string_view> {
      const SheetCell* const cell = cell_at(place);
      if (cell == nullptr || cell->kind != SheetCell::Kind::number || !cell->formula.empty()) {
        return std::nullopt;
      }
      context_.budget.count_text(cell->text.size());
      return cell->text;
    };
    for (SheetRow& row : rows_) {
      for (SheetCell& cell : row.cells) {
        if (cell.formula.empty()) continue;
        cell.formula = with_numbers(cell.formula, number_in);
        if (cell.text.empty()) cell.text = cell.formula;
      }
    }
  }

  const ZipMember& part_;
  SheetContext& context_;
  std::vector<SheetRow> rows_;
  std::uint64_t last_row_ = 0;
  std::map<std::string, SharedFormula> shared_;
};

}  // namespace

void WorkbookBudget::count_text(std::size_t bytes) {
  bytes_ += bytes;
  if (bytes_ > kMostWorkbookBytes)
    throw InputError(WorkbookError::too_large, kMostWorkbookBytes >> 20U);
}

void WorkbookBudget::count_cells(std::uint64_t cells) {
  cells_ += cells;
  if (cells_ > kMostSpannedCells)
    throw InputError(WorkbookError::too_many_cells, kMostSpannedCells);
}

std::vector<SheetRow> read_sheet(const ZipMember& part, SheetContext& context) {
  return SheetParser(part, context).parse();
}

}  // namespace make24
