#include <set>

#include "api/worksheet/worksheet.hpp"
#include "classroom/worksheets/worksheet.hpp"
#include "solver/solve.hpp"
#include "support/text/input_error.hpp"
#include "support/work/random.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

WorksheetPlan plan_from(const NamedOptions& options, std::string_view hand = "") {
  std::vector<Option> known = worksheet_options();
  known.insert(known.begin(), rule_options().begin(), rule_options().end());
  Request request;
  apply_options(request, known, options);
  return worksheet_job(request, options, hand).plan;
}

/// What is wrong with a code, or nothing.
std::optional<MessageKind> fault_of_code(std::string_view code) {
  try {
    read_worksheet_code(code);
    return std::nullopt;
  } catch (const InputError& error) {
    return error.message().kind();
  }
}

constexpr std::string_view kDigitsOfCodes = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

/// Appends the check digits as docs/worksheets.md describes them.
std::string with_check(const std::string& code) {
  std::size_t rest = 1;
  for (const char digit : code + "00") rest = (rest * 32 + kDigitsOfCodes.find(digit)) % 1021;
  const std::size_t check = (1021 - rest) % 1021;
  return code + kDigitsOfCodes[check / 32] + kDigitsOfCodes[check % 32];
}

double difficulty_of(const Puzzle& puzzle) {
  return solve(puzzle, {}, {.first = true, .rate = true}).difficulty.value();
}

double mean_difficulty(std::span<const Puzzle> puzzles) {
  double sum = 0;
  for (const Puzzle& puzzle : puzzles) sum += difficulty_of(puzzle);
  return sum / static_cast<double>(puzzles.size());
}

}  // namespace

TEST_CASE("a worksheet code holds every rule") {
  const NamedOptions samples{
      {"rules", "countdown"}, {"rules", "four-fours"}, {"rules", "train"},
      {"rules", "krypto"},    {"target", "-7/3"},      {"targets", "-5-40"},
      {"size", "3-5"},        {"deck", "0-6x3,25"},    {"copies", "2"},
      {"faces", "10"},        {"ops", "+*"},           {"use", "some"},
      {"values", "integer"},  {"max-step", "100"},     {"keep-order", "on"},
      {"no-negation", "on"},  {"allow", "sqrt,point"}, {"target", "1000000000000000000"}};
  for (const Option& option : rule_options()) {
    INFO("a new rule needs a field in the code, and a sample here: " << option.name);
    CHECK(std::ranges::count(samples, option.name, &NamedOptions::value_type::first) > 0);
  }
  std::set<std::string> codes{print_worksheet_code({})};
  for (const auto& sample : samples) {
    CAPTURE(sample.first, sample.second);
    const WorksheetPlan plan = plan_from({sample});
    const std::string code = print_worksheet_code(plan);
    CHECK(codes.insert(code).second);
    const WorksheetPlan read = read_worksheet_code(code);
    CHECK(read.game.rules == plan.game.rules);
    CHECK(print_worksheet_code(read) == code);
    CHECK(rule_options_of(read).size() == 1);
    CHECK(print_worksheet_code(plan_from(rule_options_of(read))) == code);
  }
  const WorksheetPlan plan = plan_from({{"targets", "1-9"}}, "-2 8/3 5");
  CHECK(read_worksheet_code(print_worksheet_code(plan)).hand == plan.hand);
}

