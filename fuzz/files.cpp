// Any bytes as an answer file: no row is lost, the results are JSON, and how the bytes arrive does
// not matter.
#include <algorithm>

#include "batch/json_text.hpp"
#include "batch/verify_files.hpp"
#include "fuzz/properties.hpp"

namespace make24::fuzz {
namespace {

struct Collected final : ResultSink {
  std::string results;
  VerifyReport report;

  void write(std::string_view text) override { results += text; }
  void error(std::string_view message) override {
    require(printable(message) == message, "an error is one line that is safe for a terminal");
  }
};

Collected verify(std::string_view bytes, std::size_t most_at_once) {
  VerifyOptions options;
  options.results.style = ResultStyle::json;
  options.judge.search.effort = 20'000;
  const AnswerFile file = AnswerFile::in_memory("fuzz", bytes, most_at_once);
  Collected sink;
  sink.report = verify_files({&file, 1}, options, sink);
  return sink;
}

}  // namespace

void try_text(std::string_view text) {
  const Collected whole = verify(text, SIZE_MAX);
  std::uint64_t results = 0;
  for (std::string_view rest = whole.results; !rest.empty(); ++results) {
    const std::size_t end = rest.find('\n');
    require(end != std::string_view::npos, "a result ends its line");
    require(!for_each_item(rest.substr(0, end), [](auto, auto) {}), "a result is JSON");
    rest.remove_prefix(end + 1);
  }
  require(results == whole.report.totals.all.answers(), "the totals count the results");
  require(results >= whole.report.rows, "every row has a result");

  // Whether a file is binary, UTF-16 or ends its lines in a bare CR is guessed from the control
  // characters that have arrived, so a text that has any may be read otherwise from a pipe.
  const auto is_control = [](unsigned char c) { return c < ' ' && c != '\n' && c != '\t'; };
  if (std::ranges::any_of(text, is_control)) return;
  const Collected trickled = verify(text, 7);
  if (whole.report.errors == 0 && trickled.report.errors == 0) {
    require(trickled.results == whole.results, "a slow pipe gives the same results");
  }
}

}  // namespace make24::fuzz
