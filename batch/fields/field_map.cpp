#include "batch/fields/field_map.hpp"

#include <algorithm>
#include <array>
#include <cassert>
#include <charconv>
#include <map>

#include "batch/fields/names.hpp"
#include "batch/fields/path.hpp"
#include "batch/fields/pattern.hpp"
#include "batch/messages.hpp"
#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

// The same letter case adds 1 to a rank, and a path that is one whole name adds 2.
constexpr int kLastResort = 0;
constexpr int kUsual = 4;
constexpr int kBesideCards = 8;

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

}  // namespace

std::vector<std::string> quoted_names(std::span<const std::string> names) {
  std::vector<std::string> quoted;
  for (const std::string& name : names.first(std::min(names.size(), kMostNamesListed))) {
    quoted.push_back(quote(name));
  }
  if (names.size() > kMostNamesListed) quoted.emplace_back(kEllipsis);
  if (names.empty()) quoted.emplace_back("{}");
  return quoted;
}

FieldMap::FieldMap(const ReadOptions& options)
    : options_(options), candidates_(kOtherFields + options.other_fields.size()) {
  const std::string& cards = options.cards_path();
  const bool patterned = !options.puzzle_pattern.empty();
  want(kCards, cards, patterned ? kPromptNames : kCardsNames);
  if (cards.empty() && !options.cards) wanted_.push_back({"puzzles", {}, kCards, kLastResort});
  if (options.puzzle_pattern.find(kTargetHole) == std::string::npos) {
    want(kTarget, options.target_field, kTargetNames);
    const std::size_t dot = cards.rfind('.');
    if (options.target_field.empty() && dot != std::string::npos) {
      target_beside_cards_ = cards.substr(0, dot + 1).append(kTargetNames[0]);
      want_path(kTarget, target_beside_cards_, kBesideCards);
    }
  }
  if (options.with_answers) want(kAnswer, options.answer_field, kAnswerNames);
  want(kId, "id", {});
  for (std::size_t i = 0; i < options.other_fields.size(); ++i) {
    want(kOtherFields + i, options.other_fields[i], {});
  }
}

void FieldMap::want(std::size_t field, std::string_view path,
                    std::span<const std::string_view> usual) {
  if (!path.empty()) return want_path(field, path, kUsual);
  for (const std::string_view name : usual) wanted_.push_back({name, {}, field, kUsual});
}

/// A name may itself hold dots, so a path is tried whole, and cut at each one.
void FieldMap::want_path(std::size_t field, std::string_view path, int rank) {
  wanted_.push_back({path, {}, field, rank + 2, true});
  for (std::size_t dot = path.find('.', 1); dot < path.size() - 1; dot = path.find('.', dot + 1)) {
    wanted_.push_back({path.substr(0, dot), path.substr(dot + 1), field, rank, true});
  }
}

void FieldMap::assign(std::span<const std::string_view> names, bool table) {
  names_.assign(names.begin(), names.end());
  for (std::vector<Candidate>& candidates : candidates_) candidates.clear();
  card_columns_.clear();
  output_columns_.clear();
  for (std::size_t column = 0; column < names.size(); ++column) {
    const std::string& name = names_[column];
    bool is_wanted = false;
    for (const Wanted& wanted : wanted_) {
      if (!equal_ignoring_case(name, wanted.name)) continue;
      is_wanted |= wanted.field <= kId;
      const int rank = wanted.rank + (wanted.chosen && name == wanted.name ? 1 : 0);
      std::vector<Candidate>& candidates = candidates_[wanted.field];
      candidates.insert(
          std::ranges::upper_bound(candidates, rank, std::greater(), &Candidate::rank),
          {column, wanted.rest, rank,
           wanted.rest.empty() ? name : (name + '.').append(wanted.rest)});
    }
    if (!is_wanted && options_.with_answers && options_.answer_field.empty() &&
        names_model_output(name)) {
      output_columns_.push_back(column);
    }
  }
  const auto lacks_cards = [&] { return needs(kCards) && !has(kCards); };
  if ((table || lacks_cards()) && options_.puzzle_pattern.empty()) find_card_columns();
}

