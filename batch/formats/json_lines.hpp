// One JSON object a line. The other JSON formats cut their rows otherwise, and parse them alike.
#pragma once

#include "batch/formats/text_file_reader.hpp"

namespace make24 {

/// With `columns`, a row may be a list too, whose items have those names and then their positions.
/// What it is given must outlive it.
std::unique_ptr<RecordParser> json_parser(const ReadOptions& options,
                                          const std::vector<std::string>* columns = nullptr);

class JsonLinesReader : public TextFileReader {
 public:
  using TextFileReader::TextFileReader;

  [[nodiscard]] std::unique_ptr<RecordParser> parser() const override {
    return json_parser(options());
  }
  [[nodiscard]] FileFormat format() const override { return FileFormat::jsonl; }

 private:
  [[nodiscard]] bool is_filler(std::string_view text) const override {
    return text[0] == '#' || text.starts_with("//");
  }
};

}  // namespace make24
