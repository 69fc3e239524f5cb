// The groups of cards that a subexpression can hold, and the ways to split each in two.
#pragma once

#include <cstdint>
#include <deque>
#include <span>
#include <vector>

#include "eval/rational.hpp"
#include "solver/classic/moves.hpp"
#include "solver/hash_index.hpp"

namespace make24 {

struct Group;

struct Split {
  Group* small;
  Group* large;        ///< at least as many cards
  KnownSide position;  ///< of `small`
};

/// A sequence of cards, held as a shorter sequence and one more card. Each sequence exists once, so
/// all hands that contain it share whatever has been worked out for it.
struct Group {
  std::uint32_t id;
  std::uint32_t size;
  std::uint32_t last;  ///< the id of its last card; see `Groups::card`
  std::uint32_t run;   ///< copies of that card at the end
  Group* prefix;       ///< null for a single card
  /// No value of it has a greater height. At most INT64_MAX, which also stands for any more.
  std::int64_t height;
  std::vector<Split> splits;
};

class Groups {
 public:
  Groups(bool keep_order, Meter& meter)
      : keep_order_(keep_order), meter_(meter), memory_(meter.budget()) {}

  /// Unless the order is kept, `cards` must be sorted: a group is then a multiset.
  Group& of(std::span<const Rational> cards);

  /// Each way to cut a group of two or more cards in two, the most even first. The order depends
  /// only on the cards.
  const std::vector<Split>& splits(Group& group) {
    assert(group.size > 1);
    if (group.splits.empty()) find_splits(group);
    return group.splits;
  }

  [[nodiscard]] const Rational& card(std::size_t id) const { return cards_[id]; }
  /// Where the cards are those of a puzzle, and not any values.
  [[nodiscard]] Card dealt_card(std::size_t id) const { return cards_[id].to_card().value(); }
  [[nodiscard]] std::size_t bytes() const { return memory_.bytes(); }

 private:
  std::uint32_t id_of(const Rational& card);
  Group* extend(Group* prefix, std::uint32_t card);
  [[nodiscard]] bool precedes(const Group* a, const Group* b) const;
  void find_splits(Group& group);
  void add_grown_split(std::vector<Split>& splits, Group* part, Group* rest, std::uint32_t card);

  bool keep_order_;
  Meter& meter_;
  Reservation memory_;
  std::vector<Rational> cards_;
  std::vector<std::int64_t> card_heights_;
  HashIndex card_index_;
  std::deque<Group> groups_;
  /// What `group_index_` compares, kept apart from the groups so that it stays in the cache.
  struct Link {
    std::uint64_t key;
    Group* group;
  };
  std::vector<Link> links_;
  HashIndex group_index_;
};

}  // namespace make24
