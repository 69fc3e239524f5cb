// The search on values, from the target downward. docs/search.md says why it misses nothing.
#pragma once

#include <deque>
#include <tuple>

#include "ast/tree.hpp"
#include "solver/classic/groups.hpp"
#include "solver/classic/moves.hpp"
#include "solver/classic/value_set.hpp"
#include "solver/function_ref.hpp"

namespace make24 {

/// The last step of an expression: `move` joins `known`, a value of the split's small group, and
/// `other`, a value of its large group.
template <typename Number>
struct LastStep {
  const Split& split;
  Join move;
  const Number& known;
  const Number& other;
  /// Its place among the large group's `values`, if it was looked up there.
  const Number* listed_other = nullptr;
};

/// Which of the last steps that make a goal are visited.
enum class LastSteps : std::uint8_t {
  some,  ///< at least one, if there is one
  all,
  /// Also those that only a search of their large group could rule out.
  all_possible,
};

/// What it answers depends only on the question, never on which tables happen to be filled. The
/// holes of its trees are numbered by card ids; see `Groups::card`.
template <typename Number>
class Search {
 public:
  Search(const Rules& rules, Groups& groups, Meter& meter)
      : rules_(rules), moves_(rules), groups_(groups), meter_(meter), memory_(meter.budget()) {}

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] const MoveRules& moves() const { return moves_; }
  [[nodiscard]] Groups& groups() const { return groups_; }
  [[nodiscard]] Meter& meter() const { return meter_; }
  [[nodiscard]] std::size_t bytes() const { return memory_.bytes(); }

  /// Every value that the group can make, using all its cards.
  const std::vector<Number>& values(Group& group) {
    const ValueSet<Number>* table = entry(group).table;
    return (table != nullptr ? *table : fill(group)).list();
  }

  /// Whether the group can make `goal`, using all its cards. One that `is_trusted` is not searched.
  bool makes(Group& group, Number goal, bool is_trusted = false) {
    if (group.size > 1 && !moves_.steps.admit(goal)) return false;
    if (const ValueSet<Number>* table = entry(group).table) return table->contains(goal);
    return is_trusted || makes_without_table(group, goal);
  }

  /// Room for a caller to keep a number with one of the group's `values`, as long as they last. It
  /// starts at zero.
  template <typename Note>
  Note& note(const Group& group, const Number* listed) {
    const std::vector<Number>& all = entry(group).table->list();
    if (entry(group).notes == nullptr) entry(group).notes = &notes_.emplace_back();
    auto& notes = std::get<std::vector<Note>>(*entry(group).notes);
    if (notes.empty()) {
      memory_.add(sizeof(Notes) + all.size() * sizeof(Note));
      notes.resize(all.size());
    }
    return notes[static_cast<std::size_t>(listed - all.data())];
  }

  using StepVisitor = FunctionRef<Flow(const LastStep<Number>&)>;

  /// Visits ways to make `goal` by one of `operators`.
  Flow each_last_step(Group& group, const Number& goal, LastSteps wanted, OperatorSet operators,
                      StepVisitor visit);

  /// One expression for a goal that the group makes.
  Tree witness(Group& group, const Number& goal);

  /// As `makes` and then `witness`, without searching a large group twice.
  std::optional<Tree> find(Group& group, Number goal);

 private:
  using Notes = std::tuple<std::vector<double>, std::vector<__uint128_t>>;
  struct Entry {
    const ValueSet<Number>* table = nullptr;
    ValueSet<Number>* missed = nullptr;  ///< goals that a large group was found not to make
    Notes* notes = nullptr;
    std::uint32_t misses = 0;
  };

  Entry& entry(const Group& group) {
    if (group.id >= entries_.size()) add_entries(group);
    return entries_[group.id];
  }
  [[gnu::noinline]] void add_entries(const Group& group);

  const ValueSet<Number>& fill(Group& group);
  [[nodiscard]] bool can_spare(std::uint64_t bytes) const;
  bool is_worth_a_table(const Group& group);
  [[gnu::noinline]] bool makes_without_table(Group& group, const Number& goal);
  std::optional<Tree> first_tree(Group& group, const Number& goal);
  Flow each_step_from_zero(OperatorSet operators, const Split& split, const Number& zero,
                           StepVisitor visit);
  [[gnu::noinline]] Flow each_high_step(OperatorSet operators, const Split& split,
                                        const Number& known, const Number& goal, StepVisitor visit);

  Rules rules_;
  MoveRules moves_;
  Groups& groups_;
  Meter& meter_;
  Reservation memory_;
  std::vector<Entry> entries_;  ///< by group id
  std::deque<ValueSet<Number>> tables_;
  std::deque<Notes> notes_;
};

}  // namespace make24
