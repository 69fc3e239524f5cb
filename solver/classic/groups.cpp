#include "solver/classic/groups.hpp"

#include <algorithm>

namespace make24 {
namespace {

std::uint32_t copies_at_end(const Group* group, std::uint32_t card) {
  return group->last == card ? group->run : 0;
}

/// Keeps the list in order of evenness. The lists are short, or nearly in order already.
void insert_split(std::vector<Split>& splits, Group* left, Group* right, bool fixed) {
  const bool left_is_small = left->size <= right->size;
  const KnownSide place = left_is_small ? KnownSide::left : KnownSide::right;
  // Two equal groups need only one side tried.
  const Split split{left_is_small ? left : right, left_is_small ? right : left,
                    fixed || left == right ? place : KnownSide::either};
  auto at = splits.end();
  while (at != splits.begin() && (at - 1)->small->size < split.small->size) --at;
  splits.insert(at, split);
}

}  // namespace

Group& Groups::of(std::span<const Rational> cards) {
  assert(!cards.empty() && (keep_order_ || std::ranges::is_sorted(cards)));
  Group* group = extend(nullptr, id_of(cards.front()));
  for (const Rational& card : cards.subspan(1)) group = extend(group, id_of(card));
  return *group;
}

std::uint32_t Groups::id_of(const Rational& card) {
  const std::uint64_t hash = card.hash();
  const auto known = card_index_.find(hash, [&](std::uint32_t at) { return cards_[at] == card; });
  if (known) return *known;
  make_room(cards_, 1, memory_);
  card_index_.add(hash, memory_);
  cards_.push_back(card);
  card_heights_.push_back(height(card).to_integer().value_or(INT64_MAX));
  return static_cast<std::uint32_t>(cards_.size() - 1);
}

Group* Groups::extend(Group* prefix, std::uint32_t card) {
  const std::uint64_t key = (prefix == nullptr ? 0 : std::uint64_t{prefix->id + 1} << 32U) | card;
  const std::uint64_t hash = (key ^ (key >> 19U)) * 0x9E3779B97F4A7C15;
  const auto known =
      group_index_.find(hash, [&](std::uint32_t at) { return links_[at].key == key; });
  if (known) return links_[*known].group;

  memory_.add(sizeof(Group));
  make_room(links_, 1, memory_);
  group_index_.add(hash, memory_);
  std::int64_t bound = card_heights_[card];
  if (prefix != nullptr && __builtin_mul_overflow(bound, prefix->height, &bound)) bound = INT64_MAX;
  groups_.push_back({.id = static_cast<std::uint32_t>(links_.size()),
                     .size = prefix == nullptr ? 1 : prefix->size + 1,
                     .last = card,
                     .run = prefix == nullptr ? 1 : copies_at_end(prefix, card) + 1,
                     .prefix = prefix,
                     .height = bound});
  links_.push_back({key, &groups_.back()});
  return &groups_.back();
}

/// By the cards' values, never by the groups' ids, which depend on what was solved before.
bool Groups::precedes(const Group* a, const Group* b) const {
  for (; a != nullptr && b != nullptr; a = a->prefix, b = b->prefix) {
    if (a->last != b->last) return cards_[a->last] < cards_[b->last];
  }
  return a == nullptr && b != nullptr;
}

/// Where both sides end up with copies of `card`, two splits of the prefix lead to the same split.
/// Only the one that adds to the side with more copies counts.
void Groups::add_grown_split(std::vector<Split>& splits, Group* part, Group* rest,
                             std::uint32_t card) {
  Group* grown = extend(part, card);
  const std::uint32_t rival = copies_at_end(rest, card);
  if (grown->run > rival || (grown->run == rival && !precedes(grown, rest))) {
    insert_split(splits, grown, rest, false);
  }
}

/// Each split of a group is a split of its prefix with the last card added to one side.
void Groups::find_splits(Group& group) {
  const std::span<const Split> shorter =
      group.size > 2 ? std::span(splits(*group.prefix)) : std::span<const Split>();
  const std::size_t most = (keep_order_ ? 1 : 2) * shorter.size() + 1;
  meter_.spend(most);
  memory_.add(most * sizeof(Split));
  std::vector<Split> found;
  found.reserve(most);
  for (const Split& split : shorter) {
    if (keep_order_) {
      const bool small_is_left = split.position == KnownSide::left;
      insert_split(found, small_is_left ? split.small : split.large,
                   extend(small_is_left ? split.large : split.small, group.last), true);
    } else {
      add_grown_split(found, split.small, split.large, group.last);
      if (split.small != split.large) add_grown_split(found, split.large, split.small, group.last);
    }
  }
  if (keep_order_) {
    insert_split(found, group.prefix, extend(nullptr, group.last), true);
  } else {
    add_grown_split(found, nullptr, group.prefix, group.last);
  }
  group.splits = std::move(found);
}

}  // namespace make24
