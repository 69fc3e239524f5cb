#include "solver/large/meet_in_middle.hpp"

#include <algorithm>
#include <mutex>

#include "solver/classic/hash_index.hpp"
#include "solver/classic/moves.hpp"
#include "solver/classic/selections.hpp"
#include "solver/large/bloom_filter.hpp"
#include "solver/large/parts.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

using Part = Parts::Part;

/// Every solution has a middle step, whose two operands each hold at most half of the cards while
/// fewer than half are outside it. So tables for half a hand are enough: `made` has the values of
/// some cards, and `needed` the values that some cards could turn into the target.
template <typename Number>
class MeetInMiddle {
 public:
  MeetInMiddle(std::span<const Rational> cards, const Rational& target, const Rules& rules,
               Budget& budget)
      : cards_(cards),
        target_(target),
        rules_(rules),
        budget_(budget),
        parts_(cards),
        half_((cards.size() + 1) / 2),
        made_(parts_.whole() + 1),
        needed_(parts_.whole() + 1) {
    for (unsigned i = 0; i < std::max(budget.limits().threads, 1U); ++i) {
      workers_.push_back({Meter(budget), Reservation(budget)});
    }
  }

  std::optional<Meeting> run() {
    for (std::size_t size = 0; size <= half_; ++size) fill_tables(size);

    std::vector<Part> outsides;
    for (std::size_t size = 0; size <= most_outside(); ++size) add_parts(size, outsides);
    const Budget::Stage stage(budget_, Activity::searching, outsides.size());
    std::mutex mutex;
    std::optional<Meeting> meeting;
    // The earliest job with a hit wins, so that the threads cannot change the answer.
    std::atomic<std::size_t> winner = outsides.size();
    parallel_for(outsides.size(), budget_, [&](std::size_t job, unsigned worker) {
      const auto beaten = [&] { return winner < job; };
      std::optional<Meeting> found = try_outside(outsides[job], workers_[worker], beaten);
      stage.advance();
      const std::lock_guard lock(mutex);
      if (found && !beaten()) {
        winner = job;
        meeting = std::move(found);
      }
    });
    return meeting;
  }

 private:
  static constexpr bool kFilters = std::is_same_v<Number, Fraction>;

  struct FilteredTable {
    ValueSet<Number> set;
    BloomFilter filter;
    std::size_t leaves = 0;  ///< the cards behind it, and the target if that is too

    [[nodiscard]] const std::vector<Number>& list() const { return set.list(); }
    [[nodiscard]] std::size_t size() const { return list().size(); }
    [[nodiscard]] bool smaller_than(const FilteredTable& other) const {
      return std::pair(leaves, size()) < std::pair(other.leaves, other.size());
    }
  };

  struct alignas(64) Worker {
    Meter meter;
    Reservation memory;
    std::vector<std::uint32_t> passed;
  };

  using Operands = std::optional<std::pair<Number, Number>>;

  [[nodiscard]] std::size_t most_outside() const { return cards_.size() - half_ - 1; }

  void add_parts(std::size_t size, std::vector<Part>& list) const {
    for (Part part = 0; part <= parts_.whole(); ++part) {
      if (parts_.size(part) == size) list.push_back(part);
    }
  }

  void fill_tables(std::size_t size) {
    std::vector<Part> jobs;
    add_parts(size, jobs);
    const Budget::Stage stage(budget_, Activity::filling_tables, jobs.size());
    parallel_for(jobs.size(), budget_, [&](std::size_t job, unsigned worker) {
      if (size > 0) fill_made(jobs[job], workers_[worker]);
      if (size <= most_outside()) fill_needed(jobs[job], workers_[worker]);
      stage.advance();
    });
  }

  template <typename Consumer>
  static void for_all_pairs(const FilteredTable& first, const FilteredTable& second, Worker& worker,
                            Consumer take) {
    for (const Number& a : first.list()) {
      worker.meter.spend(kEffortPerPair<Number> * second.size());
      for (const Number& b : second.list()) take(a, b);
    }
  }

  void fill_made(Part part, Worker& worker) {
    FilteredTable& table = made_[part];
    table.leaves = parts_.size(part);
    const auto keep = [&](const Number& value, Join) {
      table.set.insert(value, worker.memory);
      return Flow::go_on;
    };
    if (parts_.size(part) == 1) keep(Number(cards_[parts_.positions(part).front()]), {});
    parts_.each_part(part, [&](Part some) {
      if (some == 0 || some > part - some) return Flow::go_on;
      for_all_pairs(made_[some], made_[part - some], worker, [&](const Number& a, const Number& b) {
        forward(rules_, a, KnownSide::either, b, keep);
      });
      return Flow::go_on;
    });
    add_filter(table, worker);
  }

  void fill_needed(Part part, Worker& worker) {
    FilteredTable& table = needed_[part];
    table.leaves = parts_.size(part) + 1;
    const auto keep = [&](Number need, Join) {
      if (rules_.steps.admit(need)) table.set.insert(need, worker.memory);
      return Flow::go_on;
    };
    if (part == 0) keep(target_, {});
    parts_.each_part(part, [&](Part some) {
      if (some == 0) return Flow::go_on;
      for_all_pairs(made_[some], needed_[part - some], worker,
                    [&](const Number& a, const Number& goal) {
                      backward(rules_.operators, a, KnownSide::either, goal, keep);
                    });
      return Flow::go_on;
    });
    add_filter(table, worker);
  }

