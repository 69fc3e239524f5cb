#include <algorithm>

#include "api/files/results/writers.hpp"
#include "api/wording/json.hpp"
#include "api/wording/trace_fields.hpp"
#include "api/wording/working_fields.hpp"
#include "classroom/marking/class_table.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

std::size_t string_length(std::string_view json) {
  std::size_t at = 1;
  while (json[at] != '"') at += json[at] == '\\' ? 2 : 1;
  return at + 1;
}

/// On one line, safe for a terminal, and with `null` for the numbers that JSON does not have.
void append_strict_json(std::string& out, std::string_view value) {
  if (is_digit(value[0])) {
    out += value;
    return;
  }
  const auto is_punctuation = [](char c) {
    return c <= ' ' || c == ',' || c == ':' || c == '[' || c == ']' || c == '{' || c == '}';
  };
  while (!value.empty()) {
    std::size_t length = 1;
    if (value[0] == '"') {
      length = string_length(value);
      std::string storage;
      append_json_string(out, unescape_json(value.substr(0, length), storage));
    } else if (!is_punctuation(value[0])) {
      length = std::ranges::find_if(value, is_punctuation) - value.begin();
      const std::string_view word = value.substr(0, length);
      out += word == "NaN" || word.ends_with("Infinity") ? "null" : word;
    } else if (value[0] > ' ') {
      out += value[0];
    }
    value.remove_prefix(length);
  }
}

class JsonResults final : public ResultWriter {
 public:
  explicit JsonResults(WriterOptions options)
      : options_(std::move(options)), kept_names_(options_.kept_names()) {}

  void row(std::string& out, const RowResult& result) const override {
    JsonObject object(out);
    if (options_.with_file) object.text("file", result.file);
    if (!result.sheet.empty() && !options_.keeps("sheet")) object.text("sheet", result.sheet);
    object.count("line", result.line);
    if (result.id.exists()) append_field(out += ",\"id\":", result.id);
    if (result.sample > 0) object.count("sample", result.sample);
    object.judgement(result.judgement, options_.voice);
    if (const std::optional<PupilsAnswer> answer = pupils_answer(result)) {
      if (!options_.keeps("pupil")) object.text("pupil", answer->pupil);
      if (!options_.keeps("question")) object.count("question", answer->question);
      if (!options_.keeps("mark")) object.text("mark", name_of(answer->mark));
    }
    if (result.review != nullptr)
      append_trace_json(out += ",\"steps\":", *result.review, options_.voice);
    if (result.working != nullptr) append_working_json(out += ",\"working\":", *result.working);
    if (options_.audit) object.boolean("disagrees", result.disagrees());
    for (std::size_t i = 0; i < result.kept.size(); ++i) {
      append_json_string(out += ',', kept_names_[i]);
      append_field(out += ':', result.kept[i]);
    }
    object.end_line();
  }

 private:
  WriterOptions options_;
  std::vector<std::string> kept_names_;
};

}  // namespace

void append_field(std::string& out, const FieldValue& value) {
  if (value.is_plain()) {
    append_json_string(out, value.written());
  } else if (value.exists()) {
    append_strict_json(out, value.json());
  } else {
    out += "null";
  }
}

std::unique_ptr<ResultWriter> json_results(WriterOptions options) {
  return std::make_unique<JsonResults>(std::move(options));
}

}  // namespace make24
