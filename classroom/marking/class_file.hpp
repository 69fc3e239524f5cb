// A class's file as one table in memory. A later row may replace an earlier one, and what a column
// holds shows only in all of its cells, so nothing is judged before the last row has come.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "batch/fields/record.hpp"

namespace make24 {

inline constexpr std::size_t kMostClassCells = 1'000'000;
inline constexpr std::size_t kMostClassMegabytes = 64;
inline constexpr std::size_t kMostClassColumns = 2000;

struct ClassRow {
  std::uint64_t line;
  /// It has no names. Its values stand by the table's columns, and may end before they do.
  Record record;

  /// Whether the row's own tab has this column.
  [[nodiscard]] bool has(std::size_t column) const;
  /// Tidied. It is empty if the row has no such cell, or if the cell stands for nothing.
  [[nodiscard]] std::string text(std::size_t column) const;
  /// The same, but a formula is given in place of its value.
  [[nodiscard]] std::string typed(std::size_t column) const;
};

/// The tabs of a workbook, and rows of JSON, share the columns whose headings are the same.
class ClassFile {
 public:
  /// Throws InputError once the file is past a limit.
  void add(const Record& record, std::uint64_t line);

  [[nodiscard]] const std::vector<std::string>& headings() const { return headings_; }
  [[nodiscard]] const std::vector<ClassRow>& rows() const { return rows_; }
  /// Those of the rows of totals or units, which are left out.
  [[nodiscard]] const std::set<std::uint64_t>& filler_lines() const { return filler_lines_; }

 private:
  void place_columns(const std::vector<std::string_view>& names);
  std::string_view keep(std::string_view text);

  std::vector<std::string> headings_;
  std::vector<ClassRow> rows_;
  std::set<std::uint64_t> filler_lines_;
  Scratch texts_;
  std::size_t cells_ = 0;
  std::size_t bytes_ = 0;

  std::unordered_map<std::string, std::vector<std::size_t>> columns_by_heading_;
  // The names of the last record, and the column of each.
  std::vector<std::string> names_;
  std::vector<std::size_t> places_;
};

}  // namespace make24
