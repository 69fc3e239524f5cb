#include "batch/formats/detect.hpp"

#include <algorithm>
#include <utility>

#include "batch/bytes/encoding.hpp"
#include "batch/fields/names.hpp"
#include "batch/fields/pattern.hpp"
#include "batch/formats/csv.hpp"
#include "batch/formats/csv_syntax.hpp"
#include "batch/formats/header.hpp"
#include "batch/formats/json_array.hpp"
#include "batch/formats/json_document.hpp"
#include "batch/formats/json_lines.hpp"
#include "batch/formats/messages.hpp"
#include "batch/formats/text.hpp"
#include "batch/formats/xlsx.hpp"
#include "batch/messages.hpp"
#include "grammar/limits.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestCard = 48;
constexpr std::size_t kMostBytesToTellJson = 1U << 16U;
/// How far the end of a quote in a header is looked for, past its line.
constexpr std::size_t kLongestBrokenHeader = 1U << 20U;

bool starts_with_any(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text[0]) != std::string_view::npos;
}

/// `{1+2}*8` is no JSON. A row as Python prints it is taken for JSON, and told what is wrong.
bool starts_object(std::string_view line) {
  return line.starts_with('{') && starts_with_any(trim(line.substr(1)), "\"'}");
}

/// Nor is `[3, 3, 8, 8]: 8/(3-8/3)`.
std::optional<FileFormat> json_format(std::string_view line, const ReadOptions& options) {
  if (line == "{" || line == "[") return FileFormat::json;
  if (starts_object(line)) return FileFormat::jsonl;
  if (!line.starts_with('[')) return std::nullopt;
  const std::string_view rest = trim(line.substr(1));
  // No bare answer starts with `["`, and no hand with `[[`.
  const bool not_text =
      rest.starts_with(options.cards || !options.puzzle_pattern.empty() ? '"' : '[');
  // Nor with a quoted text that is longer than any card.
  const bool long_text =
      rest.starts_with('"') && std::min(rest.find('"', 1), rest.size()) > kLongestCard;
  if (long_text || rest == "{" || rest == "]" || starts_object(rest) || not_text)
    return FileFormat::json;
  return std::nullopt;
}

bool is_named_as_table(std::string_view name) {
  for (const std::string_view packed : {".gz", ".zst", ".xz"}) {
    if (name.ends_with(packed)) name.remove_suffix(packed.size());
  }
  const std::string_view extension = name.substr(std::min(name.rfind('.'), name.size()));
  return equal_ignoring_case(extension, ".csv") || equal_ignoring_case(extension, ".tsv");
}

bool has_letters(std::string_view line) {
  return std::ranges::any_of(line, [](unsigned char c) { return c >= 'A'; });
}

/// `0,3 3 8 8`, as pandas writes a column when it is told to leave the header out.
bool starts_with_index(std::string_view line) {
  return line.starts_with("0,") && std::ranges::count(line, ',') == 1 &&
         std::ranges::count(trim(line.substr(2)), ' ') > 1;
}

TableOpener table_opener = nullptr;

struct Detected {
  FileFormat format;
  // Of a table.
  CsvHeader header;
  CsvPreface preface;
};

/// Leaves the input at the first row, past a table's title and header.
class Detector {
 public:
  Detector(TextInput& input, std::string_view name, const ReadOptions& options)
      : input_(input),
        options_(options),
        headers_(options),
        delimiters_(options.format == FileFormat::tsv ? "\t" : ",;\t|"),
        must_be_table_(options.format == FileFormat::csv || options.format == FileFormat::tsv),
        may_be_table_(must_be_table_ || is_named_as_table(name)) {}

