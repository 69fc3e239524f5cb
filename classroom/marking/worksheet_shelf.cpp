#include "classroom/marking/worksheet_shelf.hpp"

#include <algorithm>
#include <set>

#include "classroom/marking/messages.hpp"
#include "classroom/marking/typed_text.hpp"
#include "classroom/worksheets/worksheet.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestTextAroundCode = 400;
constexpr std::size_t kMostWordsInCode = 8;
constexpr std::size_t kMostPuzzlesOnShelf = 100'000;

/// Each run of words that reads as a code. Its check digits tell a code from the words about it.
std::set<std::string> codes_in(std::string_view typed) {
  const std::string text = narrowed(typed.substr(0, kLongestTextAroundCode));
  const auto is_in_word = [](char c) { return is_letter(c) || is_digit(c) || c == '-'; };
  std::set<std::string> codes;
  if (std::ranges::none_of(text, is_digit) && text.find('-') == std::string::npos) return codes;
  for (auto start = text.begin(); start != text.end(); ++start) {
    const bool starts_word =
        start == text.begin() || !(is_letter(start[-1]) || is_digit(start[-1]));
    if (!starts_word || to_lower(*start) != 'a') continue;
    auto end = start;
    for (std::size_t words = 0; words < kMostWordsInCode; ++words, ++end) {
      end = std::find_if_not(end, text.end(), is_in_word);
      try {
        codes.insert(print_worksheet_code(read_worksheet_code(std::string(start, end))));
      } catch (const InputError&) {  // NOLINT(bugprone-empty-catch): these words are no code
      }
      if (end == text.end() || *end != ' ') break;
    }
  }
  return codes;
}

WorksheetPlan read_code_among_words(std::string_view text) {
  try {
    return read_worksheet_code(text);
  } catch (const InputError&) {
    const std::set<std::string> codes = codes_in(text);
    if (codes.size() != 1) throw;
    return read_worksheet_code(*codes.begin());
  }
}

std::string code_of_version(WorksheetPlan plan, std::size_t version) {
  plan.version = version;
  return print_worksheet_code(plan);
}

}  // namespace

bool has_worksheet_code(std::string_view text) { return !codes_in(text).empty(); }

WorksheetPlan WorksheetShelf::add(std::string_view text) {
  if (text.empty()) throw InputError(MarkingError::no_code);
  WorksheetPlan plan = read_code_among_words(text);
  const std::string code = code_of_version(plan, 0);
  if (sets_.contains(code)) return plan;
  if (puzzles_ + plan.versions * plan.count > kMostPuzzlesOnShelf) {
    throw InputError(MarkingError::too_many_worksheets, kMostPuzzlesOnShelf);
  }
  puzzles_ += plan.versions * plan.count;
  for (std::size_t version = 1; version <= plan.versions; ++version) {
    sets_[code].push_back({.code = code_of_version(plan, version)});
  }
  return plan;
}

const WorksheetShelf::Sheet& WorksheetShelf::find(std::string_view text, std::string_view version) {
  WorksheetPlan plan = add(text);
  std::size_t number = plan.versions == 1 ? 1 : plan.version;
  if (number == 0) number = to_integer<std::size_t>(folded(version)).value_or(0);
  if (number == 0 || number > plan.versions) {
    throw InputError(MarkingError::no_version, text, plan.versions);
  }
  plan.version = 0;
  std::vector<Sheet>& set = sets_.at(print_worksheet_code(plan));
  if (set[0].exercises.empty()) {
    for (WorksheetVersion& dealt : deal_worksheet(plan, {.hook = hook_}).versions) {
      for (Puzzle& puzzle : dealt.puzzles) {
        exercises_.push_back({std::move(puzzle), plan.game.rules});
        set.at(dealt.number - 1).exercises.push_back(&exercises_.back());
      }
    }
  }
  return set[number - 1];
}

std::vector<std::string> WorksheetShelf::codes() const {
  std::vector<std::string> codes;
  for (const auto& [code, set] : sets_) {
    for (const Sheet& sheet : set) codes.push_back(sheet.code);
  }
  return codes;
}

}  // namespace make24