  static void add_filter(FilteredTable& table, Worker& worker) {
    if constexpr (kFilters) {
      worker.memory.add(table.size() * BloomFilter::kBytesPerValue);
      table.filter = BloomFilter(table.list());
    }
  }

  template <typename Beaten>
  std::optional<Meeting> try_outside(Part outside, Worker& worker, Beaten beaten) const {
    const Part inside = parts_.whole() - outside;
    std::optional<Meeting> meeting;
    parts_.each_part(inside, [&](Part first) {
      const Part second = inside - first;
      if (first > second || std::max(parts_.size(first), parts_.size(second)) > half_)
        return Flow::go_on;
      if (beaten()) return Flow::stop;
      const Operands hit = find_operands(made_[first], made_[second], needed_[outside], worker);
      if (!hit) return Flow::go_on;
      meeting = Meeting{{{{parts_.positions(first), Rational(hit->first)},
                          {parts_.positions(second, first), Rational(hit->second)}}},
                        parts_.positions(outside, inside)};
      return Flow::stop;
    });
    return meeting;
  }

  /// Pairs up the two smallest tables, and looks the results up in the largest.
  Operands find_operands(const FilteredTable& first, const FilteredTable& second,
                         const FilteredTable& goals, Worker& worker) const {
    if (second.smaller_than(first)) {
      Operands hit = find_operands(second, first, goals, worker);
      if (hit) std::swap(hit->first, hit->second);
      return hit;
    }
    Operands hit;
    const auto look_up = [&](const FilteredTable& table, const Number& value, const Number& a,
                             const Number& b) {
      if (table.set.contains(value)) hit.emplace(a, b);
      return stop_if(hit.has_value());
    };
    if (!goals.smaller_than(second)) {
      each_likely_pair(first, second, goals, worker, [&](const Number& a, const Number& b) {
        return forward(rules_, a, KnownSide::either, b,
                       [&](const Number& result, Join) { return look_up(goals, result, a, b); });
      });
    } else {
      each_likely_pair(first, goals, second, worker, [&](const Number& a, const Number& goal) {
        return backward(rules_.operators, a, KnownSide::either, goal,
                        [&](const Number& b, Join) { return look_up(second, b, a, b); });
      });
    }
    return hit;
  }

  /// Visits at least the pairs that one step turns into a value of `sought`.
  template <typename Visitor>
  static void each_likely_pair(const FilteredTable& first, const FilteredTable& second,
                               const FilteredTable& sought, Worker& worker, Visitor visit) {
    const bool swap = first.size() > second.size();
    const FilteredTable& outer = swap ? second : first;
    const FilteredTable& inner = swap ? first : second;
    for (const Number& x : outer.list()) {
      const auto ends = [&](const Number& y) { return stops(swap ? visit(y, x) : visit(x, y)); };
      if constexpr (kFilters) {
        worker.meter.spend(inner.size());
        sought.filter.sift(x, inner.filter, worker.passed);
        for (const std::uint32_t at : worker.passed) {
          if (ends(inner.list()[at])) return;
        }
      } else {
        worker.meter.spend(kEffortPerPair<Number> * inner.size());
        if (std::ranges::any_of(inner.list(), ends)) return;
      }
    }
  }

  std::span<const Rational> cards_;
  Number target_;
  MoveRules rules_;
  Budget& budget_;
  Parts parts_;
  std::size_t half_;
  std::vector<Worker> workers_;
  std::vector<FilteredTable> made_;    ///< by part
  std::vector<FilteredTable> needed_;  ///< by part
};

/// The largest of three tables is only looked into, so no number comes from more than two thirds of
/// the cards and the target.
Rational meeting_height_bound(std::span<const Rational> cards, const Rational& target) {
  std::vector<Rational> leaves(cards.begin(), cards.end());
  leaves.push_back(target);
  std::ranges::sort(leaves, std::greater{}, height);
  return height_bound(std::span(leaves).first(2 * leaves.size() / 3));
}

}  // namespace

std::optional<Meeting> meet_in_middle(std::span<const Rational> cards, const Rational& target,
                                      const Rules& rules, Budget& budget) {
  assert(cards.size() >= 4 && !rules.keep_order);
  if (fits_fractions(meeting_height_bound(cards, target))) {
    return MeetInMiddle<Fraction>(cards, target, rules, budget).run();
  }
  return MeetInMiddle<Rational>(cards, target, rules, budget).run();
}

Tree plan_of_meeting(const Meeting& meeting, std::span<const Rational> cards,
                     const Rational& target, const Planner& plan_for) {
  const auto values_at = [&](std::span<const std::size_t> positions) {
    std::vector<Rational> values;
    for (const std::size_t at : positions) values.push_back(cards[at]);
    return values;
  };
  std::vector<Rational> values = values_at(meeting.rest);
  std::vector<Tree> plans;
  for (const std::size_t at : meeting.rest) plans.push_back(Tree::hole(at));
  for (const Meeting::Operand& operand : meeting.operands) {
    const Tree plan = plan_for(values_at(operand.positions), operand.value).value();
    values.push_back(operand.value);
    plans.push_back(with_positions(plan, operand.positions));
  }
  return substitute(plan_for(values, target).value(), plans);
}

}  // namespace make24
