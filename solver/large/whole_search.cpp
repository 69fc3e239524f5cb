#include "solver/large/whole_search.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>

#include "solver/selections.hpp"
#include "support/work/parallel.hpp"

namespace make24 {

namespace {

/// Several times as quick as std::sort, which would take most of the time of a table.
void radix_sort(std::vector<std::int32_t>& values) {
  std::vector<std::int32_t> sorted(values.size());
  for (unsigned shift = 0; shift < 32; shift += 8) {
    const auto digit = [&](std::int32_t value) {
      return (static_cast<std::uint32_t>(value) ^ 1U << 31U) >> shift & 255U;
    };
    std::array<std::size_t, 257> starts{};
    for (const std::int32_t value : values) ++starts[digit(value) + 1];
    std::partial_sum(starts.begin(), starts.end(), starts.begin());
    for (const std::int32_t value : values) sorted[starts[digit(value)]++] = value;
    values.swap(sorted);
  }
}

}  // namespace

// ---- Tables

WholeSearch::WholeSearch(const Hand& cards, const Rules& rules, Budget& budget)
    : cards_(cards),
      rules_(rules),
      meter_(budget),
      groups_(rules.keep_order, meter_),
      by_size_(cards.size() + 1) {
  // With this bound and 32-bit numerators, no step overflows a Fraction.
  constexpr std::int64_t kMostUnits = 1 << 20;
  for (const Card card : cards) {
    const std::int64_t finer =
        card.denominator() > kMostUnits ? INT64_MAX : std::lcm(units_in_one_, card.denominator());
    if (finer <= kMostUnits) units_in_one_ = finer;
  }
  for (const Operator op : {Operator::add, Operator::subtract}) {
    if (rules.allows(op)) sums_.insert(op);
  }
  if (rules.allows(Operator::multiply)) products_.insert(Operator::multiply);
  each_allowed_selection(cards, rules, [&](const Selection& some) {
    Group& group = groups_.of(some.values);
    selections_.push_back(&group);
    add(group);
    return Flow::go_on;
  });
  grow();
}

void WholeSearch::add(Group& group) {
  if (group.id >= tables_.size()) tables_.resize(group.id + 1);
  if (tables_[group.id]) return;
  // A 1 makes a product larger by half at most, as in `(2 + 1) * 3`.
  auto most = static_cast<double>(units_in_one_);
  for (const Group* rest = &group; rest != nullptr; rest = rest->prefix)
    most *= std::max(1.5, static_cast<double>(groups_.card(rest->last).terms()->size()));
  tables_[group.id].emplace(Table{Reservation(meter_.budget()), most});
  by_size_[group.size].push_back(&group);
  if (group.size == 1) return;
  for (const Split& split : groups_.splits(group)) {
    add(*split.small);
    add(*split.large);
  }
}

inline std::optional<WholeSearch::Units> WholeSearch::in_units(Fraction value) const {
  std::int64_t units = value.top;
  if (value.bottom != units_in_one_) {
    if (__builtin_mul_overflow(units, units_in_one_, &units)) return std::nullopt;
    // This saves half of the divisions.
    if (units > 0 && units < value.bottom) return std::nullopt;
    if (units % value.bottom != 0) return std::nullopt;
    units /= value.bottom;
  }
  return std::in_range<Units>(units) ? std::optional(static_cast<Units>(units)) : std::nullopt;
}

std::uint64_t WholeSearch::count_pairs(const Group& group) const {
  std::uint64_t pairs = 0;
  for (const Split& split : group.splits) {
    pairs += std::uint64_t{tables_[split.small->id]->values.size()} *
             tables_[split.large->id]->values.size();
  }
  return pairs;
}

std::optional<std::uint64_t> WholeSearch::cost_to_grow() const {
  constexpr std::uint64_t kGrowth = 8;  // of a table, with each card
  if (is_full_ || largest_tabled_ + 1 >= cards_.size()) return std::nullopt;
  const std::vector<const Group*>& next = by_size_[largest_tabled_ + 1];
  std::uint64_t bytes = 0;
  for (const Group* group : by_size_[largest_tabled_]) bytes += tables_[group->id]->memory.bytes();
  // The exact search needs room too.
  if (kGrowth * bytes * next.size() / by_size_[largest_tabled_].size() >
      meter_.budget().limits().memory / 2) {
    return std::nullopt;
  }
  std::uint64_t pairs = 0;
  for (const Group* group : next) pairs += count_pairs(*group);
  return pairs;
}

void WholeSearch::grow() {
  const std::vector<const Group*>& groups = by_size_[largest_tabled_ + 1];
  const Stop stop = run_until_stopped([&] {
    parallel_for(groups.size(), meter_.budget(), [&](std::size_t at, unsigned) {
      Meter meter(meter_.budget());
      fill(*groups[at], meter);
      meter.report();
    });
    ++largest_tabled_;
  });
  if (stop == Stop::none) return;
  if (stop != Stop::memory || largest_tabled_ == 0) throw Stopped{stop};
  is_full_ = true;
  for (const Group* group : groups) {
    const double most = tables_[group->id]->most;
    tables_[group->id].emplace(Table{Reservation(meter_.budget()), most});
  }
}

[[gnu::flatten]] void WholeSearch::fill(const Group& group, Meter& meter) {
  constexpr std::size_t kMostResults = 6;  // of one pair
  // Small values come again and again, so a bit for each keeps them out of the sort.
  const std::uint64_t small = std::min<std::uint64_t>(8 * count_pairs(group), 1U << 26U);
  Reservation scratch(meter.budget());
  scratch.add(static_cast<std::size_t>(small / 4));
  std::vector<bool> seen(static_cast<std::size_t>(2 * small));
  std::vector<Units> found;
  const auto keep = [&](Fraction value, Join) {
    const std::optional<Units> units = in_units(value);
    if (!units) return Flow::go_on;
    if (const std::uint64_t bit = small + *units; bit < 2 * small) {
      auto was_seen = seen[static_cast<std::size_t>(bit)];
      if (was_seen) return Flow::go_on;
      was_seen = true;
    }
    found.push_back(*units);
    return Flow::go_on;
  };
  if (group.size == 1) keep(Fraction(groups_.card(group.last)), {});
  for (const Split& split : group.splits) {
    const std::vector<Units>& others = tables_[split.large->id]->values;
    for (const Units known : tables_[split.small->id]->values) {
      meter.spend(kEffortPerPair<Fraction> * others.size());
      make_room(found, kMostResults * others.size(), scratch);
      for (const Units other : others) {
        forward(rules_, Fraction(known, units_in_one_), split.position,
                Fraction(other, units_in_one_), keep);
      }
    }
  }
  scratch.add(found.size() * sizeof(Units));
  radix_sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());

