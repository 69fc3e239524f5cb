// The first line is a pattern or a path, and the rest is a text or a JSON row to search with it.
#include <algorithm>

#include "api/files/results/writers.hpp"
#include "batch/fields/pattern.hpp"
#include "batch/verify_files.hpp"
#include "support/text/input_error.hpp"
#include "tests/fuzz/properties.hpp"

namespace make24::fuzz {
namespace {

void try_puzzle_pattern(std::string_view pattern, std::string_view text) {
  const std::optional<PuzzlePattern::Match> match = PuzzlePattern(pattern).find_last(text);
  if (!match) return;
  const std::string first = match->cards.substr(0, match->cards.find(' '));
  require(!first.empty() && text.find(first) != std::string_view::npos, "cards are in the text");
  require(match->target.empty() == (pattern.find(kTargetHole) == std::string_view::npos),
          "there is a target just if the pattern asks for one");
}

void try_answer_pattern(std::string_view pattern, std::string_view text) {
  const std::optional<std::string_view> answer = AnswerPattern(pattern).find_last(text);
  require(!answer || text.find(*answer) != std::string_view::npos, "an answer is in the text");
}

struct LineCounter final : ResultSink {
  std::uint64_t lines = 0;

  void write(std::string_view text) override { lines += std::ranges::count(text, '\n'); }
  void error(const Message& error) override {
    require(printable(say(error)) == say(error), "an error is one safe line");
  }
};

void try_path(const std::string& path, std::string_view rows) {
  for (const auto field :
       {&ReadOptions::answer_field, &ReadOptions::cards_field, &ReadOptions::rows_path}) {
    VerifyOptions options{.keep = {path}};
    options.read.*field = path;
    options.judge.search.effort = 20'000;
    const AnswerFile file = AnswerFile::in_memory("fuzz", rows);
    LineCounter sink;
    const auto writer = json_results({.keep = options.keep});
    const VerifyReport report = verify_files({&file, 1}, options, *writer, sink);
    require(sink.lines == report.totals.all.answers(), "the totals count the results");
    require(sink.lines >= report.rows, "every row has a result");
  }
}

}  // namespace

void try_text(std::string_view text) {
  const std::string first(text.substr(0, text.find('\n')));
  text.remove_prefix(std::min(first.size() + 1, text.size()));
  try {
    if (first.find(kAnswerHole) != std::string::npos) {
      try_answer_pattern(first, text);
    } else if (first.find(kCardsHole) != std::string::npos) {
      try_puzzle_pattern(first, text);
    } else if (!first.empty()) {
      try_path(first, text);
    }
  } catch (const InputError& error) {
    require(!say(error.message()).empty(), "a refusal has words");
  }
}

}  // namespace make24::fuzz
