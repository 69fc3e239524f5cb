#include "batch/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/json_text.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

constexpr auto kCardsNames =
    std::to_array<std::string_view>({"cards", "nums", "numbers", "hand", "puzzle"});
constexpr auto kAnswerNames =
    std::to_array<std::string_view>({"answer", "expression", "completion", "response", "output"});
constexpr auto kRoles = std::to_array<std::string_view>({"cards", "target", "answer", "id"});

}  // namespace

std::string_view Value::text(std::string& storage) const {
  if (is_json_string()) return unescape_json(raw, storage);
  return kind == json && raw == "null" ? std::string_view() : raw;
}

FieldNames::FieldNames(const ReadOptions& options)
    : field_count_(kOtherFields + options.other_fields.size()) {
  add(kCards, options.cards_field, kCardsNames);
  add(kTarget, options.target_field, {&kRoles[kTarget], 1});
  if (options.with_answers) add(kAnswer, options.answer_field, kAnswerNames);
  add(kId, kRoles[kId], {});
  for (std::size_t i = 0; i < options.other_fields.size(); ++i) {
    add(kOtherFields + i, options.other_fields[i], {});
  }
}

void FieldNames::add(std::size_t field, std::string_view path,
                     std::span<const std::string_view> usual) {
  if (path.empty()) {
    for (const std::string_view key : usual) buckets_[bucket_of(key)].push_back({key, {}, field});
    return;
  }
  // A key may itself hold dots, so a path is tried whole, and cut at each one.
  buckets_[bucket_of(path)].push_back({path, {}, field, true});
  for (std::size_t dot = path.find('.', 1); dot < path.size() - 1; dot = path.find('.', dot + 1)) {
    const std::string_view key = path.substr(0, dot);
    buckets_[bucket_of(key)].push_back({key, path.substr(dot + 1), field, true});
  }
}

std::string FieldChoice::question(FieldIndex field) const {
  if (key_ == rival_) return fmt::format("{} appears twice; rename one of the two", quote(key_));
  return fmt::format("both {0} and {1} could hold the {2}; say which with --{2}-field", quote(key_),
                     quote(rival_), kRoles[field]);
}

std::string describe_missing(FieldIndex field, const ReadOptions& options, std::string_view noun,
                             std::span<const std::string> keys) {
  const std::string& chosen = field == kCards    ? options.cards_field
                              : field == kTarget ? options.target_field
                                                 : options.answer_field;
  const std::string among = keys.empty() ? "" : " among " + list_keys(keys);
  if (!chosen.empty()) return fmt::format("there is no {} {}{}", noun, quote(chosen), among);
  if (!options.with_answers) return fmt::format("there is no {} 'cards'{}", noun, among);
  return fmt::format("there is no {0} for the {1}{2}; name it with --{1}-field{3}", noun,
                     kRoles[field], among, field == kCards ? ", or give --cards" : "");
}

std::string list_keys(std::span<const std::string> keys) {
  std::string text;
  for (const std::string& key : keys.first(std::min(keys.size(), kMostKeysListed))) {
    text += (text.empty() ? "" : ", ") + quote(key);
  }
  return keys.size() > kMostKeysListed ? text + ", ..." : text;
}

}  // namespace make24
