#include "batch/formats/json_array.hpp"

#include <utility>

#include "batch/formats/json_extent.hpp"
#include "batch/formats/json_lines.hpp"
#include "batch/messages.hpp"
#include "grammar/limits.hpp"

namespace make24 {
namespace {

constexpr std::string_view kRowEnders = ",]\n";
/// Looking ahead in vain is given up after this much, so that no file is read again and again.
constexpr std::size_t kMostBytesWasted = 2 * kMaxRowBytes;

class JsonArrayReader final : public JsonLinesReader {
 public:
  using JsonLinesReader::JsonLinesReader;
  [[nodiscard]] FileFormat format() const override { return FileFormat::json; }

 private:
  std::optional<RawRow> cut(TextInput& input) override;
  bool skip_to_row(TextInput& input);
  std::size_t length_past_brace(TextInput& input, std::size_t brace);

  bool in_array_ = false;
  std::size_t indent_ = 0;  ///< of the row to come
  std::size_t wasted_ = 0;
};

bool JsonArrayReader::skip_to_row(TextInput& input) {
  std::uint64_t discarded = 0;
  do {
    const std::string_view text = input.view();
    for (std::size_t at = 0; at < text.size(); ++at) {
      if (text[at] == (in_array_ ? ']' : '[')) {
        in_array_ = !in_array_;
      } else if (text[at] != ',' && !is_json_space(text[at])) {
        input.take(at);
        return true;
      }
      track_indent(indent_, text[at]);
    }
    input.discard(text.size(), discarded);
  } while (input.fill());
  if (in_array_) throw InputError(FileError::unclosed_array);
  return false;
}

/// A `{` right under the row's own starts the next row, unless the row is good JSON with it.
/// Returns 0 if it is not.
std::size_t JsonArrayReader::length_past_brace(TextInput& input, std::size_t brace) {
  const auto damage_in = [&](std::size_t length) {
    return for_each_item(input.view().substr(0, length), [](auto, auto) {});
  };
  if (wasted_ > kMostBytesWasted || damage_in(brace + 1).value_or(JsonError{}).offset <= brace)
    return 0;
  JsonExtent extent(kRowEnders);
  std::size_t length = 0;
  while (!extent.find(input.view(), length) && length <= kMaxRowBytes && input.fill()) {
  }
  if (length <= kMaxRowBytes && !damage_in(length)) return length;
  wasted_ += length;
  return 0;
}

std::optional<RawRow> JsonArrayReader::cut(TextInput& input) {
  if (!skip_to_row(input)) return std::nullopt;
  const std::uint64_t number = input.line_number();
  JsonExtent extent(kRowEnders, indent_);
  std::uint64_t discarded = 0;
  std::size_t length = extent.measure(input, discarded);
  indent_ = extent.indent();
  if (extent.is_open() && discarded == 0 && length < input.view().size()) {
    if (const std::size_t whole = length_past_brace(input, length); whole > 0) {
      length = whole;
      indent_ = kMidLine;
    }
  }
  const std::string_view row = input.take(length);
  return discarded + length > kMaxRowBytes ? RawRow{{}, number, true} : RawRow{row, number};
}

}  // namespace

std::unique_ptr<RowReader> open_json_array(TextInput input, const ReadOptions& options) {
  return std::make_unique<JsonArrayReader>(std::move(input), options);
}

}  // namespace make24
