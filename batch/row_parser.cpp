#include "batch/row_parser.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/json_text.hpp"
#include "batch/number_text.hpp"
#include "batch/puzzle_values.hpp"
#include "batch/text_row.hpp"
#include "report/say.hpp"
#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

/// Follows a dotted path of names and of positions from 0. Returns nothing if it leads nowhere.
std::string_view follow(std::string_view json, std::string_view path) {
  if (path.empty()) return json;
  std::string_view found;
  std::string storage;
  std::size_t position = 0;
  for_each_item(json, [&](std::string_view name, std::string_view value) {
    const std::string_view key =
        name.empty() ? storage = std::to_string(position++) : unescape_json(name, storage);
    const std::string_view step = path.substr(0, key.size());
    const std::string_view rest = path.substr(step.size());
    if (!equal_ignoring_case(key, step) || !(rest.empty() || rest.starts_with('.'))) return;
    const std::string_view end = follow(value, rest.substr(rest.empty() ? 0 : 1));
    if (!end.empty() && (found.empty() || key == step)) found = end;
  });
  return found;
}

std::vector<std::string> keys_of(std::string_view object) {
  std::vector<std::string> keys;
  std::string storage;
  for_each_item(object, [&](std::string_view name, std::string_view /*value*/) {
    if (keys.size() <= kMostKeysListed) keys.emplace_back(unescape_json(name, storage));
  });
  return keys;
}

std::string describe_damage(std::string_view row, std::size_t offset) {
  if (offset >= row.size()) return "the JSON ends before it is complete";
  const auto place = static_cast<std::uint32_t>(offset);
  return fmt::format("the JSON is damaged at character {}, where it has {}{}",
                     column_of(row, {place, place}), quote(abbreviate(row.substr(offset), 16)),
                     row[offset] == '\'' ? "; JSON needs double quotes" : "");
}

}  // namespace

RowParser::RowParser(const Layout& layout, const FieldNames& names, const ReadOptions& options)
    : layout_(layout), names_(names), options_(options), choices_(names.field_count()) {
  record_.fields.resize(names.field_count());
}

const Record& RowParser::parse(const Line& row) {
  record_.refusal.reset();
  record_.guessed_encoding = {};
  std::ranges::fill(record_.fields, Value{});
  if (row.too_long) {
    refuse(Verdict::too_large, std::string(kRowTooLong));
    return record_;
  }
  try {
    const RowDecoder::Decoded decoded =
        options_.encoding.empty() ? decoder_.to_utf8(row.text) : RowDecoder::Decoded{row.text};
    record_.guessed_encoding = decoded.guess;
    switch (layout_.format) {
      case Format::text: parse_text(decoded.text); break;
      case Format::csv: parse_table(decoded.text); break;
      default: parse_json(decoded.text);
    }
  } catch (const InputError& error) {
    refuse(Verdict::bad_row, say(error.message()));
  }
  return record_;
}

void RowParser::refuse(Verdict verdict, std::string message) {
  record_.refusal = verdict;
  record_.message = std::move(message);
}

void RowParser::parse_text(std::string_view row) {
  const TextRow parts = split_text_row(row, options_);
  if (parts.puzzle) record_.fields[kCards] = {Value::cell, *parts.puzzle};
  if (!parts.puzzle && !options_.cards) {
    return refuse(Verdict::bad_row,
                  "the row has no hand; write it as in '3 3 8 8: 8/(3-8/3)', or give --cards");
  }
  if (parts.answer) record_.fields[kAnswer] = {Value::cell, without_formula_marks(*parts.answer)};
  read_puzzle_fields();
}

void RowParser::parse_table(std::string_view row) {
  const Header& header = layout_.header;
  if (!cells_.split(row, header.delimiter)) {
    return refuse(Verdict::bad_row, "a quote that opens a cell is not closed");
  }
  const std::vector<std::string_view>& cells = cells_.cells();

  for (std::size_t field = 0; field < header.columns.size(); ++field) {
    if (const std::optional<std::size_t> column = header.columns[field]) {
      const std::string_view text = cells_.at(*column);
      record_.fields[field] = {Value::cell, field < kId ? without_formula_marks(text) : text};
    }
  }
  for (std::size_t column = header.width; column < cells.size(); ++column) {
    if (cells[column].empty()) continue;
    return refuse(
        Verdict::bad_row,
        fmt::format(
            "the row has more cells than the header's {}; a cell that holds {} needs quotes",
            header.width, quote({&header.delimiter, 1})));
  }
  if (!header.card_columns.empty()) join_card_columns();
  Value& target = record_.fields[kTarget];
  target.raw = target_storage_ = respell_cell(target.raw, options_.decimal_mark, header.delimiter);
  read_puzzle_fields();
}