  Detected detect() {
    std::size_t count = 0;
    for (; count < kMostLinesToHeader && next_line(); ++count) {
      if (const std::optional<char> delimiter = declared_delimiter(whole_line())) {
        delimiters_ = *delimiter;
        must_be_table_ = may_be_table_ = true;
        continue;
      }
      if (!must_be_table_) {
        const std::optional<FileFormat> json = json_format(line_, options_);
        if (json == FileFormat::json && count == 0) {
          input_.take(line_begin_);
          return {FileFormat::json};
        }
        if (json == FileFormat::jsonl && count == 0 && object_goes_on()) {
          input_.take(line_begin_);
          return {FileFormat::json};
        }
        // Not only on the first line, which may be a damaged row.
        if (json == FileFormat::jsonl && !nearest_) return {FileFormat::jsonl};
        if (starts_with_puzzle(line_, options_)) {
          refuse_index_as_card();
          return {FileFormat::text};
        }
      }
      // A lone `Answer` further down a list is no header, and what is above it no title.
      std::optional<FoundHeader> found = complete_header();
      if (found && (found->header.names.size() > 1 || count == 0 || may_be_table_)) {
        return take_header(std::move(*found));
      }
    }
    if (may_be_table_ && !nearest_ && next_ - line_begin_ > kMaxRowBytes + 1) {
      throw InputError(TableNote::long_header, kMaxRowBytes >> 20U);
    }
    if (nearest_ && (may_be_table_ || options_.puzzle_pattern.empty()))
      throw InputError(nearest_->problem);
    if (count > 0 && (must_be_table_ || (may_be_table_ && !options_.cards))) {
      throw InputError(FileError::no_header);
    }
    return {FileFormat::text};
  }

 private:
  struct FoundHeader {
    CsvHeader header;
    std::size_t end;  ///< in the input's view
  };

  Detected take_header(FoundHeader found) {
    headers_.fault_of(found.header.names);
    CsvPreface preface =
        read_csv_preface(input_.view().substr(0, line_begin_), found.header.delimiter, headers_);
    input_.take(found.end);
    return {FileFormat::csv, std::move(found.header), std::move(preface)};
  }

  /// Unlike `line_`, it has the tabs of empty cells at its ends.
  [[nodiscard]] std::string_view whole_line() const {
    return input_.view().substr(line_begin_, next_ - line_begin_);
  }

  /// After such a line, no pipe is waited for.
  [[nodiscard]] bool is_likely_a_row() const {
    return !may_be_table_ &&
           (options_.cards ? !line_.empty() : starts_with_any(line_, "0123456789"));
  }

  /// Whether the object on this line is continued on the next, and is not a row that was cut short.
  bool object_goes_on() {
    const auto is_unfinished = [&](std::size_t end) {
      const std::string_view text = trim(input_.view().substr(line_begin_, end - line_begin_));
      const std::optional<JsonError> error = for_each_item(text, [](auto, auto) {});
      return error ? std::optional(error->offset >= text.size()) : std::nullopt;
    };
    // So far only the start of the line may have come.
    next_ = input_.line_end(line_begin_) + 1;
    line_ = trim(input_.view().substr(line_begin_, next_ - line_begin_));
    if (next_ > kMaxRowBytes || is_unfinished(next_) != true) return false;
    const bool awaits_value = line_.ends_with('[') || line_.ends_with(':');
    const std::size_t end = input_.line_end(std::min(next_, input_.view().size()));
    if (next_ >= input_.view().size()) return false;
    return is_unfinished(end) != false && (awaits_value || input_.view()[next_] != '{');
  }

  /// A row of a table such as `0,3,3,8,8` would pass for a hand of five.
  void refuse_index_as_card() const {
    if (options_.with_answers) return;
    const bool needs_names = options_.is_partner && options_.key_field != kRowPosition;
    if (nearest_ && (nearest_has_index_ || needs_names)) throw InputError(nearest_->problem);
    if (starts_with_index(line_)) throw InputError(FileError::index_without_header);
  }

  /// Looks ahead without taking anything.
  bool next_line() {
    const bool likely = is_likely_a_row();
    for (std::size_t gap = 0; next_ <= kMaxRowBytes && gap < kEndlessGap; ++gap) {
      if (likely && input_.view().find('\n', next_) == std::string_view::npos) return false;
      const std::size_t end = line_end();
      if (next_ >= input_.view().size()) return false;
      line_ = trim(input_.view().substr(next_, end - next_));
      line_begin_ = std::exchange(next_, end + 1);
      if (!line_.empty() && !is_remark(line_)) return true;
    }
    return false;
  }

  /// A JSON array may be one endless line, of which the start is enough.
  std::size_t line_end() {
    while (input_.view().find('\n', next_) == std::string_view::npos) {
      const std::string_view start = input_.view().substr(std::min(next_, input_.view().size()));
      // `[ {` is JSON as a whole line, but it may go on as `[ {1+2}*8 ]`.
      if (!start.empty() && trim(start.substr(1)).size() > 1 && json_format(start, options_)) {
        return input_.view().size();
      }
      if (start.size() > kMostBytesToTellJson || !input_.fill()) break;
    }
    return input_.line_end(next_);
  }

