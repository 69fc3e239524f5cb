// Any bytes as an answer file: no row is lost, the results are JSON, and how the bytes arrive does
// not matter.
#include <algorithm>
#include <array>

#include "api/files/results/writers.hpp"
#include "batch/fields/json_text.hpp"
#include "batch/verify_files.hpp"
#include "support/text/ascii.hpp"
#include "support/text/utf8.hpp"
#include "tests/fuzz/properties.hpp"

namespace make24::fuzz {
namespace {

struct Collected final : ResultSink {
  std::string results;
  VerifyReport report;

  void write(std::string_view text) override { results += text; }
  void error(const Message& error) override {
    const std::string message = say(error);
    require(printable(message) == message, "an error is one line that is safe for a terminal");
  }
};

Collected verify(std::string_view bytes, FileFormat format, std::size_t most_at_once) {
  VerifyOptions options;
  options.read.format = format;
  // The first bytes choose among the ways of reading, so that a seed can name one.
  if (bytes.starts_with(R"({"rows")")) options.read.rows_path = "rows.*";
  if (bytes.starts_with(R"({"path")")) options.read.answer_field = "path.*.text";
  if (bytes.starts_with(R"({"input")")) {
    options.read.puzzle_pattern = "{cards},{target}";
    options.read.answer_pattern = "{{answer}}";
  }
  options.judge.search.effort = 20'000;
  const AnswerFile file = AnswerFile::in_memory("fuzz", bytes, most_at_once);
  Collected sink;
  sink.report = verify_files({&file, 1}, options, *json_results({}), sink);
  return sink;
}

/// A pipe is not waited for once a line may be a row, so some guesses go by what has arrived:
/// whether a line that starts with a digit is a title, what control characters mean, and which old
/// encoding it is.
bool may_depend_on_arrival(std::string_view text, FileFormat format) {
  const auto is_control = [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; };
  if (std::ranges::any_of(text, is_control)) return true;
  for (std::string_view rest = text; !rest.empty();) {
    const CodePoint c = first_code_point(rest);
    if (!c.valid) return true;
    rest.remove_prefix(c.length);
  }
  if (format != FileFormat::automatic) return false;
  for (std::size_t at = 0; at < text.size(); at = std::min(text.find('\n', at), text.size()) + 1) {
    const std::string_view line = text.substr(at, text.find('\n', at) - at);
    const auto* const first =
        std::ranges::find_if(line, [](char c) { return c > ' ' && c <= '~'; });
    if (first != line.end() && is_digit(*first)) return true;
  }
  return false;
}

}  // namespace

void try_text(std::string_view text) {
  constexpr std::array kFormats{FileFormat::automatic, FileFormat::text,      FileFormat::automatic,
                                FileFormat::csv,       FileFormat::automatic, FileFormat::jsonl,
                                FileFormat::automatic, FileFormat::json};
  const FileFormat format = kFormats[text.size() % kFormats.size()];
  const Collected whole = verify(text, format, SIZE_MAX);
  std::uint64_t results = 0;
  for (std::string_view rest = whole.results; !rest.empty(); ++results) {
    const std::size_t end = rest.find('\n');
    require(end != std::string_view::npos, "a result ends its line");
    require(!for_each_item(rest.substr(0, end), [](auto, auto) {}), "a result is JSON");
    rest.remove_prefix(end + 1);
  }
  require(results == whole.report.totals.all.answers(), "the totals count the results");
  require(results >= whole.report.rows, "every row has a result");

  if (may_depend_on_arrival(text, format)) return;
  const Collected trickled = verify(text, format, 7);
  if (whole.report.errors == 0 && trickled.report.errors == 0) {
    require(trickled.results == whole.results, "a slow pipe gives the same results");
  }
}

}  // namespace make24::fuzz
