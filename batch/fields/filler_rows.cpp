#include "batch/fields/filler_rows.hpp"

#include <algorithm>

#include "batch/fields/names.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestRowLabel = 24;

bool names_total(std::string_view cell) {
  if (cell.ends_with(':')) cell.remove_suffix(1);
  if (cell.ends_with("：")) cell.remove_suffix(std::string_view("：").size());
  return is_listed(
      "total|totals|grand total|subtotal|sum|average|mean|class average|overall average|"
      "合计|总计|小计|总分|平均|平均分|正确率",
      lower_case(cell));
}

/// `12`, `3/5`, `60%` or `=SUM(B2:B9)`, and not `3 3 8 8` or `8*3`.
bool may_be_total(std::string_view cell) {
  if (cell.starts_with('=') && cell.size() > 1 && is_letter(cell[1])) return true;
  std::size_t numbers = 0;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    if (is_digit(cell[at]) && (at == 0 || !is_digit(cell[at - 1]))) ++numbers;
  }
  return numbers < 2 || (numbers == 2 && cell.find_first_of(".,/") != std::string_view::npos) ||
         (numbers == 2 && cell.find(" of ") != std::string_view::npos);
}

/// `(text)`, `[cards]`, `---` or `number`
bool is_unit(std::string_view cell) {
  if (cell.find_first_not_of("-:") == std::string_view::npos) return true;
  if (std::ranges::any_of(cell, is_digit)) return false;
  return (cell.starts_with('(') && cell.ends_with(')')) ||
         (cell.starts_with('[') && cell.ends_with(']')) ||
         (cell.starts_with("（") && cell.ends_with("）")) ||
         is_listed("unit|units|text|string|number|numbers|integer|expression|单位|文本",
                   lower_case(cell));
}

}  // namespace

bool is_filler_row(const Record& record) {
  const std::vector<FieldValue>& cells = record.values;
  if (cells.size() < 2) return false;
  if (std::ranges::equal(cells, record.names, {}, &FieldValue::written)) return true;
  const auto first = std::ranges::find_if_not(cells, &FieldValue::is_blank);
  if (first == cells.end()) return false;
  const std::string_view label = first->written();
  if (label.size() > kLongestRowLabel || is_digit(label[0])) return false;
  if (names_total(label))
    return std::ranges::all_of(first + 1, cells.end(), may_be_total, &FieldValue::written);
  // In the last column alone, `-` is somebody's answer.
  return first + 1 != cells.end() && std::ranges::all_of(cells, is_unit, &FieldValue::written);
}

}  // namespace make24
