// The value nearest to the target. Nothing can be undone from a value that is not known, so this
// looks at them all.
#include <cmath>
#include <mutex>
#include <tuple>

#include "solver/general/general.hpp"
#include "solver/general/solver.hpp"
#include "solver/general/trees.hpp"
#include "solver/listing/regroup.hpp"
#include "support/work/parallel.hpp"

namespace make24::general {
namespace {

/// Beyond this many cards the values are too many to see them all, and only so many are looked at.
constexpr std::size_t kLargestProven = 6;
constexpr std::uint64_t kMostScanned = 1U << 28U;
/// The most effort for the table of one part, which spares the scan its repeated values.
constexpr std::uint64_t kTableCredit = 1U << 25U;

/// Infinite for a long value.
double roughly(const Rational& value) {
  const std::optional<Rational::Terms> terms = value.terms();
  if (!terms) return HUGE_VAL;
  return static_cast<double>(terms->numerator) / static_cast<double>(terms->denominator);
}

/// The nearest of the values that one thread has seen. Of two as near, the lower.
class Nearest {
 public:
  Nearest(const Rational& target, Arithmetic& arithmetic)
      : target_(target), rough_target_(roughly(target)), arithmetic_(arithmetic) {}

  /// Doubles turn away only what is too far by much more than their error.
  bool improve(Value value) {
    if (!value.is_long() &&
        std::abs(static_cast<double>(value.top) / static_cast<double>(value.bottom) -
                 rough_target_) > reach_) {
      return false;
    }
    Rational exact = arithmetic_.exact(value);
    Rational distance = (exact - target_).abs();
    if (best_ && std::tie(best_->distance, best_->value) <= std::tie(distance, exact)) return false;
    const double rough_distance =
        distance.terms() ? roughly(distance) : std::abs(roughly(exact) - rough_target_);
    reach_ = rough_distance + 1e-12 * (rough_distance + std::abs(rough_target_));
    best_ = Closest{{}, std::move(exact), std::move(distance), false};
    return true;
  }

  [[nodiscard]] const std::optional<Closest>& best() const { return best_; }

 private:
  const Rational& target_;
  double rough_target_;
  Arithmetic& arithmetic_;
  double reach_ = HUGE_VAL;
  std::optional<Closest> best_;
};

class ClosestFinder {
 public:
  ClosestFinder(const Puzzle& puzzle, Search& search, std::optional<Closest>& best)
      : puzzle_(puzzle), search_(search), groups_(search.groups()), best_(best) {}

  void scan(const Selection& some) {
    Group& group = groups_.of(some.values);
    std::vector<const Split*> splits{nullptr};
    for (std::size_t size = 1; size <= group.size() / 2; ++size) {
      for (const Split& split : groups_.splits(group, size)) splits.push_back(&split);
    }
    const Budget::Stage stage(groups_.budget(), Activity::searching, splits.size());
    search_.gather_workers();
    parallel_for(splits.size(), groups_.budget(), [&](std::size_t index, unsigned worker) {
      scan(search_.worker(worker), some, splits[index]);
      stage.advance();
    });
  }

 private:
  /// The values made at one split, or with none.
  void scan(Search& search, const Selection& some, const Split* split) {
    Group& group = groups_.of(some.values);
    Nearest nearest(puzzle_.target, groups_.arithmetic());
    Pace& pace = search.pace();
    // A stop must find an expression ready. Writing one is a search, so it gets a share of the
    // time.
    std::uint64_t next_offer = pace.spent() + kFirstOffer;
    const auto consider = [&](Value value, Rarity) {
      nearest.improve(value);
      if (const std::uint64_t before = pace.spent(); before >= next_offer) {
        offer(search, some, nearest.best());
        next_offer = pace.spent() + kFirstOffer + 4 * (pace.spent() - before);
      }
      return Flow::go_on;
    };
    if (split == nullptr) {
      search.forward().each_unsplit_value(group, kAnyRarity, consider);
    } else {
      std::uint64_t credit = kTableCredit;
      if (group.size() <= kLargestProven) search.forward().buy_table(*split->large, credit);
      search.forward().each_value(*split, kAnyRarity, Sequence::any, consider);
    }
    offer(search, some, nearest.best());
  }

  void offer(Search& search, const Selection& some, std::optional<Closest> found) {
    const auto is_better = [&] {
      return found && (!best_ || std::tie(found->distance, found->value) <
                                     std::tie(best_->distance, best_->value));
    };
    std::unique_lock lock(mutex_);
    if (!is_better()) return;
    lock.unlock();
    TreeWriter writer(search, groups_.of(some.values), card_leaves(some, puzzle_.cards));
    found->tree = regroup(writer.find_one(groups_.arithmetic().value_of(found->value)).value(),
                          groups_.rules());
    lock.lock();
    if (is_better()) best_ = std::move(found);
  }

  static constexpr std::uint64_t kFirstOffer = 1U << 18U;

  const Puzzle& puzzle_;
  Search& search_;
  Groups& groups_;
  std::mutex mutex_;  ///< guards `best_`
  std::optional<Closest>& best_;
};

}  // namespace

void find_closest(const Puzzle& puzzle, Workspace& workspace, std::optional<Closest>& best) {
  Solver& solver = Solver::of(workspace, values_of(puzzle.cards));
  if (puzzle.cards.size() > kLargestProven) solver.search().pace().set_patience(kMostScanned);
  ClosestFinder finder(puzzle, solver.search(), best);
  solver.each_choice([&](const Selection& some) {
    finder.scan(some);
    return Flow::go_on;
  });
  if (best) best->proven = true;
}

}  // namespace make24::general
