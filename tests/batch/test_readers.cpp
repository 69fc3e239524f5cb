#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <random>

#include "api/files/results/summary.hpp"
#include "api/files/results/writers.hpp"
#include "batch/fields/cards.hpp"
#include "batch/fields/json_text.hpp"
#include "batch/puzzle_file.hpp"
#include "batch/verify_files.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "support/text/input_error.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

struct Collected final : ResultSink {
  std::string results;
  std::size_t largest_write = 0;
  VerifyReport report;

  void write(std::string_view text) override {
    results += text;
    largest_write = std::max(largest_write, text.size());
  }
  void error(const Message& /*message*/) override {}
  [[nodiscard]] std::uint64_t lines() const { return std::ranges::count(results, '\n'); }
};

Collected verify(std::string_view bytes, const VerifyOptions& options,
                 std::size_t at_once = SIZE_MAX) {
  const AnswerFile file = AnswerFile::in_memory("memory", bytes, at_once);
  Collected sink;
  sink.report = verify_files({&file, 1}, options, *json_results({}), sink);
  return sink;
}

/// Now and then a row has so many samples that its results cannot wait for the end of its batch.
std::string many_rows() {
  std::string text;
  for (int i = 0; i < 9000; ++i) {
    std::string answers = fmt::format(R"("{}*6")", i % 7);
    for (int more = i % 1100 == 0 ? 5000 : 0; more > 0; --more) answers += R"(,"4")";
    text += fmt::format(R"({{"id":{},"run":{},"cards":[{},6],"answer":[{}]}})", i, i / 700, i % 5,
                        answers);
    text += '\n';
  }
  return text;
}

std::string random_text(std::mt19937& random, std::span<const std::string_view> pieces,
                        std::size_t most) {
  std::string text;
  for (std::size_t count = random() % most; count > 0; --count) {
    text += pieces[random() % pieces.size()];
  }
  return text;
}

bool is_json(std::string_view text) { return !find_json_error(text); }

