#include "batch/header.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "batch/csv.hpp"
#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

/// The 2 of `card2`, `Card 2` or `card_2`, where `stem` is `card`.
std::optional<unsigned> number_after(std::string_view stem, std::string_view key) {
  if (!equal_ignoring_case(key.substr(0, stem.size()), stem)) return std::nullopt;
  key.remove_prefix(std::min(key.find_first_not_of(" _-.", stem.size()), key.size()));
  unsigned number = 0;
  const auto [end, error] = std::from_chars(key.data(), key.data() + key.size(), number);
  if (error != std::errc() || end != key.data() + key.size()) return std::nullopt;
  return number;
}

std::vector<std::size_t> numbered_columns(std::string_view stem,
                                          std::span<const std::string> keys) {
  std::multimap<unsigned, std::size_t> by_number;
  for (std::size_t column = 0; column < keys.size(); ++column) {
    if (const auto number = number_after(stem, keys[column])) by_number.emplace(*number, column);
  }
  std::vector<std::size_t> columns;
  columns.reserve(by_number.size());
  for (const auto& [number, column] : by_number) columns.push_back(column);
  return columns;
}

/// Cells pasted from a web page have no-break spaces about them.
std::string tidy(std::string_view cell) {
  std::string key(cell);
  for (std::size_t at = 0; (at = key.find("\u00A0", at)) != std::string::npos;) {
    key.replace(at, 2, "  ");
  }
  return std::string(trim(key));
}

std::string find_problem(const Header& header, std::span<const FieldChoice> choices,
                         std::span<const std::string> keys, const ReadOptions& options) {
  for (const FieldIndex field : {kCards, kTarget, kAnswer}) {
    if (choices[field].ambiguous()) return choices[field].question(field);
  }
  if (header.columns[kCards] && !header.card_columns.empty()) {
    return "both " + quote(keys[*header.columns[kCards]]) + " and the columns from " +
           quote(keys[header.card_columns[0]]) +
           " on could hold the cards; say which with --cards-field ('card' for the columns)";
  }
  const auto missing = [&](FieldIndex field) {
    return describe_missing(field, options, "column", keys);
  };
  if (!header.has_cards() && !(options.cards && options.cards_field.empty()))
    return missing(kCards);
  if (!header.columns[kTarget] && !options.target_field.empty()) return missing(kTarget);
  if (!header.columns[kAnswer] && options.with_answers) return missing(kAnswer);
  return {};
}

}  // namespace

Header read_header(std::string_view line, char delimiter, const FieldNames& names,
                   const ReadOptions& options) {
  CsvCells cells;
  cells.split(line, delimiter);
  std::vector<std::string> keys;
  for (const std::string_view cell : cells.cells()) keys.push_back(tidy(cell));

  Header header{.delimiter = delimiter, .width = keys.size()};
  header.columns.resize(names.field_count());
  std::vector<FieldChoice> choices(names.field_count());
  for (std::size_t column = 0; column < keys.size(); ++column) {
    names.match(keys[column], [&](const FieldNames::Name& name) {
      if (name.rest.empty() && choices[name.field].offer(keys[column], name)) {
        header.columns[name.field] = column;
      }
    });
  }
  if (options.cards_field.empty()) {
    header.card_columns = numbered_columns("card", keys);
  } else if (!header.columns[kCards]) {
    header.card_columns = numbered_columns(options.cards_field, keys);
  }
  header.problem = find_problem(header, choices, keys, options);
  return header;
}

}  // namespace make24
