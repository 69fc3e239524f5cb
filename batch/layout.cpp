#include "batch/layout.hpp"

#include <algorithm>
#include <utility>

#include "batch/encoding.hpp"
#include "batch/text_row.hpp"
#include "grammar/limits.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

/// How far down a header may stand, counting the lines that hold something.
constexpr std::size_t kMostLines = 20;
constexpr std::size_t kLongestHeader = 1U << 16U;

bool starts_with_any(std::string_view text, std::string_view characters) {
  return !text.empty() && characters.find(text[0]) != std::string_view::npos;
}

/// `{1+2}*8` is no JSON. A row as Python prints it is taken for JSON, and told what is wrong.
bool starts_object(std::string_view line) {
  return line.starts_with('{') && starts_with_any(trim(line.substr(1)), "\"'}");
}

/// Nor is `[3, 3, 8, 8]: 8/(3-8/3)`.
std::optional<Format> json_format(std::string_view line, const ReadOptions& options) {
  if (line == "{" || line == "[") return Format::json;
  if (starts_object(line)) return Format::jsonl;
  if (!line.starts_with('[')) return std::nullopt;
  const std::string_view rest = trim(line.substr(1));
  // No bare answer starts with `["`, and no hand with `[[`.
  const bool not_text = rest.starts_with(options.cards ? '"' : '[');
  if (rest == "{" || rest == "]" || starts_object(rest) || not_text) return Format::json;
  return std::nullopt;
}

bool is_named_as_table(std::string_view name) {
  if (name.ends_with(".gz")) name.remove_suffix(3);
  const std::string_view extension = name.substr(std::min(name.rfind('.'), name.size()));
  return equal_ignoring_case(extension, ".csv") || equal_ignoring_case(extension, ".tsv");
}

bool has_letters(std::string_view line) {
  return std::ranges::any_of(line, [](unsigned char c) { return c >= 'A'; });
}

class Detector {
 public:
  Detector(Input& input, std::string_view name, const FieldNames& names, const ReadOptions& options)
      : input_(input),
        names_(names),
        options_(options),
        must_be_table_(options.format == Format::csv || options.format == Format::tsv),
        may_be_table_(must_be_table_ || is_named_as_table(name)) {}

  Layout detect() {
    std::size_t count = 0;
    for (; count < kMostLines && next_line(); ++count) {
      if (!must_be_table_) {
        const std::optional<Format> json = json_format(line_, options_);
        if (json == Format::json && count == 0) {
          input_.take(line_begin_);
          return {Format::json};
        }
        // Not only on the first line, which may be a damaged row.
        if (json == Format::jsonl && !nearest_) return {Format::jsonl};
        if (starts_with_puzzle(line_, options_)) return {Format::text};
      }
      // A lone `Answer` further down a list is no header, and what is above it no title.
      std::optional<Header> header = complete_header();
      if (header && (header->width > 1 || count == 0 || may_be_table_)) {
        input_.take(next_);
        return {Format::csv, std::move(*header)};
      }
    }
    if (nearest_) throw InputError(nearest_->problem);
    if (count > 0 && (must_be_table_ || (may_be_table_ && !options_.cards))) {
      throw InputError("the table has no header; start it with a line such as 'cards,answer'");
    }
    return {Format::text};
  }

 private:
  /// Looks ahead without taking anything. After what is likely a row, no pipe is waited for.
  bool next_line() {
    const bool like_a_row = options_.cards ? !line_.empty() : starts_with_any(line_, "0123456789");
    const bool likely = like_a_row && !may_be_table_;
    while (next_ <= kMaxRowBytes) {
      if (likely && input_.view().find('\n', next_) == std::string_view::npos) return false;
      const std::size_t end = line_end();
      if (next_ >= input_.view().size()) return false;
      line_ = trim(input_.view().substr(next_, end - next_));
      line_begin_ = std::exchange(next_, end + 1);
      // `#` may also head a column of row numbers.
      const bool comment = line_.starts_with('#') && !starts_with_any(line_.substr(1), ",;\t");
      if (!line_.empty() && !comment && !line_.starts_with("//") && !is_fence(line_)) return true;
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
      if (start.size() > kLongestHeader || !input_.fill()) break;
    }
    return input_.line_end(next_);
  }

  std::optional<Header> complete_header() {
    if (line_.size() > kLongestHeader || !has_letters(line_)) return std::nullopt;
    // Not `line_`, which has lost the tabs of empty cells at its start.
    const std::string_view text =
        decoder_.to_utf8_if_possible(input_.view().substr(line_begin_, next_ - line_begin_));
    const std::string_view delimiters = options_.format == Format::tsv ? "\t" : ",;\t|";
    std::optional<Header> best;
    for (const char delimiter : delimiters) {
      if (delimiter != delimiters[0] && text.find(delimiter) == std::string_view::npos) continue;
      Header header = read_header(text, delimiter, names_, options_);
      if (!header.problem.empty()) {
        consider_faulty(std::move(header));
      } else if (!best || header.width > best->width) {
        best = std::move(header);
      }
    }
    return best;
  }

  /// Keeps the line most like a header, to say what it lacks if no better one comes.
  void consider_faulty(Header header) {
    const auto likeness = [](const Header& each) {
      const int known = (each.has_cards() ? 1 : 0) + (each.columns[kAnswer] ? 1 : 0) +
                        (each.columns[kTarget] ? 1 : 0);
      return std::pair(known, each.width);
    };
    const bool words_only = line_.find_first_of("0123456789") == std::string_view::npos;
    const bool plausible = likeness(header).first > 0 || (words_only && !options_.cards);
    if (!may_be_table_ && !(plausible && header.width > 1)) return;
    if (!nearest_ || likeness(header) > likeness(*nearest_)) nearest_ = std::move(header);
  }

  Input& input_;
  const FieldNames& names_;
  const ReadOptions& options_;
  bool must_be_table_;
  bool may_be_table_;
  RowDecoder decoder_;
  std::string_view line_;
  std::size_t line_begin_ = 0;
  std::size_t next_ = 0;
  std::optional<Header> nearest_;
};

}  // namespace

bool is_fence(std::string_view line) {
  return line.starts_with("```") &&
         std::ranges::all_of(trim(line.substr(3)), [](char c) { return c >= 'a' && c <= 'z'; });
}

Layout detect_layout(Input& input, std::string_view name, const FieldNames& names,
                     const ReadOptions& options) {
  const Format format = options.format;
  if (format == Format::text || format == Format::jsonl || format == Format::json) return {format};
  return Detector(input, name, names, options).detect();
}

}  // namespace make24
