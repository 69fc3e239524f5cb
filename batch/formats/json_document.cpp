// JSON that is not a row to a line.
#include <algorithm>
#include <utility>

#include "batch/fields/names.hpp"
#include "batch/fields/path.hpp"
#include "batch/formats/readers.hpp"
#include "batch/messages.hpp"
#include "grammar/limits.hpp"
#include "support/text/byte_block.hpp"

namespace make24 {
namespace {

/// Follows the brackets and quotes of one value as its bytes arrive. Whether it is good JSON is for
/// the parser, which runs on other threads.
class JsonExtent {
 public:
  /// Goes on from `at`, which it leaves at the value's end if it returns true.
  bool find_end(std::string_view text, std::size_t& at) {
    const auto is_stop = [](auto byte) { return (byte == '"') | (byte == '\\') | (byte == '\n'); };
    for (; at < text.size(); ++at) {
      if (std::exchange(escaped_, false) && text[at] != '\n') continue;
      if (in_string_) {
        at = find_byte<NarrowBlock>(text, at, is_stop);
        if (at == text.size()) break;
        in_string_ = escaped_ = text[at] == '\\';
        if (text[at] != '\n') continue;
      }
      const char c = text[at];
      const bool ends_word = c == ',' || c == ':' || c == ']' || c == '}' || c == '\n';
      if (std::exchange(started_, true) && depth_ == 0 && ends_word) return true;
      in_string_ = c == '"';
      if (c == '{' || c == '[') ++depth_;
      if ((c == '}' || c == ']') && depth_ > 0 && --depth_ == 0) {
        ++at;
        return true;
      }
    }
    return false;
  }

 private:
  std::size_t depth_ = 0;
  bool started_ = false;
  bool in_string_ = false;
  bool escaped_ = false;
};

class JsonDocumentReader final : public TextFileReader {
 public:
  using TextFileReader::TextFileReader;

  [[nodiscard]] std::unique_ptr<RecordParser> parser() const override {
    return json_parser(options(), options().rows_path.empty() ? nullptr : &columns_);
  }
  [[nodiscard]] FileFormat format() const override { return FileFormat::json; }

 private:
  /// A list or an object that the path leads into.
  struct Level {
    bool is_list;
    std::string_view rest;  ///< of the path; empty where the items are the rows
    std::uint64_t position = 0;
  };

  std::optional<RawRow> cut(TextInput& input) override {
    while (skip_separators(input)) {
      const char first = input.view()[0];
      if (skip_remark(input)) continue;
      if (levels_.empty() && options().rows_path.empty() && first != '[') {
        return read_value(input);
      }
      if (levels_.empty()) {
        if (first != '{' && first != '[') throw damage(input);
        enter(input, options().rows_path == "." ? "" : std::string_view(options().rows_path));
      } else if (first == ']' || first == '}') {
        if ((first == ']') != levels_.back().is_list) throw damage(input);
        input.take(1);
        levels_.pop_back();
      } else if (std::optional<RawRow> row = read_item(input)) {
        has_rows_ = true;
        return row;
      }
    }
    if (!levels_.empty() && options().rows_path.empty())
      throw InputError(FileError::unclosed_array);
    if (!levels_.empty()) throw InputError(FileError::truncated, "JSON");
    if (found_ || names_.empty()) return std::nullopt;
    throw InputError(FileError::no_rows_there, options().rows_path, quoted_names(names_));
  }

  std::optional<RawRow> read_item(TextInput& input) {
    Level& level = levels_.back();
    const std::string written = level.is_list ? std::string() : read_name(input);
    if (level.rest.empty()) return read_row(input, written);

    std::string storage;
    const std::string name = level.is_list ? std::to_string(level.position++)
                                           : std::string(unescape_json(written, storage));
    if (levels_.size() == 1 && names_.size() <= kMostNamesListed) names_.push_back(name);
    const char first = input.view()[0];
    const std::optional<std::string_view> after_star = path_after(kEveryItem, level.rest);
    const std::optional<std::string_view> rest =
        after_star ? after_star : path_after(name, level.rest);
    // `results.*` means the rows themselves where they are objects, and else lists of rows.
    if (after_star == "" && first == '{') return read_row(input, written);
    if (rest && (first == '{' || first == '[')) {
      enter(input, *rest);
    } else if (name == "columns" && first == '[') {
      read_columns(input);
    } else {
      skip_value(input);
    }
    return std::nullopt;
  }