  Table& table = *tables_[group.id];
  const std::size_t words = std::bit_ceil(found.size() / 4 + 1);
  table.memory.add(found.size() * sizeof(Units) + words * sizeof(std::uint64_t));
  table.values = found;
  table.filter.resize(words);
  for (const Units value : found) {
    const std::size_t bit = table.bit_of(value);
    table.filter[bit / 64] |= std::uint64_t{1} << (bit % 64);
  }
}

inline bool WholeSearch::Table::contains(Units value) const {
  const std::size_t bit = bit_of(value);
  return (filter[bit / 64] >> (bit % 64) & 1U) != 0 && std::ranges::binary_search(values, value);
}

// ---- From the target down

bool WholeSearch::makes(std::int64_t target, Attempt& attempt) const {
  const std::optional<Units> goal = in_units({target, 1});
  if (!goal) return false;

  // 1. A card that is added, and not multiplied, leaves the others less headroom. Solutions that
  //    give up little of it are the likeliest, but they use every card.
  if (attempt.plan == nullptr || selections_.size() == 1) {
    const Group& hand = *selections_.back();
    const double headroom = tables_[hand.id]->most / (std::abs(static_cast<double>(*goal)) + 1);
    for (const double loss : {4, 16, 64, 256, 4096}) {
      const Round narrow{largest_tabled_, rules_.operators, headroom / loss};
      if (narrow.headroom > 1 && reaches(hand, *goal, narrow, attempt)) return true;
    }
  }

  // 2. Every step is tried. A look-up in the largest tables is the likeliest to succeed, so the
  //    smaller ones wait.
  for (std::uint32_t least = largest_tabled_; 2 * least > largest_tabled_; --least) {
    for (std::size_t at = 0; at < selections_.size() && attempt.patience >= 0; ++at) {
      // A plan is better with few cards, and likelier with many.
      const Group& group = *selections_[attempt.plan != nullptr ? at : selections_.size() - 1 - at];
      if (reaches(group, *goal, {least, rules_.operators}, attempt)) return true;
    }
  }
  // Some splits had no table on either side.
  if (2 * largest_tabled_ + 1 < cards_.size()) attempt.patience = -1;
  return false;
}

