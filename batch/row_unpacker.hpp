// From a row's text to its fields: the format's parser, then any joined file, then the layout.
#pragma once

#include <memory>
#include <optional>
#include <string_view>

#include "batch/fields/field_reader.hpp"
#include "batch/join.hpp"
#include "support/text/input_error.hpp"

namespace make24 {

/// The file cannot be judged until the user has said how to read it. The message names the place.
struct Question : InputError {
  using InputError::InputError;
};

struct OpenFile {
  std::string_view name;
  const RowReader& reader;
  const JoinTable* partners = nullptr;
  const FileLayout* layout = nullptr;  ///< once it is settled
};

/// One for each thread. What it is given must outlive it, and the file must have given a row.
class RowUnpacker {
 public:
  RowUnpacker(const OpenFile& file, const ReadOptions& options, FieldUsage& usage);

  /// Throws Question.
  const RowFields& unpack(const RawRow& raw);

  /// Of the last row.
  [[nodiscard]] std::string_view sheet() const { return sheet_; }
  [[nodiscard]] const FileLayout* layout() const { return fields_.layout(); }

 private:
  std::string_view file_;
  std::unique_ptr<RecordParser> parser_;
  std::optional<Joiner> joiner_;
  FieldReader fields_;
  std::string_view sheet_;
};

}  // namespace make24
