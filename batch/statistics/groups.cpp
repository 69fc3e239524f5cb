#include "batch/statistics/groups.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <tuple>

#include "batch/statistics/levels.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

/// Takes the first value off a group's name, and gives something to sort it by.
auto take_sort_key(std::string_view& name) {
  const std::string_view value = name.substr(0, name.find(kGroupSeparator));
  name.remove_prefix(std::min(name.size(), value.size() + kGroupSeparator.size()));
  const auto level = std::ranges::find(kRatingNames, value) - kRatingNames.begin();
  const std::size_t digits = std::ranges::all_of(value, is_digit) ? value.size() : SIZE_MAX;
  return std::tuple(value == kNoGroup, level, digits, value);
}

bool group_precedes(std::string_view one, std::string_view other) {
  while (!one.empty() && !other.empty()) {
    const auto order = take_sort_key(one) <=> take_sort_key(other);
    if (std::is_neq(order)) return std::is_lt(order);
  }
  return !other.empty();
}

}  // namespace

void GroupTallies::add(std::string_view name, const AnswerOutcome& outcome) {
  Group& group = find_or_add(name, outcome);
  if (!group.tally) {
    if (group.puzzle == outcome.puzzle && group.ballot == outcome.ballot &&
        group.counts.answers() < UINT8_MAX) {
      group.counts.add(outcome);
      return;
    }
    group.tally = std::make_unique<Tally>(widened(group));
  }
  group.tally->add(outcome);
}

void GroupTallies::add_working(std::string_view name, const AnswerOutcome& outcome,
                               WorkingOutcome working) {
  if (name.empty()) return;
  Group& group = find_or_add(name, outcome);
  if (!group.tally) group.tally = std::make_unique<Tally>(widened(group));
  group.tally->working.add(working, outcome.correct());
}

void GroupTallies::sort() {
  index_.clear();
  sorted_ = true;
  std::ranges::sort(groups_, group_precedes, [this](const Group& each) { return name_of(each); });
}

const Tally& GroupTallies::tally(std::size_t at, Tally& storage) const {
  const Group& group = groups_[at];
  return group.tally ? *group.tally : storage = widened(group);
}

Tally GroupTallies::widened(const Group& group) const {
  Tally wide(needs_);
  std::ranges::copy(group.counts.verdicts, wide.verdicts.begin());
  wide.labelled = group.counts.labelled;
  wide.wrongly_accepted = group.counts.wrongly_accepted;
  wide.wrongly_rejected = group.counts.wrongly_rejected;
  wide.add_samples(group.puzzle, group.ballot, {wide.answers(), wide.count(Verdict::correct)});
  return wide;
}

GroupTallies::Group& GroupTallies::find_or_add(std::string_view name, const AnswerOutcome& first) {
  if (3 * size() >= 2 * index_.size()) {
    index_.assign(std::bit_ceil(2 * size() + 4), 0);
    for (std::size_t at = 0; at < size(); ++at) slot_of(name_of(groups_[at])) = at + 1;
  }
  std::size_t& position = slot_of(name);
  if (position == 0) {
    groups_.push_back({names_.size(), name.size(), first.puzzle, first.ballot});
    names_ += name;
    position = size();
  }
  return groups_[position - 1];
}

std::size_t& GroupTallies::slot_of(std::string_view name) {
  for (std::size_t slot = std::hash<std::string_view>()(name);; ++slot) {
    std::size_t& position = index_[slot & (index_.size() - 1)];
    if (position == 0 || name_of(groups_[position - 1]) == name) return position;
  }
}

}  // namespace make24