  /// A form's questions may have line breaks, which take its header past this line.
  std::size_t header_end(char delimiter) {
    const bool may_wait = !is_likely_a_row();
    for (bool more = true;; more = input_.fill()) {
      line_ = trim(whole_line());  // filling moves it
      const std::string_view text =
          input_.view().substr(line_begin_, next_ - line_begin_ + kLongestBrokenHeader);
      const std::optional<std::size_t> end = end_over_lines(text, delimiter);
      if (!end) return next_;
      if (*end < text.size() || (*end == text.size() && !more)) return line_begin_ + *end + 1;
      if (!more || !may_wait || line_begin_ + text.size() >= next_ + kLongestBrokenHeader)
        return next_;
    }
  }

  std::optional<FoundHeader> complete_header() {
    if (line_.size() > kMaxRowBytes ||
        !(has_letters(line_) || starts_with_any(whole_line(), ",;\t\""))) {
      return std::nullopt;
    }
    std::optional<FoundHeader> best;
    for (const char delimiter : delimiters_) {
      const std::size_t end = header_end(delimiter);
      const std::string_view text = input_.view().substr(line_begin_, end - line_begin_);
      if (delimiter != delimiters_[0] && text.find(delimiter) == std::string_view::npos) continue;
      CsvHeader header = read_csv_header(text, delimiter);
      if (std::optional<FaultyHeader> fault = headers_.fault_of(header.names)) {
        consider_faulty(std::move(*fault), header);
      } else if (!best || header.names.size() > best->header.names.size()) {
        best = {std::move(header), end};
      }
    }
    return best;
  }

  /// Keeps the line most like a header, to say what it lacks if no better one comes.
  void consider_faulty(FaultyHeader fault, const CsvHeader& header) {
    const bool has_index = fault.width > 1 && names_index(header.names[0]) && has_letters(line_);
    const bool words_only = line_.find_first_of("0123456789") == std::string_view::npos;
    const bool plausible = fault.known > 0 ||
                           (words_only && !options_.cards && has_letters(line_)) ||
                           (has_index && !options_.with_answers);
    if (!may_be_table_ && !(plausible && fault.width > 1)) return;
    if (nearest_ && !fault.is_nearer_than(*nearest_)) return;
    nearest_ = std::move(fault);
    nearest_has_index_ = has_index;
  }

  TextInput& input_;
  const ReadOptions& options_;
  HeaderTest headers_;
  std::string delimiters_;
  bool must_be_table_;
  bool may_be_table_;
  std::string_view line_;
  std::size_t line_begin_ = 0;
  std::size_t next_ = 0;
  std::optional<FaultyHeader> nearest_;
  bool nearest_has_index_ = false;
};

}  // namespace

void set_table_opener(TableOpener opener) { table_opener = opener; }

void check_read_options(const ReadOptions& options) {
  if (!options.encoding.empty()) check_encoding(options.encoding);
  if (!options.puzzle_pattern.empty()) PuzzlePattern{options.puzzle_pattern};
  if (!options.answer_pattern.empty()) AnswerPattern{options.answer_pattern};
}

std::unique_ptr<RowReader> open_rows(std::unique_ptr<Source> source, std::string_view name,
                                     const ReadOptions& options) {
  if (auto table = table_opener != nullptr ? table_opener(name, options) : nullptr) {
    source = std::move(table);
  }
  TextInput input(std::move(source), options.encoding);
  if (input.is_zip()) return open_xlsx(std::move(input), options);
  if (!options.rows_path.empty()) return open_json_document(std::move(input), options);
  Detected found{options.format};
  if (found.format == FileFormat::automatic || found.format == FileFormat::csv ||
      found.format == FileFormat::tsv) {
    found = Detector(input, name, options).detect();
  }
  switch (found.format) {
    case FileFormat::csv:
      return open_csv(std::move(input), std::move(found.header), std::move(found.preface), options);
    case FileFormat::jsonl: return std::make_unique<JsonLinesReader>(std::move(input), options);
    case FileFormat::json: return open_json_array(std::move(input), options);
    default: return open_text(std::move(input), options);
  }
}

}  // namespace make24