TEST_CASE("a worksheet code may be typed loosely") {
  const std::string code = print_worksheet_code({.seed = 0b00001'00000'00001'11111});
  REQUIRE(code.starts_with("A101Z-C"));
  for (const std::string start : {"a101zc", " AlOIz – c", "Ａ１０１Ｚ－Ｃ\u3000"}) {
    CHECK(print_worksheet_code(read_worksheet_code(start + code.substr(7))) == code);
  }
}

TEST_CASE("a worksheet code catches each wrong digit and each swap of neighbours") {
  std::string code = print_worksheet_code({.versions = 30, .version = 17, .seed = 123'456});
  std::erase(code, '-');
  for (std::size_t at = 0; at < code.size(); ++at) {
    for (const char digit : kDigitsOfCodes) {
      std::string typed = code;
      typed[at] = digit;
      if (typed != code) CHECK(fault_of_code(typed) == MessageKind(WorksheetError::code_mistyped));
    }
    std::string swapped = code;
    if (at > 0) std::swap(swapped[at - 1], swapped[at]);
    if (swapped != code)
      CHECK(fault_of_code(swapped) == MessageKind(WorksheetError::code_mistyped));
  }
}

TEST_CASE("a worksheet code that passes the check is still read with care") {
  CHECK(!fault_of_code(with_check("A0000C")));
  CHECK(fault_of_code(with_check("B0000C")) == MessageKind(WorksheetError::code_too_new));
  CHECK(fault_of_code(with_check("A0000C0000Z110")) == MessageKind(WorksheetError::code_too_new));
  for (const char* code :
       {"A00000", "A0000C6", "A0000C013", "A0000Z", "A0000C0000110", "A0000C000020"}) {
    CHECK(fault_of_code(with_check(code)) == MessageKind(WorksheetError::code_malformed));
  }
  Random random(1);
  std::size_t opened = 0;
  for (int round = 0; round < 1500; ++round) {
    std::string code = "A0000C000";
    for (std::size_t left = 1 + random.index(8); left > 0; --left) {
      code += kDigitsOfCodes[random.index(random.below(2) == 0 ? 4 : 20)];
    }
    if (fault_of_code(with_check(code))) continue;
    ++opened;
    const std::string again = print_worksheet_code(read_worksheet_code(with_check(code)));
    CHECK(print_worksheet_code(read_worksheet_code(again)) == again);
  }
  CHECK(opened > 50);
}

TEST_CASE("a worksheet's versions differ, and match in difficulty") {
  const WorksheetPlan plan{.level = WorksheetLevel::rising, .versions = 30, .seed = 7};
  const Worksheet sheet = deal_worksheet(plan, {.threads = 2});
  REQUIRE(sheet.versions.size() == 30);
  CHECK(!sheet.shares_puzzles);
  std::set<std::string> hands;
  std::set<double> means;
  for (const WorksheetVersion& version : sheet.versions) {
    const std::span puzzles(version.puzzles);
    for (const Puzzle& puzzle : puzzles) hands.insert(print_puzzle(puzzle));
    means.insert(mean_difficulty(puzzles));
    CHECK(std::ranges::is_sorted(puzzles, {}, difficulty_of));
  }
  CHECK(hands.size() == 360);
  CHECK(*means.rbegin() - *means.begin() < 0.1);

  const Worksheet one = deal_worksheet(read_worksheet_code(sheet.versions[16].code));
  REQUIRE(one.versions.size() == 1);
  CHECK(one.versions[0].number == 17);
  CHECK(one.versions[0].puzzles == sheet.versions[16].puzzles);
}

TEST_CASE("a worksheet's levels rise") {
  double before = 0;
  for (const char* level : {"easy", "medium", "hard", "expert"}) {
    const double mean =
        mean_difficulty(deal_worksheet(plan_from({{"level", level}})).versions[0].puzzles);
    CHECK(mean > before + 1);
    before = mean;
  }
}

TEST_CASE("versions of a small game share puzzles, and still differ") {
  const Worksheet sheet =
      deal_worksheet(plan_from({{"deck", "1-5"}, {"count", "6"}, {"versions", "20"}}));
  CHECK(sheet.shares_puzzles);
  std::set<std::set<std::string>> sheets;
  for (const WorksheetVersion& version : sheet.versions) {
    std::set<std::string> hands;
    for (const Puzzle& puzzle : version.puzzles) hands.insert(print_puzzle(puzzle));
    CHECK(hands.size() == 6);
    sheets.insert(hands);
  }
  CHECK(sheets.size() == 20);
}

}  // namespace make24
