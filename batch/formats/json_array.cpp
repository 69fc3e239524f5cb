#include "batch/formats/json_array.hpp"

#include <utility>

#include "batch/formats/json_lines.hpp"
#include "batch/messages.hpp"
#include "grammar/limits.hpp"

namespace make24 {
namespace {

/// The indent of what is not the first thing on its line.
constexpr std::size_t kMidLine = SIZE_MAX;

bool is_json_space(char c) { return c == ' ' || c == '\n' || c == '\r' || c == '\t'; }

void track_indent(std::size_t& indent, char c) {
  if (c == '\n') {
    indent = 0;
  } else if (indent != kMidLine && is_json_space(c)) {
    ++indent;
  } else {
    indent = kMidLine;
  }
}

/// Follows the brackets and quotes of one row. So that a row that lacks one does not swallow the
/// rest, a line break ends a string, and a `{` that stands right under the row's own ends the row.
class RowEnd {
 public:
  explicit RowEnd(std::size_t indent) : row_indent_(indent) {}

  /// Goes on from `at`, which it leaves at the row's end if it returns true.
  bool find(std::string_view text, std::size_t& at) {
    for (; at < text.size(); ++at) {
      const char c = text[at];
      if (in_string_ && c != '\n') {
        const bool escaped = std::exchange(escaped_, !escaped_ && c == '\\');
        in_string_ = escaped || c != '"';
        continue;
      }
      if (at > 0 && ends_before(c)) return true;
      // With no indentation at all, what stands under the row's brace may belong to it.
      if (at <= 2 && c == '\n' && row_indent_ == 0) row_indent_ = kMidLine;
      track_indent(indent_, c);
      in_string_ = c == '"';
      escaped_ = false;
      if (c == '{' || c == '[') ++depth_;
      if ((c == '}' || c == ']') && depth_ > 0 && --depth_ == 0) {
        ++at;
        return true;
      }
    }
    return false;
  }

  [[nodiscard]] std::size_t indent() const { return indent_; }

 private:
  [[nodiscard]] bool ends_before(char c) const {
    if (depth_ == 0) return c == ',' || c == ']' || c == '\n';
    return c == '{' && indent_ != kMidLine && indent_ == row_indent_;
  }

  std::size_t row_indent_;
  std::size_t indent_ = kMidLine;
  std::size_t depth_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
};

/// Finds only where each row ends. Whether it is good JSON is for the parser to say.
class JsonArrayReader final : public JsonLinesReader {
 public:
  using JsonLinesReader::JsonLinesReader;
  [[nodiscard]] FileFormat format() const override { return FileFormat::json; }

 private:
  std::optional<RawRow> cut(TextInput& input) override;
  bool skip_to_row(TextInput& input);

  bool in_array_ = false;
  std::size_t indent_ = 0;  ///< of the row to come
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

std::optional<RawRow> JsonArrayReader::cut(TextInput& input) {
  if (!skip_to_row(input)) return std::nullopt;
  const std::uint64_t number = input.line_number();
  RowEnd end(indent_);
  std::size_t length = 0;
  std::uint64_t discarded = 0;
  while (!end.find(input.view(), length)) {
    if (discarded + length > kMaxRowBytes) input.discard(std::exchange(length, 0), discarded);
    if (!input.fill()) break;
  }
  indent_ = end.indent();
  const std::string_view row = input.take(length);
  return discarded + length > kMaxRowBytes ? RawRow{{}, number, true} : RawRow{row, number};
}

}  // namespace

std::unique_ptr<RowReader> open_json_array(TextInput input, const ReadOptions& options) {
  return std::make_unique<JsonArrayReader>(std::move(input), options);
}

}  // namespace make24
