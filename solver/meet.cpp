#include "solver/meet.hpp"

#include <algorithm>
#include <mutex>

#include "solver/hash_index.hpp"
#include "solver/moves.hpp"
#include "solver/parts.hpp"
#include "solver/sieve.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

using Part = Parts::Part;

/// Every solution has a middle step, whose two operands each hold at most half of the cards while
/// fewer than half are outside it. So tables for half a hand are enough: `made` has the values of
/// some cards, and `needed` the values that some cards could turn into the target.
template <typename Number>
class Meet {
 public:
  Meet(std::span<const Rational> cards, const Rational& target, const Rules& rules, Budget& budget)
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
    const Budget::Stage stage(budget_, "searching", outsides.size());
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
  static constexpr bool kSieves = std::is_same_v<Number, Fraction>;

  struct Table {
    ValueSet<Number> set;
    Sieve sieve;
    std::size_t leaves = 0;  ///< the cards behind it, and the target if that is too

    [[nodiscard]] const std::vector<Number>& list() const { return set.list(); }
    [[nodiscard]] std::size_t size() const { return list().size(); }
    [[nodiscard]] bool smaller_than(const Table& other) const {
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
    const Budget::Stage stage(budget_, "filling tables", jobs.size());
    parallel_for(jobs.size(), budget_, [&](std::size_t job, unsigned worker) {
      if (size > 0) fill_made(jobs[job], workers_[worker]);
      if (size <= most_outside()) fill_needed(jobs[job], workers_[worker]);
      stage.advance();
    });
  }

  template <typename Visitor>
  static void each_pair(const Table& first, const Table& second, Worker& worker, Visitor visit) {
    for (const Number& a : first.list()) {
      worker.meter.spend(kEffortPerPair<Number> * second.size());
      for (const Number& b : second.list()) visit(a, b);
    }
  }

  void fill_made(Part part, Worker& worker) {
    Table& table = made_[part];
    table.leaves = parts_.size(part);
    const auto keep = [&](const Number& value, Join) {
      table.set.insert(value, worker.memory);
      return false;
    };
    if (parts_.size(part) == 1) keep(Number(cards_[parts_.positions(part).front()]), {});
    parts_.each_part(part, [&](Part some) {
      if (some == 0 || some > part - some) return false;
      each_pair(made_[some], made_[part - some], worker, [&](const Number& a, const Number& b) {
        forward(rules_, a, KnownSide::either, b, keep);
      });
      return false;
    });
    add_sieve(table, worker);
  }

  void fill_needed(Part part, Worker& worker) {
    Table& table = needed_[part];
    table.leaves = parts_.size(part) + 1;
    const auto keep = [&](Number need, Join) {
      if (admit(rules_.values, need)) table.set.insert(need, worker.memory);
      return false;
    };
    if (part == 0) keep(target_, {});
    parts_.each_part(part, [&](Part some) {
      if (some == 0) return false;
      each_pair(made_[some], needed_[part - some], worker,
                [&](const Number& a, const Number& goal) {
                  backward(rules_, a, KnownSide::either, goal, keep);
                });
      return false;
    });
    add_sieve(table, worker);
  }

  static void add_sieve(Table& table, Worker& worker) {
    if constexpr (kSieves) {
      worker.memory.add(table.size() * Sieve::kBytesPerValue);
      table.sieve = Sieve(table.list());
    }
  }

  template <typename Beaten>
  std::optional<Meeting> try_outside(Part outside, Worker& worker, Beaten beaten) const {
    const Part inside = parts_.whole() - outside;
    std::optional<Meeting> meeting;
    parts_.each_part(inside, [&](Part first) {
      const Part second = inside - first;
      if (first > second || std::max(parts_.size(first), parts_.size(second)) > half_) return false;
      if (beaten()) return true;
      const Operands hit = find_operands(made_[first], made_[second], needed_[outside], worker);
      if (!hit) return false;
      meeting = Meeting{{{{parts_.positions(first), Rational(hit->first)},
                          {parts_.positions(second, first), Rational(hit->second)}}},
                        parts_.positions(outside, inside)};
      return true;
    });
    return meeting;
  }

  /// Pairs up the two smallest tables, and looks the results up in the largest.
  Operands find_operands(const Table& first, const Table& second, const Table& goals,
                         Worker& worker) const {
    if (second.smaller_than(first)) {
      Operands hit = find_operands(second, first, goals, worker);
      if (hit) std::swap(hit->first, hit->second);
      return hit;
    }
    Operands hit;
    const auto look_up = [&](const Table& table, const Number& value, const Number& a,
                             const Number& b) {
      if (table.set.contains(value)) hit.emplace(a, b);
      return hit.has_value();
    };
    if (!goals.smaller_than(second)) {
      each_likely_pair(first, second, goals, worker, [&](const Number& a, const Number& b) {
        return forward(rules_, a, KnownSide::either, b,
                       [&](const Number& result, Join) { return look_up(goals, result, a, b); });
      });
    } else {
      each_likely_pair(first, goals, second, worker, [&](const Number& a, const Number& goal) {
        return backward(rules_, a, KnownSide::either, goal,
                        [&](const Number& b, Join) { return look_up(second, b, a, b); });
      });
    }
    return hit;
  }

  /// Visits at least the pairs that one step turns into a value of `sought`, until told to stop.
  template <typename Visitor>
  static void each_likely_pair(const Table& first, const Table& second, const Table& sought,
                               Worker& worker, Visitor visit) {
    const bool swap = first.size() > second.size();
    const Table& outer = swap ? second : first;
    const Table& inner = swap ? first : second;
    for (const Number& x : outer.list()) {
      const auto stops = [&](const Number& y) { return swap ? visit(y, x) : visit(x, y); };
      if constexpr (kSieves) {
        worker.meter.spend(inner.size());
        sought.sieve.sift(x, inner.sieve, worker.passed);
        for (const std::uint32_t at : worker.passed) {
          if (stops(inner.list()[at])) return;
        }
      } else {
        worker.meter.spend(kEffortPerPair<Number> * inner.size());
        if (std::ranges::any_of(inner.list(), stops)) return;
      }
    }
  }

  std::span<const Rational> cards_;
  Number target_;
  Rules rules_;
  Budget& budget_;
  Parts parts_;
  std::size_t half_;
  std::vector<Worker> workers_;
  std::vector<Table> made_;    ///< by part
  std::vector<Table> needed_;  ///< by part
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

std::optional<Meeting> meet(std::span<const Rational> cards, const Rational& target,
                            const Rules& rules, Budget& budget) {
  if (fits_fractions(meeting_height_bound(cards, target))) {
    return Meet<Fraction>(cards, target, rules, budget).run();
  }
  return Meet<Rational>(cards, target, rules, budget).run();
}

}  // namespace make24
