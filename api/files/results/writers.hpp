// The results of `verify` as lines for people, as JSON Lines or as CSV.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "api/wording/say.hpp"
#include "batch/result_writer.hpp"

namespace make24 {

struct WriterOptions {
  Voice voice;
  bool with_file = false;  ///< in JSON and CSV, a field that names the file
  bool audit = false;      ///< results are compared with labels
  bool trace = false;      ///< results come with their steps
  bool working = false;    ///< and with the audit of their working
  std::vector<std::string> keep;
  // For text alone.
  bool all = false;                                                ///< correct answers too
  std::array<std::string, kVerdictNames.size()> painted_verdicts;  ///< empty for the bare name

  /// What JSON and CSV call the kept fields, so that none hides a field of the result.
  [[nodiscard]] std::vector<std::string> kept_names() const;
  /// A field that only some files give must not hide the one that was asked for.
  [[nodiscard]] bool keeps(std::string_view name) const;
};

std::unique_ptr<ResultWriter> text_results(WriterOptions options);
std::unique_ptr<ResultWriter> json_results(WriterOptions options);
std::unique_ptr<ResultWriter> csv_results(WriterOptions options);

/// `class.csv`, or `class.xlsx[Sheet2]`
std::string file_and_sheet(std::string_view file, std::string_view sheet);
/// `class.csv:7`, or `class.xlsx[Sheet2]:7`
void append_place(std::string& out, std::string_view file, std::string_view sheet,
                  std::uint64_t line);

/// As JSON, whatever the format of its file.
void append_field(std::string& out, const FieldValue& value);

/// Whether a spreadsheet might run a cell that holds this.
bool could_run_as_formula(std::string_view text);

/// Quoted if need be, safe for a terminal, and with a `'` before what could run as a formula.
void append_csv_cell(std::string& out, std::string_view text);

}  // namespace make24
