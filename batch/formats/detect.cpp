#include "batch/formats/detect.hpp"

#include <algorithm>
#include <utility>

#include "batch/bytes/encoding.hpp"
#include "batch/fields/names.hpp"
#include "batch/fields/pattern.hpp"
#include "batch/formats/csv.hpp"
#include "batch/formats/csv_syntax.hpp"
#include "batch/formats/header.hpp"
#include "batch/formats/messages.hpp"
#include "batch/formats/readers.hpp"
#include "batch/messages.hpp"
#include "grammar/limits.hpp"
#include "grammar/parse.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostBytesToTellJson = 1U << 16U;

bool starts_with_any(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text[0]) != std::string_view::npos;
}

/// `{1+2}*8` is no JSON. A row as Python prints it is taken for JSON, and told what is wrong.
bool starts_object(std::string_view line) {
  return line.starts_with('{') && starts_with_any(trim(line.substr(1)), "\"'}");
}

/// `["A", "J"]` is one hand, but `["3 3 8 8", "1 2 3 4"]` is a list of texts.
bool starts_with_quoted_text(std::string_view items) {
  if (!items.starts_with('"')) return false;
  const Parsed<Hand> first = parse_hand(items.substr(1, items.find('"', 1) - 1));
  return first.error || first.value.size() > 1;
}