void FieldMap::find_card_columns() {
  std::vector<Candidate>& named = candidates_[kCards];
  if (const std::string& path = options_.cards_path(); !path.empty()) {
    if (named.empty()) card_columns_ = numbered_columns(path, names_);
    return;
  }
  card_columns_ = numbered_columns("card", names_);
  if (!card_columns_.empty()) {
    std::erase_if(named, [](const Candidate& each) { return each.rank == kLastResort; });
  } else if (named.empty() && !options_.cards && names_.size() > 1 && names_[0].empty() &&
             names_[1] == "0") {
    // pandas numbers the columns that have no names, after that of its index.
    card_columns_ = numbered_columns("", names_);
    if (card_columns_.size() > 1) return;
    card_columns_.clear();
    named.push_back({1, {}, kUsual, names_[1]});
  }
}

bool FieldMap::is_for(std::span<const std::string_view> names) const {
  return std::ranges::equal(names, names_);
}

const std::string& FieldMap::chosen_path(FieldIndex field) const {
  assert(field <= kAnswer);
  if (field == kCards) return options_.cards_path();
  return field == kTarget ? options_.target_field : options_.answer_field;
}

bool FieldMap::needs(FieldIndex field) const {
  if (field == kAnswer) return options_.with_answers;
  return !chosen_path(field).empty() ||
         (field == kCards && (!options_.cards || !options_.puzzle_pattern.empty()));
}

Message FieldMap::question(FieldIndex field, const Candidate& one, const Candidate& other) const {
  constexpr std::array kQuestions{FieldError::two_for_cards, FieldError::two_for_target,
                                  FieldError::two_for_answer};
  const std::string& name = names_[one.column];
  if (name == names_[other.column]) return {FieldError::named_twice, name};
  return {kQuestions.at(field), name, names_[other.column]};
}

Message FieldMap::absence(FieldIndex field, const Record& record) const {
  std::vector<std::string> names = quoted_names(names_);
  if (const std::string& path = chosen_path(field); !path.empty()) {
    return {FieldError::no_such_field, std::move(names), path};
  }
  if (field == kAnswer) {
    if (output_columns_.empty()) return {FieldError::no_answer, std::move(names)};
    std::vector<std::string_view> outputs;
    for (const std::size_t column : output_columns_) {
      if (outputs.size() < kMostNamesListed) outputs.emplace_back(names_[column]);
    }
    return {FieldError::no_answer_but, std::move(names), outputs};
  }
  if (!options_.puzzle_pattern.empty()) return {FieldError::no_prompt, std::move(names)};
  if (const std::optional<Suggestion> advice = suggest_for_cards(record)) {
    return {advice->option == "puzzle-field" ? FieldError::no_cards_but_prompt
                                             : FieldError::no_cards_but,
            std::move(names), advice->option, advice->value};
  }
  return {options_.with_answers ? FieldError::no_cards : FieldError::no_cards_to_solve,
          std::move(names)};
}

bool FieldMap::has_key() const {
  const std::string& key = options_.key_field;
  // With no name to look for, it is their full row of names that tells a header from a title.
  const bool is_full =
      names_.size() > 1 && std::find(names_.begin() + 1, names_.end(), "") == names_.end();
  const bool nameless = key == kRowPosition || (names_[0].empty() && names_index(key));
  if (options_.is_partner && nameless && (is_full || has(kCards))) return true;
  return std::ranges::any_of(
      names_, [&](const std::string& name) { return !name.empty() && path_after(name, key); });
}

std::optional<Message> FieldMap::header_problem() const {
  // The other fields may be in either of the files that are joined.
  if (!options_.key_field.empty()) {
    if (has_key()) return std::nullopt;
    return Message(FieldError::no_such_field, quoted_names(names_), options_.key_field);
  }
  const std::vector<std::string_view> names(names_.begin(), names_.end());
  if (options_.accepts_header && options_.accepts_header(names)) return std::nullopt;
  for (const FieldIndex field : {kCards, kTarget, kAnswer}) {
    const std::vector<Candidate>& found = candidates_[field];
    if (found.size() > 1 && found[0].rank == found[1].rank && found[0].rest.empty()) {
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