  void enter(TextInput& input, std::string_view rest) {
    levels_.push_back({input.take(1) == "[", rest});
    found_ |= rest.empty();
  }

  /// Gives the name with its quotes, and leaves the input at its value.
  static std::string read_name(TextInput& input) {
    std::string name(trim(read_value(input).text));
    if (!name.starts_with('"') || find_json_error(name)) throw damage(input);
    if (!skip_separators(input) || input.take(1) != ":" || !skip_separators(input)) {
      throw input.view().empty() ? InputError(FileError::truncated, "JSON") : damage(input);
    }
    return name;
  }

  static RawRow read_value(TextInput& input) {
    const std::uint64_t line = input.line_number();
    std::uint64_t discarded = 0;
    std::size_t length = 0;
    for (JsonExtent extent; !extent.find_end(input.view(), length);) {
      if (discarded + length > kMaxRowBytes) input.discard(std::exchange(length, 0), discarded);
      if (!input.fill()) break;
    }
    const std::string_view text = input.take(length);
    return discarded + text.size() > kMaxRowBytes ? RawRow{{}, line, true} : RawRow{text, line};
  }

  /// A row that stands under a `name` gets it as the field `@key`.
  RawRow read_row(TextInput& input, std::string_view name) {
    found_ = true;
    RawRow row = read_value(input);
    if (name.empty() || row.too_long) return row;
    keyed_row_.assign(R"({"@key":)").append(name);
    if (!row.text.starts_with('{')) {
      keyed_row_.append(R"(,"value":)").append(row.text).append("}");
    } else {
      const std::string_view members = trim(row.text.substr(1));
      keyed_row_.append(members == "}" ? "" : ",").append(members);
    }
    row.text = keyed_row_;
    return row;
  }

  static void skip_value(TextInput& input) {
    JsonExtent extent;
    for (bool ended = false; !ended;) {
      std::size_t length = 0;
      ended = extent.find_end(input.view(), length);
      input.take(length);
      ended = ended || !input.fill();
    }
  }

  /// W&B and pandas write a table as its `columns` and then its `data`, a list of lists.
  void read_columns(TextInput& input) {
    std::vector<std::string> columns;
    std::string storage;
    for_each_item(read_value(input).text, [&](std::string_view /*name*/, std::string_view item) {
      columns.emplace_back(FieldValue::of_json(item).text(storage));
    });
    // Other threads read them from the first row on.
    if (!has_rows_) {
      columns_ = std::move(columns);
    } else if (!columns_.empty() && columns != columns_) {
      throw InputError(FileError::columns_change, input.line_number());
    }
  }

  /// Returns false at the end of the file.
  static bool skip_separators(TextInput& input) {
    std::uint64_t discarded = 0;
    do {
      const std::string_view text = input.view();
      input.discard(std::min(text.find_first_not_of(" \t\n,"), text.size()), discarded);
    } while (input.view().empty() && input.fill());
    return !input.view().empty();
  }

  static bool skip_remark(TextInput& input) {
    if (input.view().substr(0, 1).find_first_of("`#/") != 0) return false;
    const std::size_t end = input.line_end(0);
    return is_remark(trim(input.view().substr(0, end))) && !input.take(end).empty();
  }

  static InputError damage(const TextInput& input) {
    return InputError(FileError::damaged_document, input.line_number());
  }

  std::vector<Level> levels_;
  std::vector<std::string> names_;  ///< at the top, to say what there is
  std::vector<std::string> columns_;
  std::string keyed_row_;
  bool found_ = false;
  bool has_rows_ = false;
};

}  // namespace

bool is_json_over_lines(TextInput& input, std::size_t begin) {
  const std::size_t line_end = input.line_end(begin);
  const std::string_view line = trim(input.view().substr(begin, line_end - begin));
  const std::optional<JsonError> error = find_json_error(line);
  if (!error || error->offset < line.size() || line_end > kMaxRowBytes) return false;
  std::size_t end = begin;
  for (JsonExtent extent; !extent.find_end(input.view(), end);) {
    if (end > kMaxRowBytes || !input.fill()) return false;
  }
  return end <= kMaxRowBytes && !find_json_error(input.view().substr(begin, end - begin));
}

std::unique_ptr<RowReader> open_json_document(TextInput input, const ReadOptions& options) {
  return std::make_unique<JsonDocumentReader>(std::move(input), options);
}

}  // namespace make24
