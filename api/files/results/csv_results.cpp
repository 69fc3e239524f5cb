#include <algorithm>

#include "api/files/results/writers.hpp"
#include "api/wording/judgement_fields.hpp"
#include "api/wording/trace_fields.hpp"
#include "batch/fields/spelling.hpp"
#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

class CsvResults final : public ResultWriter {
 public:
  explicit CsvResults(WriterOptions options) : options_(std::move(options)) {}

  void begin(std::string& out, bool has_sheets) const override {
    if (options_.with_file) out += "file,";
    if (has_sheets && has_sheet_column()) out += "sheet,";
    out += "line,id,sample";
    for (const JudgementField& field : kJudgementFields) (out += ',') += field.name;
    if (options_.trace) out += ",steps";
    if (options_.working) out += ",equations,false_equations,first_solution";
    if (options_.audit) out += ",disagrees";
    for (const std::string& name : options_.kept_names()) append_csv_cell(out += ',', name);
    out += '\n';
  }

  void row(std::string& out, const RowResult& result) const override {
    std::string storage;
    if (options_.with_file) {
      append_csv_cell(out, file_and_sheet(result.file, result.sheet));
      out += ',';
    } else if (!result.sheet.empty() && has_sheet_column()) {
      append_csv_cell(out, result.sheet);
      out += ',';
    }
    append_integer(out, result.line);
    append_csv_cell(out += ',', result.id.text(storage));
    out += ',';
    if (result.sample > 0) append_integer(out, result.sample);
    for (const JudgementField& field : kJudgementFields) {
      storage.clear();
      field.append(storage, result.judgement, options_.voice);
      append_csv_cell(out += ',', storage);
    }
    if (result.review != nullptr) {
      storage.clear();
      append_trace_json(storage, *result.review, options_.voice);
      append_csv_cell(out += ',', storage);
    }
    if (const WorkingAudit* const working = result.working) {
      append_integer(out += ',', working->equations.size());
      append_integer(out += ',', working->count_false());
      append_csv_cell(out += ',', working->first_solution.value_or(Span{}).in(working->text));
    }
    if (options_.audit) out += ',';
    if (const std::optional<bool> wrong = result.disagrees()) out += *wrong ? "true" : "false";
    for (const FieldValue& value : result.kept) append_csv_cell(out += ',', value.text(storage));
    out += '\n';
  }

 private:
  /// Of several files, only the first is known when the header is written.
  [[nodiscard]] bool has_sheet_column() const {
    return !options_.with_file && !options_.keeps("sheet");
  }

  WriterOptions options_;
};

}  // namespace

std::unique_ptr<ResultWriter> csv_results(WriterOptions options) {
  return std::make_unique<CsvResults>(std::move(options));
}

/// Spreadsheets for East Asian languages take the wide signs too, and some drop what does not show.
bool could_run_as_formula(std::string_view text) {
  constexpr std::u32string_view kWideSigns = U"＝＋－＠﹦﹢﹣﹫";
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    if (!is_invisible(c.value) && c.value != '"') {
      return starts_formula(text) || kWideSigns.find(c.value) != std::u32string_view::npos;
    }
    text.remove_prefix(c.length);
  }
  return false;
}

void append_csv_cell(std::string& out, std::string_view text) {
  // A loop without an exit, which compilers turn into vector instructions.
  unsigned char needs_escapes = 0;
  unsigned char needs_quotes = 0;
  for (const char c : text) {
    needs_escapes |= static_cast<unsigned char>(c < ' ' || c > '~' || c == '"');
    needs_quotes |= static_cast<unsigned char>(c == ',' || c == ';');
  }
  const bool quoted = needs_escapes != 0 || needs_quotes != 0;
  if (quoted) out += '"';
  // Where the list separator is `;`, our quotes stand inside a cell and protect nothing. So each
  // `;` and each line break may start a cell too.
  while (true) {
    if (could_run_as_formula(text)) out += '\'';
    const std::size_t end = quoted ? text.find_first_of(";\n") : std::string_view::npos;
    const std::string_view piece = text.substr(0, end);
    if (needs_escapes == 0) {
      out += piece;
    } else {
      for (const char c : printable(piece)) out.append(c == '"' ? 2 : 1, c);
    }
    if (end == std::string_view::npos) break;
    out += text[end];
    text.remove_prefix(end + 1);
  }
  if (quoted) out += '"';
}

}  // namespace make24
