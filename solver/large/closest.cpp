#include "solver/large/closest.hpp"

#include <list>

#include "solver/classic/value_set.hpp"
#include "solver/large/windows.hpp"
#include "solver/listing/regroup.hpp"
#include "solver/selections.hpp"

namespace make24 {
namespace {

/// A group of up to half the hand has a sorted table of its values. A larger one has the windows in
/// which its value must lie, if the result is to be as near as the best so far.
class ClosestSearch {
 public:
  ClosestSearch(const Puzzle& puzzle, Workspace& workspace, std::optional<Closest>& best)
      : all_(select_all(values_of(puzzle.cards), workspace.rules().keep_order)),
        target_(puzzle.target),
        workspace_(workspace),
        rules_(workspace.rules_for(all_.values, target_)),
        moves_(rules_),
        groups_(workspace.groups()),
        memory_(workspace.meter().budget()),
        best_(best),
        by_size_(all_.values.size() + 1) {}

  void run() {
    each_allowed_selection(all_, rules_, [&](const Selection& some) {
      Group& group = groups_.of(some.values);
      enlist(group).is_answer = true;
      if (has_table(group)) small_answers_.push_back(&group);
      return Flow::go_on;
    });
    std::vector<std::pair<Entry*, const Split*>> middles;
    for (std::size_t size = all_.values.size(); size > half(); --size) {
      for (Entry* entry : by_size_[size]) {
        for (const Split& split : groups_.splits(*entry->group)) {
          if (has_table(*split.large)) {
            middles.emplace_back(entry, &split);
          } else {
            enlist(*split.large).parents.emplace_back(entry, &split);
          }
        }
      }
    }

    for (Group* group : small_answers_) {
      for (const Value& value : table(*group)) {
        consider(*group, value.exact, [&] { return witness(*group, value.exact); });
      }
    }
    narrow_windows();
    const Budget::Stage stage(workspace_.meter().budget(), Activity::searching, middles.size());
    for (const auto& [entry, split] : middles) {
      for (const Value& known : table(*split->small)) {
        while (stops(try_known(*entry, *split, known))) narrow_windows();
      }
      stage.advance();
    }
  }

 private:
  struct Value {
    double rough;
    Rational exact;
  };
  struct Entry {
    Group* group = nullptr;
    bool is_answer = false;  ///< an answer may use just these cards
    std::optional<std::vector<Value>> table;
    Windows windows;
    std::vector<std::pair<Entry*, const Split*>> parents;
    ValueSet<Rational> followed;
  };
  /// Builds the tree of a value, which few values ever need.
  using Witness = FunctionRef<Tree()>;

  [[nodiscard]] std::size_t half() const { return (all_.values.size() + 1) / 2; }
  [[nodiscard]] bool has_table(const Group& group) const { return group.size <= half(); }

  Entry& enlist(Group& group) {
    if (group.id >= entries_.size()) entries_.resize(group.id + 1);
    Entry*& entry = entries_[group.id];
    if (entry == nullptr) {
      memory_.add(sizeof(Entry));
      entry = by_size_[group.size].emplace_back(&store_.emplace_back());
      entry->group = &group;
    }
    return *entry;
  }

  const std::vector<Value>& table(Group& group) {
    std::optional<std::vector<Value>>& known = enlist(group).table;
    if (known) return *known;
    std::vector<Value> values;
    workspace_.with_search(all_.values, target_, [&](auto& search, Group&, const auto&) {
      make_room(values, search.values(group).size(), memory_);
      for (const auto& value : search.values(group)) {
        Rational exact(value);
        values.push_back({estimate(exact), std::move(exact)});
      }
    });
    std::ranges::stable_sort(values, {}, &Value::rough);
    return known.emplace(std::move(values));
  }

  Tree witness(Group& group, const Rational& value) {
    return workspace_.with_search(
        all_.values, target_, [&]<typename Number>(Search<Number>& search, Group&, const auto&) {
          return search.witness(group, Number(value));
        });
  }

  /// Carries the window around the target down to every large group.
  void narrow_windows() {
    const Window around = best_ ? Window::between(estimate(target_ - best_->distance),
                                                  estimate(target_ + best_->distance))
                                : Window{-Window::kEndless, Window::kEndless};
    steps_to_waste_ = 64;
    is_stale_ = false;
    for (std::size_t size = all_.values.size(); size > half(); --size) {
      for (Entry* entry : by_size_[size]) {
        const auto add = [&](Window window) { entry->windows.add(window, rules_.values, memory_); };
        entry->windows.clear();
        if (entry->is_answer) add(around);
        for (const auto& [parent, split] : entry->parents) {
          for (const Value& known : table(*split->small)) {
            workspace_.meter().spend(kEffortPerPair<Rational> * parent->windows.list().size());
            for (const Window goal : parent->windows.list()) {
              backward_windows(rules_.operators, known.rough, split->position, goal, add);
            }
          }
        }
        entry->windows.settle();
        steps_to_waste_ += static_cast<std::int64_t>(entry->windows.list().size() / 2);
      }
    }
  }

