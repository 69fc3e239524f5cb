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
  explicit JsonParser(const ReadOptions& options)
      : RecordParser(!options.encoding.empty()), options_(options) {}

 private:
  void fill(std::string_view row, Record& record) override {
    row = trim(row);
    record.names.clear();
    scratch_.clear();
    const bool has_escapes = row.find('\\') != std::string_view::npos;
    const auto take_member = [&](std::string_view name, std::string_view value) {
      if (name.empty() || record.names.size() > kMostMembers) return;
      const bool escaped = has_escapes && name.find('\\') != std::string_view::npos;
      record.names.push_back(escaped ? unescape_json(name, scratch_.add())
                                     : std::string_view(name.data() + 1, name.size() - 2));
      record.values.push_back(FieldValue::of_json(value));
    };
    if (const std::optional<JsonError> error = for_each_item(row, take_member)) {
      record.refusal = refusal_of(*error, row);
    } else if (record.names.size() > kMostMembers) {
      record.refusal = fault::Unread{Verdict::too_large, {RowError::too_many_fields, kMostMembers}};
    } else if (row.starts_with('"') && options_.cards) {
      record.naming = Record::Naming::none;
      record.values = {FieldValue(), FieldValue::of_json(row)};
    } else if (!row.starts_with('{')) {
      throw InputError(RowError::not_an_object);
    }
  }

  const ReadOptions& options_;
  Scratch scratch_;
};

}  // namespace

std::unique_ptr<RecordParser> JsonLinesReader::parser() const {
  return std::make_unique<JsonParser>(options());
}

}  // namespace make24
