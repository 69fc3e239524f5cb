// Every value of a group, without a table for the group itself.
#pragma once

#include <vector>

#include "solver/classic/search.hpp"

namespace make24 {

/// Goes down through the large side of each split until a group is small enough for a table, and
/// carries that table's values back up. Values come more than once.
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

}  // namespace make24
