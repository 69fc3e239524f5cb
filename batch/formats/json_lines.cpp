#include "batch/formats/json_lines.hpp"

#include "batch/messages.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostMembers = 1U << 16U;

fault::Unread refusal_of(JsonError error, std::string_view row) {
  if (error.too_deep) return {Verdict::too_large, {RowError::too_deep, kMaxJsonDepth}};
  if (error.offset >= row.size()) return {Verdict::bad_row, RowError::incomplete_json};
  const auto place = static_cast<std::uint32_t>(error.offset);
  return {Verdict::bad_row,
          {row[place] == '\'' ? RowError::single_quotes : RowError::damaged_json,
           column_of(row, {place, place}), abbreviate(row.substr(place), 16)}};
}

class JsonParser final : public RecordParser {
 public:
  JsonParser(const ReadOptions& options, const std::vector<std::string>* columns)
      : options_(options), columns_(columns) {}

 private:
  void fill(std::string_view row, Record& record) override {
    row = trim(row);
    record.names.clear();
    scratch_.clear();
    const bool has_escapes = row.find('\\') != std::string_view::npos;
    const auto take_member = [&](std::string_view name, std::string_view value) {
      if (record.names.size() > kMostMembers) return;
      if (name.empty()) return take_item(value, record);
      const bool escaped = has_escapes && name.find('\\') != std::string_view::npos;
      record.names.push_back(escaped ? unescape_json(name, scratch_.add())
                                     : std::string_view(name.data() + 1, name.size() - 2));
      record.values.push_back(FieldValue::of_json(value));
    };
    if (const std::optional<JsonError> error = for_each_item(row, take_member)) {
      record.refusal = refusal_of(*error, row);
    } else if (record.names.size() > kMostMembers) {
      record.refusal = fault::Unread{Verdict::too_large, {RowError::too_many_fields, kMostMembers}};
    } else if (row.starts_with('"') && (options_.cards || !options_.puzzle_pattern.empty())) {
      const FieldValue text = FieldValue::of_json(row);
      record.naming = Record::Naming::none;
      record.values = {options_.puzzle_pattern.empty() ? FieldValue() : text, text};
    } else if (!row.starts_with('{') && !(row.starts_with('[') && columns_ != nullptr)) {
      throw InputError(row.starts_with('"') ? RowError::only_text : RowError::not_an_object);
    }
  }

  void take_item(std::string_view value, Record& record) {
    if (columns_ == nullptr) return;
    const std::size_t position = record.names.size();
    if (position < columns_->size()) {
      record.names.emplace_back((*columns_)[position]);
    } else {
      record.names.emplace_back(scratch_.add() = std::to_string(position));
    }
    record.values.push_back(FieldValue::of_json(value));
  }

  const ReadOptions& options_;
  const std::vector<std::string>* columns_;
  Scratch scratch_;
};

}  // namespace

std::unique_ptr<RecordParser> json_parser(const ReadOptions& options,
                                          const std::vector<std::string>* columns) {
  return std::make_unique<JsonParser>(options, columns);
}

}  // namespace make24
