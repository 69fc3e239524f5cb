// What the formats that are text have in common.
#pragma once

#include "batch/bytes/text_input.hpp"
#include "batch/formats/row_reader.hpp"

namespace make24 {

/// A file is given up after so many empty rows or comments. A spreadsheet can write a million.
inline constexpr std::size_t kEndlessGap = 4'000'000;

/// A comment or a fence, of those that may stand above a file's first row. `line` is trimmed.
bool is_remark(std::string_view line);

class TextFileReader : public RowReader {
 public:
  /// `options` must outlive this.
  TextFileReader(TextInput input, const ReadOptions& options)
      : input_(std::move(input)), options_(options) {}

  std::optional<RawRow> next() final;
  [[nodiscard]] bool ready() const override;
  [[nodiscard]] bool states_encoding() const final { return input_.has_byte_order_mark(); }

 protected:
  [[nodiscard]] const ReadOptions& options() const { return options_; }
  TextInput& input() { return input_; }
  /// A row for each line, unless a format knows better.
  virtual std::optional<RawRow> cut(TextInput& input);

 private:
  /// Whether a row is a comment or the like. `text` starts with its first visible character.
  [[nodiscard]] virtual bool is_filler(std::string_view text) const {
    return text[0] == '#' || text.starts_with("//");
  }
  [[nodiscard]] bool holds_nothing(std::string_view row) const;

  TextInput input_;
  const ReadOptions& options_;
};

}  // namespace make24