TEST_CASE("results and totals do not depend on the number of threads") {
  const std::string text = many_rows();
  VerifyOptions options{.group_by = "run", .pass_at = {1, 5}};
  const Collected alone = verify(text, options);
  CHECK(alone.report.rows == 9000);
  CHECK(alone.lines() == 9000 + 9 * 5000);
  options.threads = GENERATE(2, 5);
  const Collected shared = verify(text, options);
  CHECK((shared.results == alone.results));
  CHECK(summary_json(shared.report, options) == summary_json(alone.report, options));
  CHECK(shared.largest_write < 600'000);
}

TEST_CASE("a stopped run has the totals of exactly the results that it wrote") {
  const std::string text = many_rows();
  Collected sink;
  const VerifyOptions options{.threads = GENERATE(1U, 3U), .hook = [&](const Progress&) {
                                return sink.results.empty() ? Stop::none : Stop::interrupted;
                              }};
  const AnswerFile file = AnswerFile::in_memory("memory", text);
  const VerifyReport report = verify_files({&file, 1}, options, *json_results({}), sink);
  CHECK(report.stop == Stop::interrupted);
  CHECK(report.rows < 9000);
  CHECK(report.totals.all.answers() == sink.lines());
}

TEST_CASE("damaged files give one valid result a row however their bytes arrive") {
  const std::string_view start =
      GENERATE("4 6: 4*6\n", "cards,answer\n", "2026 results\n", "{\"id\":1}\n", "[\n", "");
  VerifyOptions options;
  if (GENERATE(false, true)) options.read.cards = Hand{4, 6};
  // clang-format off
  constexpr auto kPieces = std::to_array<std::string_view>({
      "\n", "\n", "\r\n", "\r", ",", ";", "\"", "{", "}", "[", "]", ":", "\\", " ", "#", "\xff", "×",
      "4 6", "4*6", "\ncards,answer\n", R"("cards":[4,6])", R"("answer":"4*6")",
      R"({"cards":"4 6","answer":"4*6"})"});
  // clang-format on
  std::mt19937 random(24);
  for (int round = 0; round < 200; ++round) {
    const std::string text = std::string(start) + random_text(random, kPieces, 40);
    CAPTURE(text);
    const Collected whole = verify(text, options);
    REQUIRE(whole.lines() == whole.report.rows);
    const Collected trickled = verify(text, options, 1 + random() % 5);
    REQUIRE(trickled.results == whole.results);
    REQUIRE(trickled.report.errors == whole.report.errors);
    for (std::string_view rest = whole.results; !rest.empty();) {
      REQUIRE(is_json(rest.substr(0, rest.find('\n'))));
      rest.remove_prefix(rest.find('\n') + 1);
    }
  }
}

TEST_CASE("puzzles are read from every format and answers are ignored") {
  const std::string text = GENERATE("# hands\n3 3 8 8\n2 5 7 -> 17: 2*5+7\n3 Z\n",
                                    "Rank,Hand,Target\n1,3 3 8 8,\n2,\"2,5,7\",17\n3,3 Z,\n",
                                    R"(
{"cards":[3,3,8,8],"solution":null}
{"cards":[2,5,7],"target":"17","answer":1,"response":2}
{"cards":[3,"Z"]})");
  const auto path =
      std::filesystem::temp_directory_path() / fmt::format("make24-{}", std::random_device()());
  std::ofstream(path) << text;
  PuzzleFile file(path, {.target = 10, .target_origin = TargetOrigin::option});
  std::filesystem::remove(path);
  std::string read;
  while (const std::optional<PuzzleRow> row = file.next()) {
    read += (row->puzzle ? print_puzzle(*row->puzzle) : say(*row->problem)) + ". ";
  }
  CHECK(read.starts_with("3 3 8 8 -> 10. 2 5 7 -> 17. " + path.string() + ":4: in the hand"));
}

TEST_CASE("an answer that starts like a JSON array is not taken for one as it trickles in") {
  VerifyOptions options;
  options.read.cards = Hand{1, 2, 8};
  CHECK(verify("[  {1+2}*8 ]\n", options, 1).results.find(R"("correct":true)") !=
        std::string::npos);
}

TEST_CASE("a document gives the same rows however its bytes arrive") {
  constexpr auto kPieces = std::to_array<std::string_view>(
      {"\n", ",", "\"", "{", "}", "[", "]", ":", "\\", " ", "1", R"("rows":[)",
       R"("columns":["cards"])", R"("a":)", R"({"cards":"4 6","answer":"4*6"})",
       R"({"cards":"4 6","answer":"4+6"},)"});
  VerifyOptions options;
  options.read.rows_path = GENERATE("rows", "*.rows.*", ".");
  std::mt19937 random(24);
  for (int round = 0; round < 500; ++round) {
    const std::string text =
        (round % 2 == 0 ? R"({"rows":[)" : R"({"a":{)") + random_text(random, kPieces, 20);
    CAPTURE(text);
    const Collected whole = verify(text, options);
    const Collected trickled = verify(text, options, 1 + random() % 5);
    REQUIRE(whole.lines() == whole.report.rows);
    REQUIRE(trickled.results == whole.results);
    REQUIRE(trickled.report.errors == whole.report.errors);
  }
}

TEST_CASE("the short cut for plain hands agrees with the grammar") {
  constexpr auto kPieces =
      std::to_array<std::string_view>({"1", "08", "000", "250", "13", "1000000000000000000", " ",
                                       " ", ",", ", ", "[", "]", "-", ".0"});
  std::mt19937 random(24);
  for (int round = 0; round < 5000; ++round) {
    const std::string text = random_text(random, kPieces, 8);
    CAPTURE(text);
    Hand expected;
    Puzzle puzzle;
    try {
      expected = read_hand(text);
    } catch (const InputError&) {
      REQUIRE_THROWS_AS(read_cards(FieldValue::of_text(text), {}, puzzle), InputError);
      continue;
    }
    read_cards(FieldValue::of_text(text), {}, puzzle);
    REQUIRE(puzzle.cards == expected);
  }
}

TEST_CASE("a JSON string is checked at every place of a block") {
  for (std::size_t place = 0; place < 20; ++place) {
    for (int byte = 0; byte < 256; ++byte) {
      std::string text = fmt::format(R"("{:x<20}")", "");
      text[1 + place] = static_cast<char>(byte);
      REQUIRE(is_json(text) == (byte >= ' ' && byte != '"' && byte != '\\'));
    }
  }
}

}  // namespace
}  // namespace make24