/// Nor is `[3, 3, 8, 8]: 8/(3-8/3)`.
std::optional<FileFormat> json_format(std::string_view line, const ReadOptions& options) {
  if (line == "{" || line == "[") return FileFormat::json;
  if (starts_object(line)) return FileFormat::jsonl;
  if (!line.starts_with('[')) return std::nullopt;
  const std::string_view rest = trim(line.substr(1));
  // No bare answer starts with `["`, and no hand with `[[`.
  const bool not_text = rest.starts_with(takes_bare_lines(options) ? '"' : '[');
  if (not_text || rest == "{" || rest == "]" || starts_object(rest) ||
      starts_with_quoted_text(rest))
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

/// Whether a separator stands as it does between cells, and not as it does in a sentence.
bool may_have_cells(std::string_view line) {
  for (std::size_t at = 0; (at = line.find_first_of(kUsualDelimiters, at)) < line.size(); ++at) {
    if (!line.substr(at + 1).starts_with(' ')) return true;
  }
  return false;
}

TableOpener table_opener = nullptr;

/// Looks at one line after another until one settles the format. It waits for each line that it
/// needs and for no other, so that the speed of a pipe changes nothing.
class Detector {
 public:
  Detector(TextInput& input, std::string_view name, const ReadOptions& options)
      : input_(input),
        options_(options),
        headers_(options),
        delimiters_(options.delimiter != 0              ? std::string(1, options.delimiter)
                    : options.format == FileFormat::tsv ? "\t"
                                                        : std::string(kUsualDelimiters)),
        must_be_table_(options.format != FileFormat::automatic || options.delimiter != 0),
        may_be_table_(must_be_table_ || is_named_as_table(name)) {}

  FileFormat detect() {
    std::size_t count = 0;
    for (; count < kMostLinesToHeader && next_line(count == 0); ++count) {
      if (const std::optional<char> delimiter = declared_delimiter(whole_line())) {
        if (options_.delimiter == 0) delimiters_ = *delimiter;
        must_be_table_ = may_be_table_ = true;
        continue;
      }
      if (const std::optional<FileFormat> format = format_of_row(count == 0)) return *format;
      // A lone `Answer` further down a list is no header, and what is above it no title.
      if (find_header() && (header_.names.size() > 1 || count == 0 || may_be_table_)) {
        return FileFormat::csv;
      }
      // The writer of a bare answer may be waiting for its verdict, so no header is looked for.
      if (!may_be_table_ && !nearest_ && takes_bare_lines(options_) &&
          !may_have_cells(whole_line())) {
        return FileFormat::text;
      }
    }
    if (may_be_table_ && !nearest_ && whole_line().size() > kMaxRowBytes) {
      throw InputError(TableNote::long_header, kMaxRowBytes >> 20U);
    }
    if (nearest_ && (may_be_table_ || options_.puzzle_pattern.empty()))
      throw InputError(nearest_->problem);
    if (count > 0 && (must_be_table_ || (may_be_table_ && !options_.cards))) {
      throw InputError(FileError::no_header);
    }
    return FileFormat::text;
  }

  /// Of a table.
  CsvHeader take_header() { return std::move(header_); }

 private:
  /// Unlike `line`, it has the tabs of empty cells at its ends.
  [[nodiscard]] std::string_view whole_line() const {
    return input_.view().substr(begin_, end_ - begin_);
  }
  [[nodiscard]] std::string_view line() const { return trim(whole_line()); }

  /// Passes over empty lines and remarks, and takes nothing.
  bool next_line(bool is_first) {
    for (std::size_t gap = 0; gap < kEndlessGap; ++gap) {
      if (next_ > std::min(input_.view().size(), kMaxRowBytes)) return false;
      begin_ = next_;
      const bool is_array = is_first && !must_be_table_ && starts_json_array();
      end_ = is_array ? input_.view().size() : input_.line_end(begin_);
      next_ = end_ + 1;
      if (!line().empty() && !is_remark(line())) return true;
    }
    return false;
  }

  /// An array may be one endless line, whose end must not be waited for.
  bool starts_json_array() {
    do {
      const std::string_view start = input_.view().substr(begin_);
      if (start.find('\n') != std::string_view::npos) return false;
      if (trim(start).starts_with('[') && starts_object(trim(trim(start).substr(1)))) return true;
    } while (input_.view().size() - begin_ <= kMostBytesToTellJson && input_.fill());
    return false;
  }

  /// If the line is JSON, or starts with a hand.
  std::optional<FileFormat> format_of_row(bool is_first) {
    if (must_be_table_) return std::nullopt;
    const std::optional<FileFormat> json = json_format(line(), options_);
    if (is_first && json && (json == FileFormat::json || is_json_over_lines(input_, begin_))) {
      return FileFormat::json;
    }
    // Not only on the first line, which may be a damaged row.
    if (json == FileFormat::jsonl && !nearest_) return FileFormat::jsonl;
    if (!starts_with_puzzle(line(), options_)) return std::nullopt;
    refuse_index_as_card();
    return FileFormat::text;
  }

  /// A row of a table such as `0,3,3,8,8` would pass for a hand of five.
  void refuse_index_as_card() const {
    if (options_.with_answers) return;
    const bool needs_names = options_.is_partner && options_.key_field != kRowPosition;
    if (nearest_ && (nearest_has_index_ || needs_names)) throw InputError(nearest_->problem);
    if (starts_with_index(line())) throw InputError(FileError::index_without_header);
  }

  bool find_header() {
    if (line().size() > kMaxRowBytes ||
        !(has_letters(line()) || starts_with_any(whole_line(), ",;\t\""))) {
      return false;
    }
    std::vector<CsvHeader> readings;
    for (const char delimiter : delimiters_) {
      CsvHeader header = read_csv_header(input_, begin_, delimiter);
      if (header.names.size() < 2 && delimiter != delimiters_[0]) continue;
      if (std::optional<FaultyHeader> fault = headers_.fault_of(header.names)) {
        consider_faulty(std::move(*fault), header);
      } else {
        readings.push_back(std::move(header));
      }
    }
    if (readings.size() > 1 && readings[0].names.size() == 1) readings.erase(readings.begin());
    if (readings.empty()) return false;
    header_ = choose_delimiter(std::move(readings), input_);
    return true;
  }

  /// Keeps the line most like a header, to say what it lacks if no better one comes.
  void consider_faulty(FaultyHeader fault, const CsvHeader& header) {
    const bool has_index = fault.width > 1 && names_index(header.names[0]) && has_letters(line());
    const bool words_only = line().find_first_of("0123456789") == std::string_view::npos;
    const bool plausible = fault.known > 0 ||
                           (words_only && !options_.cards && has_letters(line())) ||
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
  // Places in the input's view: of the line that is looked at, and of the next.
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::size_t next_ = 0;
  CsvHeader header_{};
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
  FileFormat format = options.format;
  if (format == FileFormat::automatic || format == FileFormat::csv || format == FileFormat::tsv) {
    Detector detector(input, name, options);
    format = detector.detect();
    if (format == FileFormat::csv)
      return open_csv(std::move(input), detector.take_header(), options);
  }
  if (format == FileFormat::json) return open_json_document(std::move(input), options);
  if (format == FileFormat::jsonl) return open_json_lines(std::move(input), options);
  return open_text(std::move(input), options);
}

}  // namespace make24
