#include "batch/fields/sheet_cells.hpp"

#include <algorithm>

#include "batch/fields/names.hpp"
#include "batch/formats/messages.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestShortDate = 10;

/// `3-Aug`, `Aug-03` or `8月3日`, which is all that a CSV file keeps of such a cell.
bool is_short_date(std::string_view text) {
  if (text.size() > kLongestShortDate) return false;
  std::string shape;  // with one 0 for each number
  for (const char c : text) {
    if (!is_digit(c) || !shape.ends_with('0')) shape += is_digit(c) ? '0' : to_lower(c);
  }
  if (shape == "0月0日") return true;
  if (shape.size() != 5 || !(shape.starts_with("0-") || shape.ends_with("-0"))) return false;
  return is_listed("jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec",
                   shape.substr(shape[0] == '0' ? 2 : 0, 3));
}

}  // namespace

void refuse_date(const Record& record, std::size_t column) {
  const FieldValue& value = record.values[column];
  if (!value.is_plain()) return;
  const std::string_view text = value.written();
  if (std::ranges::binary_search(record.dates, column) || is_short_date(text)) {
    throw InputError(WorkbookError::became_date, text);
  }
}

FieldValue typed_answer(const Record& record, std::size_t column) {
  const auto formula = std::ranges::lower_bound(record.formulas, column, {},
                                                [](const auto& each) { return each.first; });
  if (formula != record.formulas.end() && formula->first == column) {
    return FieldValue::of_text(formula->second);
  }
  refuse_date(record, column);
  return record.values[column];
}

}  // namespace make24
