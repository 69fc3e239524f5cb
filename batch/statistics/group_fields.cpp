#include "batch/statistics/group_fields.hpp"

#include <algorithm>
#include <array>

#include "batch/fields/spelling.hpp"
#include "batch/statistics/groups.hpp"
#include "support/text/words.hpp"

namespace make24 {
namespace {

std::optional<MadeField> made_field(std::string_view path) {
  constexpr auto kNames = std::to_array<std::string_view>(
      {"@file", "@size", "@level", "@puzzle", "@found_by", "@cut_off"});
  const auto at = static_cast<std::size_t>(std::ranges::find(kNames, path) - kNames.begin());
  if (at == kNames.size()) return std::nullopt;
  return static_cast<MadeField>(at);
}

/// As in CSV, so that `a, b` and `c` do not make the same name as `a` and `b, c`.
void quote_if_ambiguous(std::string& name, std::size_t begin) {
  if (name.find_first_of(",\"", begin) == std::string::npos) return;
  name.replace(begin, std::string::npos, '"' + replaced(name.substr(begin), "\"", "\"\"") + '"');
}

}  // namespace

GroupFields::GroupFields(std::string_view list, std::size_t first) : first_(first) {
  if (list.empty()) return;
  paths_.emplace_back(list);
  const std::vector<std::string_view> items = split_at_commas(list);
  if (items.size() > 1 && std::ranges::count(items, "") == 0) {
    paths_.insert(paths_.end(), items.begin(), items.end());
  }
}

GroupFields GroupFields::usual_model(std::size_t first) {
  GroupFields fields("", first);
  fields.paths_ = {"model", "model_name", "run", "method"};
  fields.any_one_ = true;
  return fields;
}

bool GroupFields::uses(MadeField field) const {
  return std::ranges::count(paths_, field, made_field) > 0;
}

bool GroupFields::are_sorted(const FieldUsage& usage) const {
  return usage.with(first_) == 0 &&
         (are_several() || uses(MadeField::size) || uses(MadeField::level));
}

std::vector<std::string> GroupFields::unknown(const FieldUsage& usage) const {
  std::vector<std::string> missing;
  if (any_one_ || usage.with(first_) > 0) return missing;
  for (std::size_t at = are_several() ? 1 : 0; at < paths_.size(); ++at) {
    if (usage.with(first_ + at) == 0 && !made_field(paths_[at])) missing.push_back(paths_[at]);
  }
  return missing;
}

void GroupFields::name_group(std::string& name, const RowFields& row, const Maker& make) const {
  name.clear();
  if (paths_.empty()) return;
  if (any_one_) {
    for (std::size_t at = 0; at < paths_.size() && name.empty(); ++at) {
      append_value(name, at, row, make);
    }
    if (name.empty()) name = make(MadeField::file);
  } else if (!are_several() || row.values[first_].exists()) {
    append_value(name, 0, row, make);
  } else {
    bool has_any = false;
    for (std::size_t at = 1; at < paths_.size(); ++at) {
      if (at > 1) name += kGroupSeparator;
      const std::size_t begin = name.size();
      append_value(name, at, row, make);
      has_any |= name.size() > begin;
      if (name.size() == begin) name += kNoGroup;
      quote_if_ambiguous(name, begin);
    }
    if (!has_any) name.clear();
  }
  if (name.empty()) name = kNoGroup;
}

void GroupFields::append_value(std::string& name, std::size_t at, const RowFields& row,
                               const Maker& make) const {
  if (const FieldValue& value = row.values[first_ + at]; value.exists()) {
    std::string storage;
    name += value.text(storage);
  } else if (const std::optional<MadeField> field = made_field(paths_[at])) {
    name += make(*field);
  }
}

}  // namespace make24
