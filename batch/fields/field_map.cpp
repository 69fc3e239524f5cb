#include "batch/fields/field_map.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>
#include <map>

#include "batch/messages.hpp"
#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

constexpr auto kCardsNames =
    std::to_array<std::string_view>({"cards", "nums", "numbers", "hand", "puzzle"});
constexpr auto kTargetNames = std::to_array<std::string_view>({"target"});
constexpr auto kAnswerNames =
    std::to_array<std::string_view>({"answer", "expression", "completion", "response", "output"});
constexpr std::size_t kMostNamesListed = 12;

/// The 2 of `card2`, `Card 2` or `card_2`, where `stem` is `card`.
std::optional<unsigned> number_after(std::string_view stem, std::string_view name) {
  if (!equal_ignoring_case(name.substr(0, stem.size()), stem)) return std::nullopt;
  name.remove_prefix(std::min(name.find_first_not_of(" _-.", stem.size()), name.size()));
  unsigned number = 0;
  const auto [end, error] = std::from_chars(name.data(), name.data() + name.size(), number);
  if (error != std::errc() || end != name.data() + name.size()) return std::nullopt;
  return number;
}

std::vector<std::size_t> numbered_columns(std::string_view stem,
                                          std::span<const std::string> names) {
  std::multimap<unsigned, std::size_t> by_number;
  for (std::size_t column = 0; column < names.size(); ++column) {
    if (const auto number = number_after(stem, names[column])) by_number.emplace(*number, column);
  }
  std::vector<std::size_t> columns;
  columns.reserve(by_number.size());
  for (const auto& [number, column] : by_number) columns.push_back(column);
  return columns;
}

std::vector<std::string> quoted_names(std::span<const std::string> names) {
  std::vector<std::string> quoted;
  for (const std::string& name : names.first(std::min(names.size(), kMostNamesListed))) {
    quoted.push_back(quote(name));
  }
  if (names.size() > kMostNamesListed) quoted.emplace_back(kEllipsis);
  if (names.empty()) quoted.emplace_back("{}");
  return quoted;
}

}  // namespace

FieldMap::FieldMap(const ReadOptions& options)
    : options_(options), candidates_(kOtherFields + options.other_fields.size()) {
  want(kCards, options.cards_field, kCardsNames);
  want(kTarget, options.target_field, kTargetNames);
  if (options.with_answers) want(kAnswer, options.answer_field, kAnswerNames);
  want(kId, "id", {});
  for (std::size_t i = 0; i < options.other_fields.size(); ++i) {
    want(kOtherFields + i, options.other_fields[i], {});
  }
}

void FieldMap::want(std::size_t field, std::string_view path,
                    std::span<const std::string_view> usual) {
  if (path.empty()) {
    for (const std::string_view name : usual) wanted_.push_back({name, {}, field, false});
    return;
  }
  // A name may itself hold dots, so a path is tried whole, and cut at each one.
  wanted_.push_back({path, {}, field, true});
  for (std::size_t dot = path.find('.', 1); dot < path.size() - 1; dot = path.find('.', dot + 1)) {
    wanted_.push_back({path.substr(0, dot), path.substr(dot + 1), field, true});
  }
}

void FieldMap::assign(std::span<const std::string_view> names, bool table) {
  names_.assign(names.begin(), names.end());
  for (std::vector<Candidate>& candidates : candidates_) candidates.clear();
  for (std::size_t column = 0; column < names.size(); ++column) {
    for (const Wanted& wanted : wanted_) {
      if (!equal_ignoring_case(names[column], wanted.name) || (table && !wanted.rest.empty())) {
        continue;
      }
      const int rank = wanted.chosen && names[column] == wanted.name ? 2 : 1;
      std::vector<Candidate>& candidates = candidates_[wanted.field];
      candidates.insert(
          std::ranges::upper_bound(candidates, rank, std::greater(), &Candidate::rank),
          {column, wanted.rest, rank});
    }
  }
  card_columns_.clear();
  if (table && options_.cards_field.empty()) {
    card_columns_ = numbered_columns("card", names_);
  } else if (table && candidates_[kCards].empty()) {
    card_columns_ = numbered_columns(options_.cards_field, names_);
  }
}

bool FieldMap::is_for(std::span<const std::string_view> names) const {
  return std::ranges::equal(names, names_);
}

const std::string& FieldMap::chosen_path(FieldIndex field) const {
  assert(field <= kAnswer);
  if (field == kCards) return options_.cards_field;
  return field == kTarget ? options_.target_field : options_.answer_field;
}

bool FieldMap::needs(FieldIndex field) const {
  if (field == kAnswer) return options_.with_answers;
  return !chosen_path(field).empty() || (field == kCards && !options_.cards);
}

Message FieldMap::question(FieldIndex field, const Candidate& one, const Candidate& other) const {
  constexpr std::array kQuestions{FieldError::two_for_cards, FieldError::two_for_target,
                                  FieldError::two_for_answer};
  const std::string& name = names_[one.column];
  if (name == names_[other.column]) return {FieldError::named_twice, name};
  return {kQuestions.at(field), name, names_[other.column]};
}

Message FieldMap::absence(FieldIndex field) const {
  std::vector<std::string> names = quoted_names(names_);
  if (const std::string& path = chosen_path(field); !path.empty()) {
    return {FieldError::no_such_field, std::move(names), path};
  }
  if (field == kAnswer) return {FieldError::no_answer, std::move(names)};
  return {options_.with_answers ? FieldError::no_cards : FieldError::no_cards_to_solve,
          std::move(names)};
}

std::optional<Message> FieldMap::header_problem() const {
  for (const FieldIndex field : {kCards, kTarget, kAnswer}) {
    const std::vector<Candidate>& found = candidates_[field];
    if (found.size() > 1 && found[0].rank == found[1].rank) {
      return question(field, found[0], found[1]);
    }
  }
  if (!candidates_[kCards].empty() && !card_columns_.empty()) {
    return Message(FieldError::cards_and_columns, names_[candidates_[kCards][0].column],
                   names_[card_columns_[0]]);
  }
  for (const FieldIndex field : {kCards, kTarget, kAnswer}) {
    if (needs(field) && !has(field)) return absence(field);
  }
  return std::nullopt;
}

}  // namespace make24