/// Empty cells at the end make a smaller hand. One before a card is a card that was lost.
void RowParser::join_card_columns() {
  const Header& header = layout_.header;
  cards_storage_.clear();
  bool gap = false;
  for (const std::size_t column : header.card_columns) {
    const std::string card = respell_cell(without_formula_marks(cells_.at(column)),
                                          options_.decimal_mark, header.delimiter);
    if (card.find_first_of(", ") != std::string::npos)
      throw InputError(quote(card) + " is not one card");
    if (gap && !card.empty()) throw InputError("the cell of a card is empty");
    gap = card.empty();
    if (!gap) cards_storage_.append(cards_storage_.empty() ? "" : " ").append(card);
  }
  record_.fields[kCards] = {Value::cell, cards_storage_};
}

void RowParser::parse_json(std::string_view row) {
  row = trim(row);
  row_has_escapes_ = row.find('\\') != std::string_view::npos;
  std::ranges::fill(choices_, FieldChoice{});
  const std::optional<JsonError> error = for_each_item(
      row, [this](std::string_view name, std::string_view value) { take_member(name, value); });
  if (error && error->too_deep) {
    return refuse(Verdict::too_large,
                  fmt::format("the JSON is nested more than {} levels deep", kMaxJsonDepth));
  }
  if (error) return refuse(Verdict::bad_row, describe_damage(row, error->offset));
  if (row.starts_with('"') && options_.cards) {
    record_.fields[kAnswer] = {Value::json, row};
    return read_puzzle_fields();
  }
  if (!row.starts_with('{')) return refuse(Verdict::bad_row, "the row is not a JSON object");

  for (const FieldIndex field : {kCards, kTarget, kAnswer}) {
    if (choices_[field].ambiguous())
      return refuse(Verdict::bad_row, choices_[field].question(field));
  }
  const auto refuse_if_missing = [&](FieldIndex field, Verdict verdict) {
    if (record_.refusal || choices_[field].found()) return;
    refuse(verdict, describe_missing(field, options_, "field", keys_of(row)));
  };
  if (!options_.cards || !options_.cards_field.empty()) refuse_if_missing(kCards, Verdict::bad_row);
  if (!options_.target_field.empty()) refuse_if_missing(kTarget, Verdict::bad_row);
  if (!record_.refusal) read_puzzle_fields();
  if (options_.with_answers) refuse_if_missing(kAnswer, Verdict::no_answer);
}

void RowParser::take_member(std::string_view name, std::string_view value) {
  if (name.empty()) return;
  const std::string_view key =
      row_has_escapes_ ? unescape_json(name, key_storage_) : name.substr(1, name.size() - 2);
  names_.match(key, [&](const FieldNames::Name& wanted) {
    const std::string_view found = wanted.rest.empty() ? value : follow(value, wanted.rest);
    // The choice keeps the key, so one that was unescaped is replaced by one that lasts.
    const std::string_view lasting = key.data() == key_storage_.data() ? wanted.key : key;
    if (!found.empty() && choices_[wanted.field].offer(lasting, wanted)) {
      record_.fields[wanted.field] = {Value::json, found};
    }
  });
}

void RowParser::read_puzzle_fields() {
  const auto is_blank = [](const Value& value) {
    return value.raw.empty() ||
           (value.kind == Value::json && (value.raw == "null" || value.raw == "\"\""));
  };
  const Value& cards = record_.fields[kCards];
  const Value& target = record_.fields[kTarget];
  record_.puzzle.target = is_blank(target) ? options_.target : read_target(target);
  if (options_.cards && is_blank(cards)) {
    record_.puzzle.cards = *options_.cards;
  } else {
    read_cards(cards, record_.puzzle);
  }
}

}  // namespace make24
