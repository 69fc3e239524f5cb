#include "solver/classic/all_values.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

#include "solver/listing/regroup.hpp"
#include "solver/selections.hpp"

namespace make24 {
namespace {

/// Beyond this many cards the values are too many to see them all, and only so many are looked at.
constexpr std::size_t kLargestProven = 9;
constexpr std::uint64_t kMostValues = std::uint64_t{1} << 28U;

/// Every value of a group, without a table for the group itself. It goes down through the large
/// side of each split until a group is small enough for a table, and carries that table's values
/// back up. Values come more than once.
template <typename Number, typename Consumer>
class ValueStream {
 public:
  /// `take(value, stream)` may ask the stream for the value's `witness`.
  ValueStream(Search<Number>& search, Consumer take) : search_(search), take_(std::move(take)) {}

  void run(Group& group) {
    largest_table_ = std::clamp<std::uint32_t>(group.size - 1, 1, group.size < 9 ? 6 : 7);
    descend(group);
  }

  [[nodiscard]] Tree witness() const {
    Tree tree = search_.witness(*base_, *base_value_);
    for (auto level = path_.rbegin(); level != path_.rend(); ++level) {
      tree = join(level->move, search_.witness(*level->split->small, *level->known), tree);
    }
    return tree;
  }

 private:
  struct Level {
    const Split* split;
    const std::vector<Number>* knowns;
    const Number* known = nullptr;
    Join move{};
  };

  void descend(Group& group) {
    if (group.size <= largest_table_) {
      base_ = &group;
      for (const Number& value : search_.values(group)) {
        base_value_ = &value;
        climb(value, path_.size());
      }
      return;
    }
    // The most uneven splits need the smallest tables, so the first values come at once.
    const std::vector<Split>& splits = search_.groups().splits(group);
    for (auto split = splits.rbegin(); split != splits.rend(); ++split) {
      path_.push_back({&*split, &search_.values(*split->small)});
      descend(*split->large);
      path_.pop_back();
    }
  }

  void climb(const Number& value, std::size_t depth) {
    if (depth == 0) return take_(value, *this);
    Level& level = path_[depth - 1];
    search_.meter().spend(kEffortPerPair<Number> * level.knowns->size());
    for (const Number& known : *level.knowns) {
      level.known = &known;
      forward(search_.moves(), known, level.split->position, value,
              [&](const Number& result, Join move) {
                level.move = move;
                if (depth == 1) {
                  take_(result, *this);
                } else {
                  climb(result, depth - 1);
                }
                return Flow::go_on;
              });
    }
  }

  Search<Number>& search_;
  Consumer take_;
  std::uint32_t largest_table_ = 1;
  std::vector<Level> path_;
  Group* base_ = nullptr;
  const Number* base_value_ = nullptr;
};

template <typename Number>
void improve(Search<Number>& search, Group& group, const Number& goal,
             std::optional<Closest>& best) {
  std::optional<Number> nearest;
  Number least;
  std::uint64_t seen = 0;
  const auto consider = [&](const Number& value, const auto& stream) {
    if (++seen > kMostValues && group.size > kLargestProven) throw Stopped{Stop::effort};
    const Number distance = (value - goal).abs();
    if (nearest && (least < distance || (least == distance && !(value < *nearest)))) return;
    nearest = value;
    least = distance;
    Closest found{{}, Rational(value), Rational(distance), false};
    if (best && std::tie(best->distance, best->value) <= std::tie(found.distance, found.value)) {
      return;
    }
    const Tree tree =
        stream.witness().filled([&](std::size_t id) { return search.groups().dealt_card(id); });
    found.tree = regroup(tree, search.rules());
    best = std::move(found);
  };
  ValueStream(search, consider).run(group);
}

}  // namespace

void scan_for_closest(const Puzzle& puzzle, Workspace& workspace, std::optional<Closest>& best) {
  each_allowed_selection(puzzle.cards, workspace.rules(), [&](const Selection& some) {
    workspace.with_search(
        some.values, puzzle.target,
        [&](auto& search, Group& group, const auto& goal) { improve(search, group, goal, best); });
    return Flow::go_on;
  });
  if (best) best->proven = true;
}

void mark_all_values(const Hand& hand, TargetRange targets, Workspace& workspace,
                     std::span<std::uint8_t> made) {
  assert(made.size() == targets.size());
  const auto mark = [&](const auto& value, const auto& /*stream*/) {
    const std::optional<std::int64_t> whole = value.to_integer();
    if (whole && *whole >= targets.first && *whole <= targets.last) {
      made[static_cast<std::size_t>(*whole - targets.first)] = 1;
    }
  };
  const auto stream = [&](auto& search, Group& group, const auto& /*goal*/) {
    ValueStream(search, mark).run(group);
  };
  each_allowed_selection(hand, workspace.rules(), [&](const Selection& some) {
    workspace.with_search(some.values, targets.first, stream);
    return Flow::go_on;
  });
}

}  // namespace make24
