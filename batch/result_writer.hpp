// One result as a line for people, as JSON, or as a row of CSV.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "batch/fields.hpp"
#include "verify/judgement.hpp"

namespace make24 {

enum class ResultStyle : std::uint8_t { plain, json, csv };

struct ResultOptions {
  ResultStyle style = ResultStyle::plain;
  bool all = false;        ///< in the plain style, correct answers too
  bool with_file = false;  ///< in JSON and CSV, a field that names the file
  bool audit = false;      ///< results are compared with labels
  std::vector<std::string> keep;
  /// What the plain style prints for each verdict, if not just its name.
  std::array<std::string, kVerdictNames.size()> painted_verdicts;
};

struct Result {
  std::string_view file;
  std::uint64_t line;
  std::uint64_t sample;  ///< from 1, or 0 where the row has one answer and no list
  const Judgement& judgement;
  Value id;
  std::span<const Value> kept;
  std::optional<bool> label;
};

class ResultWriter {
 public:
  /// `options` must outlive this.
  explicit ResultWriter(const ResultOptions& options);

  /// What comes before the first result.
  [[nodiscard]] std::string header() const;
  void append(std::string& out, const Result& result) const;

 private:
  void append_plain(std::string& out, const Result& result) const;
  void append_json(std::string& out, const Result& result) const;
  void append_csv(std::string& out, const Result& result) const;

  const ResultOptions& options_;
  std::vector<std::string> kept_names_;
};

}  // namespace make24