  /// Looks up whichever is fewer: the other values among the windows, or the windows among them.
  /// Stops if it is time for narrower windows.
  Flow try_known(Entry& entry, const Split& split, const Value& known) {
    const std::vector<Value>& others = table(*split.large);
    const std::vector<Window>& goals = entry.windows.list();
    workspace_.meter().spend(kEffortPerPair<Fraction> * std::min(others.size(), goals.size()));
    const auto ends = [&](const Value& other) {
      return stops(step(entry, split, known, other.exact,
                        [&] { return witness(*split.large, other.exact); }));
    };
    if (others.size() <= goals.size()) {
      return stop_if(std::ranges::any_of(others, [&](const Value& other) {
        return might_land(entry.windows, known.rough, other.rough) && ends(other);
      }));
    }
    bool ended = false;
    for (const Window goal : goals) {
      backward_windows(rules_.operators, known.rough, split.position, goal, [&](Window need) {
        need = Window::between(need.low, need.high);
        auto other = std::ranges::lower_bound(others, need.low, {}, &Value::rough);
        for (; !ended && other != others.end() && other->rough <= need.high; ++other)
          ended = ends(*other);
      });
    }
    return stop_if(ended);
  }

  [[nodiscard]] bool might_land(const Windows& goals, double a, double b) const {
    using enum Operator;
    const OperatorSet ops = rules_.operators;
    const auto sum_lands = [&](double x, double y) { return goals.overlap(Window{x, x}.plus(y)); };
    const auto quotient_lands = [&](double x, double y) {
      return y != 0 && goals.overlap(Window::around(x / y));
    };
    const bool any_sign = allows_negatives(rules_.values);
    const double larger = std::max(a, b);
    const double smaller = std::min(a, b);
    return (ops.contains(add) && sum_lands(a, b)) ||
           (ops.contains(subtract) &&
            (sum_lands(larger, -smaller) || (any_sign && sum_lands(smaller, -larger)))) ||
           (ops.contains(multiply) && goals.overlap(Window::around(a * b))) ||
           (ops.contains(divide) && (quotient_lands(a, b) || quotient_lands(b, a)));
  }

  /// Takes the exact steps on two values, and follows each result that lies in a window.
  Flow step(Entry& entry, const Split& split, const Value& known, const Rational& other,
            Witness other_tree) {
    if (is_stale_ && --steps_to_waste_ < 0) return Flow::stop;
    workspace_.meter().spend(kEffortPerPair<Rational>);
    return forward(
        moves_, known.exact, split.position, other, [&](const Rational& result, Join move) {
          const double rough = estimate(result);
          if (!entry.windows.overlap(Window::around(rough)) || entry.followed.contains(result))
            return Flow::go_on;
          return follow(entry, {rough, result}, [&] {
            return join(move, witness(*split.small, known.exact), other_tree());
          });
        });
  }

  Flow follow(Entry& entry, const Value& value, Witness tree) {
    if (entry.is_answer) consider(*entry.group, value.exact, tree);
    for (const auto& [parent, split] : entry.parents) {
      for (const Value& known : table(*split->small)) {
        if (might_land(parent->windows, known.rough, value.rough) &&
            stops(step(*parent, *split, known, value.exact, tree))) {
          return Flow::stop;
        }
      }
    }
    entry.followed.insert(value.exact, memory_);
    return Flow::go_on;
  }

  /// The nearer value wins, then the lower, then the one with fewer cards.
  void consider(const Group& group, const Rational& value, Witness tree) {
    const Rational distance = (value - target_).abs();
    if (best_ && std::tie(best_->distance, best_->value, best_size_) <=
                     std::tie(distance, value, group.size))
      return;
    is_stale_ = is_stale_ || !best_ || distance < best_->distance;
    best_size_ = group.size;
    const Tree found = tree().filled([&](std::size_t id) { return groups_.dealt_card(id); });
    best_ = Closest{regroup(found, rules_), value, distance, false};
  }

  Selection all_;
  const Rational& target_;
  Workspace& workspace_;
  Rules rules_;
  MoveRules moves_;
  Groups& groups_;
  Reservation memory_;
  std::optional<Closest>& best_;
  std::uint32_t best_size_ = 0;
  std::list<Entry> store_;
  std::vector<Entry*> entries_;  ///< by group id
  std::vector<std::vector<Entry*>> by_size_;
  std::vector<Group*> small_answers_;
  /// Whether `best_` has improved since the windows were made. They are made again once that has
  /// wasted about as much work as it takes.
  bool is_stale_ = false;
  std::int64_t steps_to_waste_ = 0;
};

}  // namespace

bool can_meet_for_closest(const Puzzle& puzzle) {
  return fits_windows(std::max(height_bound(values_of(puzzle.cards)), height(puzzle.target)));
}

void meet_for_closest(const Puzzle& puzzle, Workspace& workspace, std::optional<Closest>& best) {
  assert(puzzle.cards.size() >= 4 && can_meet_for_closest(puzzle));
  ClosestSearch(puzzle, workspace, best).run();
  if (best) best->proven = true;
}

}  // namespace make24
