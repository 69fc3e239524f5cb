// Any bytes as an answer file: no row is lost, the results are JSON, and how the bytes arrive does
// not matter.
#include <array>

#include "api/files/results/writers.hpp"
#include "batch/fields/json_text.hpp"
#include "batch/verify_files.hpp"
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
    require(!find_json_error(rest.substr(0, end)), "a result is JSON");
    rest.remove_prefix(end + 1);
  }
  require(results == whole.report.totals.all.answers(), "the totals count the results");
  require(results >= whole.report.rows, "every row has a result");

  require(verify(text, format, 7).results == whole.results, "a slow pipe gives the same results");
}

}  // namespace make24::fuzz
