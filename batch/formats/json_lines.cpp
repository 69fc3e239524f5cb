// One JSON object a line. A document cuts its rows otherwise, and parses them alike.
#include "batch/formats/messages.hpp"
#include "batch/formats/readers.hpp"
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

class JsonParser final : public RecordParser, JsonVisitor {
 public:
  JsonParser(const ReadOptions& options, const std::vector<std::string>* columns)
      : options_(options), columns_(columns) {}

 private:
  void fill(std::string_view row, Record& record) override {
    row = trim(row);
    if (row.ends_with("},")) row.remove_suffix(1);  // a line that was copied out of an array
    record.names.clear();
    positions_.clear();
    filled_ = &record;
    if (room_size_ < row.size()) {
      room_size_ = 2 * row.size();
      room_ = std::make_unique_for_overwrite<char[]>(room_size_);
    }
    if (const std::optional<JsonError> error = scan_json(row, *this, room_.get())) {
      record.refusal = refusal_of(*error, row);
    } else if (record.names.size() > kMostMembers) {
      record.refusal = fault::Unread{Verdict::too_large, {RowError::too_many_fields, kMostMembers}};
    } else if (row.starts_with('"') && takes_bare_lines(options_)) {
      const FieldValue text = FieldValue::of_json(row);
      record.naming = Record::Naming::none;
      record.values = {options_.puzzle_pattern.empty() ? FieldValue() : text, text};
    } else if (!row.starts_with('{') && !(row.starts_with('[') && columns_ != nullptr)) {
      throw InputError(row.starts_with('"') ? RowError::only_text : RowError::not_an_object);
    }
  }

  [[gnu::flatten]] void visit(const JsonValue& name, const JsonValue& value) override {
    const std::size_t position = filled_->names.size();
    if (position > kMostMembers || (name.written.empty() && columns_ == nullptr)) return;
    if (!name.written.empty()) {
      filled_->names.push_back(name.content);
    } else if (position < columns_->size()) {
      filled_->names.emplace_back((*columns_)[position]);
    } else {
      filled_->names.emplace_back(positions_.add() = std::to_string(position));
    }
    filled_->values.push_back(FieldValue::of_json(value.written, value.content));
  }

  const ReadOptions& options_;
  const std::vector<std::string>* columns_;
  Record* filled_ = nullptr;
  Scratch positions_;
  std::unique_ptr<char[]> room_;  ///< for the row's strings, unescaped
  std::size_t room_size_ = 0;
};

class JsonLinesReader final : public TextFileReader {
 public:
  using TextFileReader::TextFileReader;

  [[nodiscard]] std::unique_ptr<RecordParser> parser() const override {
    return json_parser(options(), nullptr);
  }
  [[nodiscard]] FileFormat format() const override { return FileFormat::jsonl; }
};

}  // namespace

std::unique_ptr<RowReader> open_json_lines(TextInput input, const ReadOptions& options) {
  return std::make_unique<JsonLinesReader>(std::move(input), options);
}

std::unique_ptr<RecordParser> json_parser(const ReadOptions& options,
                                          const std::vector<std::string>* columns) {
  return std::make_unique<JsonParser>(options, columns);
}

}  // namespace make24
