#include "batch/result_writer.hpp"

#include <algorithm>

#include "ast/print.hpp"
#include "batch/csv.hpp"
#include "batch/json_text.hpp"
#include "report/explain.hpp"
#include "report/json.hpp"
#include "report/say.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestAnswerShown = 80;
constexpr auto kOwnFields =
    std::to_array<std::string_view>({"file", "line", "id", "sample", "verdict", "correct", "answer",
                                     "minimal", "value", "message", "disagrees"});

std::optional<bool> disagrees(const Result& result) {
  if (!result.label) return std::nullopt;
  return *result.label != result.judgement.correct();
}

void append_json_value(std::string& out, const Value& value) {
  switch (value.kind) {
    case Value::missing: out += "null"; break;
    case Value::cell: append_json_string(out, value.raw); break;
    case Value::json: append_strict_json(out, value.raw);
  }
}

std::string_view csv_boolean(std::optional<bool> value) {
  if (!value) return {};
  return *value ? "true" : "false";
}

}  // namespace

ResultWriter::ResultWriter(const ResultOptions& options) : options_(options) {
  for (const std::string& name : options.keep) {
    const bool taken = std::ranges::find(kOwnFields, name) != kOwnFields.end();
    kept_names_.push_back(taken ? "input_" + name : name);
  }
}

std::string ResultWriter::header() const {
  if (options_.style != ResultStyle::csv) return {};
  std::string out = options_.with_file ? "file," : "";
  out += "line,id,sample,verdict,correct,answer,minimal,value,message";
  if (options_.audit) out += ",disagrees";
  for (const std::string& name : kept_names_) append_csv_cell(out += ',', name);
  return out + '\n';
}

void ResultWriter::append(std::string& out, const Result& result) const {
  switch (options_.style) {
    case ResultStyle::plain: return append_plain(out, result);
    case ResultStyle::json: return append_json(out, result);
    case ResultStyle::csv: return append_csv(out, result);
  }
}

void ResultWriter::append_plain(std::string& out, const Result& result) const {
  const Judgement& judgement = result.judgement;
  const bool notable = options_.audit ? disagrees(result).value_or(false) : !judgement.correct();
  if (!notable && !options_.all && judgement.verdict != Verdict::bad_row) return;

  const std::string& painted =
      options_.painted_verdicts[static_cast<std::size_t>(judgement.verdict)];
  append_integer(out.append(result.file) += ':', result.line);
  out.append(": ").append(painted.empty() ? name_of(judgement.verdict) : painted);
  out.append(": ").append(say(explain(judgement)));

  bool first = true;
  const auto note = [&](std::string_view name, std::string_view text) {
    out.append(std::exchange(first, false) ? "  [" : ", ").append(name).append(" ").append(text);
  };
  std::string storage;
  if (result.sample > 0) note("sample", std::to_string(result.sample));
  if (result.label) note("labelled", *result.label ? "correct" : "wrong");
  for (std::size_t i = 0; i < result.kept.size(); ++i) {
    note(printable(options_.keep[i]), quote(result.kept[i].text(storage)));
  }
  if (!judgement.answer.empty()) {
    note("answer:", printable(abbreviate(judgement.answer, kLongestAnswerShown)));
  }
  out += first ? "\n" : "]\n";
}

void ResultWriter::append_json(std::string& out, const Result& result) const {
  JsonObject object(out);
  if (options_.with_file) object.text("file", result.file);
  object.count("line", result.line);
  if (result.id.kind != Value::missing) append_json_value(out += ",\"id\":", result.id);
  if (result.sample > 0) object.count("sample", result.sample);
  object.judgement(result.judgement);
  if (options_.audit) object.boolean("disagrees", disagrees(result));
  for (std::size_t i = 0; i < result.kept.size(); ++i) {
    append_json_string(out += ',', kept_names_[i]);
    append_json_value(out += ':', result.kept[i]);
  }
  object.end_line();
}

void ResultWriter::append_csv(std::string& out, const Result& result) const {
  const Judgement& judgement = result.judgement;
  const auto cell = [&](std::string_view text) { append_csv_cell(out += ',', text); };
  std::string storage;
  if (options_.with_file) {
    append_csv_cell(out, result.file);
    out += ',';
  }
  append_integer(out, result.line);
  cell(result.id.text(storage));
  cell(result.sample > 0 ? std::to_string(result.sample) : "");
  cell(name_of(judgement.verdict));
  cell(csv_boolean(judgement.correct()));
  cell(judgement.answer);
  cell(judgement.tree.empty() ? "" : judgement.minimal());
  cell(judgement.value ? judgement.value->to_string() : "");
  cell(say(explain(judgement)));
  if (options_.audit) cell(csv_boolean(disagrees(result)));
  for (const Value& value : result.kept) cell(value.text(storage));
  out += '\n';
}

}  // namespace make24
