#include "classroom/marking/class_file.hpp"

#include <algorithm>

#include "batch/fields/filler_rows.hpp"
#include "classroom/marking/messages.hpp"
#include "classroom/marking/typed_text.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

[[noreturn]] void refuse_large_class() {
  throw InputError(MarkingError::too_large, kMostClassCells, kMostClassColumns,
                   kMostClassMegabytes);
}

/// 问卷星 writes `(空)` or `(跳过)` where nothing was, Moodle `-`, and Microsoft Forms `anonymous`.
bool stands_for_nothing(std::string_view cell) {
  return is_phrase(cell, {"(空)", "(跳过)", "-", "anonymous"});
}

}  // namespace

bool ClassRow::has(std::size_t column) const {
  return column < record.values.size() && record.values[column].exists();
}

std::string ClassRow::text(std::size_t column) const {
  if (!has(column)) return {};
  std::string storage;
  std::string cell = tidied(record.values[column].text(storage));
  return stands_for_nothing(cell) ? "" : cell;
}

std::string ClassRow::typed(std::size_t column) const {
  for (const auto& [place, formula] : record.formulas) {
    if (place == column) return tidied(formula);
  }
  return text(column);
}

void ClassFile::add(const Record& record, std::uint64_t line) {
  if (!std::ranges::equal(record.names, names_)) place_columns(record.names);
  cells_ += std::max<std::size_t>(headings_.size(), 1);
  if (cells_ > kMostClassCells) refuse_large_class();
  if (record.naming >= Record::Naming::header && is_filler_row(record)) {
    filler_lines_.insert(line);
    return;
  }

  Record& copy = rows_.emplace_back(ClassRow{.line = line}).record;
  copy.point_is_decimal = record.point_is_decimal;
  copy.refusal = record.refusal;
  copy.sheet = keep(record.sheet);
  copy.values.resize(headings_.size());
  for (std::size_t at = 0; at < std::min(record.values.size(), places_.size()); ++at) {
    const FieldValue& value = record.values[at];
    const std::string_view kept = keep(value.written());
    copy.values[places_[at]] =
        value.json().empty() ? FieldValue::of_text(kept) : FieldValue::of_json(kept);
  }
  for (const auto& [at, text] : record.formulas)
    copy.formulas.emplace_back(places_[at], keep(text));
  for (const std::size_t at : record.dates) copy.dates.push_back(places_[at]);
  std::ranges::sort(copy.formulas);
  std::ranges::sort(copy.dates);
}

/// A heading that a record has twice is two columns.
void ClassFile::place_columns(const std::vector<std::string_view>& names) {
  names_.assign(names.begin(), names.end());
  places_.clear();
  std::unordered_map<std::string_view, std::size_t> times;
  for (const std::string& name : names_) {
    std::vector<std::size_t>& columns = columns_by_heading_[name];
    const std::size_t earlier = times[name]++;
    if (earlier == columns.size()) {
      columns.push_back(headings_.size());
      headings_.emplace_back(keep(name));
      if (headings_.size() > kMostClassColumns) refuse_large_class();
    }
    places_.push_back(columns[earlier]);
  }
}

std::string_view ClassFile::keep(std::string_view text) {
  if (text.empty()) return "";
  bytes_ += text.size();
  if (bytes_ > kMostClassMegabytes << 20U) refuse_large_class();
  return texts_.add() = text;
}

}  // namespace make24