inline bool WholeSearch::reaches(const Group& group, Units goal, const Round& round,
                                 Attempt& attempt) const {
  const Table& table = *tables_[group.id];
  if (group.size <= largest_tabled_)
    return table.contains(goal) && (attempt.plan == nullptr || write_plan(group, goal, attempt));
  Fraction step(goal, units_in_one_);
  return std::abs(goal * round.headroom) <= table.most && rules_.steps.admit(step) &&
         has_last_step(group, goal, round, attempt);
}

[[gnu::flatten, gnu::noinline]] bool WholeSearch::has_last_step(const Group& group, Units goal,
                                                                const Round& round,
                                                                Attempt& attempt) const {
  // In a narrow round sums and products take turns, since `t - a - b` is also `t - (a + b)`.
  const bool is_narrow = round.headroom > 1;
  const Round after_sum{round.least_cards, is_narrow ? products_ : round.operators, round.headroom};
  const Round after_product{round.least_cards, is_narrow ? sums_ : round.operators, round.headroom};

  for (auto split = group.splits.rbegin(); split != group.splits.rend(); ++split) {
    if (split->large->size < round.least_cards || split->small->size > largest_tabled_) break;
    const std::vector<Units>& knowns = tables_[split->small->id]->values;
    attempt.meter.spend(kEffortPerPair<Fraction> * knowns.size());
    attempt.patience -= std::ssize(knowns) + 1;
    if (attempt.patience < 0) break;
    for (const Units known : knowns) {
      const auto try_need = [&](Fraction need, Join move) {
        const std::optional<Units> units = in_units(need);
        const Round& next = move.op <= Operator::subtract ? after_sum : after_product;
        return stop_if(units && reaches(*split->large, *units, next, attempt) &&
                       (attempt.plan == nullptr || join_plan(*split->small, known, move, attempt)));
      };
      if (stops(backward(round.operators, Fraction(known, units_in_one_), split->position,
                         Fraction(goal, units_in_one_), try_need))) {
        return true;
      }
    }
  }
  return false;
}

// ---- Plans

/// For a value of the group's table. It may fail on a zero, which cannot be worked backward.
[[gnu::noinline]] bool WholeSearch::write_plan(const Group& group, Units value,
                                               Attempt& attempt) const {
  if (group.size > 1) return has_last_step(group, value, {1, rules_.operators}, attempt);
  const auto card = std::ranges::find(cards_, groups_.dealt_card(group.last));
  *attempt.plan = Tree::hole(static_cast<std::size_t>(card - cards_.begin()));
  return true;
}

[[gnu::noinline]] bool WholeSearch::join_plan(const Group& group, Units known, Join move,
                                              Attempt& attempt) const {
  Tree other = std::move(*attempt.plan);
  if (!write_plan(group, known, attempt)) return false;
  *attempt.plan = join(move, std::move(*attempt.plan), std::move(other));
  return true;
}

}  // namespace make24
