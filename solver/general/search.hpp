// From the target back to the cards. docs/general-search.md says why this loses no solution.
#pragma once

#include <boost/container/small_vector.hpp>
#include <memory>
#include <optional>
#include <vector>

#include "solver/function_ref.hpp"
#include "solver/general/dead_ends.hpp"
#include "solver/general/forward.hpp"

namespace make24::general {

/// A value that a run of operators of one operand turns into the target. The first goal of a list
/// is the target itself.
struct Goal {
  Value value;
  Rarity rarity = 0;       ///< of the run
  std::uint32_t next = 0;  ///< the goal that `op` turns it into
  Operator op = Operator::add;
  bool may_be_step = false;  ///< if not, only a card or a numeral can be it
};
using Goals = boost::container::small_vector<Goal, 16>;

/// How a goal is made. With no split, it is the group's card or one of its numerals.
struct LastStep {
  const Split* split = nullptr;
  std::uint32_t goal = 0;
  Move move{};
  Value small;
  Rarity small_rarity = 0;
  /// What the large part must make. Empty if countless values would do; see `Search::gives`.
  std::optional<Value> large;
  Rarity allowance = 0;  ///< what is left for the large part
};

/// Whether a minus sign may stand on a sum or product where it could stand on the first operand.
enum class OuterSigns : bool { drop, keep };

/// One thread's search, with the helpers that it calls on for a large question.
class Search {
 public:
  explicit Search(Groups& groups);
  Search(const Search&) = delete;
  Search& operator=(const Search&) = delete;

  [[nodiscard]] Groups& groups() const { return groups_; }
  [[nodiscard]] Forward& forward() { return forward_; }
  [[nodiscard]] Pace& pace() { return pace_; }

  /// Whether some expression over all of the group has this value, and at most this rarity.
  bool makes(Group& group, Value target, Rarity allowance = kAnyRarity);

  Goals goals_for(const Group& group, Value target, Rarity allowance);

  /// The first that works, however many threads look for it. Its `large` is known.
  std::optional<LastStep> find_last_step(Group& group, const Goals& goals, Rarity allowance);

  /// Visits each step with a split that would make a goal, if its large part made what it must.
  using StepVisitor = FunctionRef<Flow(LastStep& step)>;
  Flow each_last_step(Group& group, const Goals& goals, Rarity allowance, OuterSigns signs,
                      StepVisitor visit);

  /// Whether the step makes its goal with this value of the large part.
  bool gives(const LastStep& step, Value large, const Goals& goals);

  /// Readies a search for each thread of a `parallel_for`, with as much patience as this one has.
  void gather_workers();
  Search& worker(unsigned number) { return number == 0 ? *this : *helpers_[number - 1]; }

 private:
  bool can_hold(const Group& group, Value value);
  bool is_leaf(const Group& group, Value value, Rarity allowance);
  Flow each_step_at(const Split& split, const Goals& goals, Rarity allowance, bool drop_signs,
                    StepVisitor visit);
  bool works(LastStep& step, const Goals& goals);
  std::optional<LastStep> find_on_all_threads(Group& group, const Goals& goals, Rarity allowance);
  std::optional<LastStep> race(std::vector<LastStep>& steps, const Goals& goals);
  void pay_rent(Group& group, std::uint64_t effort);

  Groups& groups_;
  Arithmetic& arithmetic_;
  Pace pace_;
  Forward forward_;
  DeadEnds dead_ends_;
  std::uint64_t searched_ = 0;  ///< effort, but for that of making tables
  std::vector<std::unique_ptr<Search>> helpers_;
};

}  // namespace make24::general
