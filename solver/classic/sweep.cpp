#include "solver/classic/sweep.hpp"

#include <algorithm>
#include <bit>
#include <boost/container/small_vector.hpp>

#include "solver/classic/harvest.hpp"
#include "solver/selections.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

constexpr std::uint64_t kLargestTerm = UINT32_MAX;

/// How far `Table::has` reaches below zero, and past the last target.
constexpr std::size_t kFarthest = 256;
/// Targets are marked so many at a time, which compiles to vector instructions.
constexpr std::size_t kMarkedAtOnce = 32;

/// Marks `a + b`, `a - b` and `b - a` at once: the targets that lie `distance` from some b or -b.
void mark_at_distance(std::uint8_t* __restrict made, std::uint64_t first, std::uint64_t last,
                      const std::uint8_t* __restrict has, std::uint64_t distance) {
  for (std::uint64_t block = first - first % kMarkedAtOnce; block <= last; block += kMarkedAtOnce) {
    for (std::size_t at = 0; at < kMarkedAtOnce; ++at)
      made[block + at] |=
          has[block + at + kFarthest - distance] | has[block + at + kFarthest + distance];
  }
}

}  // namespace

bool Sweep::suits(const Rules& rules, TargetRange targets, const Hands& hands) {
  if (rules.keep_order || targets.first < 1 || targets.last > kLargestTarget) return false;
  const std::vector<Rational> cards = values_of(hands.greatest);
  const auto fits_without = [&](std::size_t least_cards) {
    return rules.max_step.value_or(INT64_MAX) <= std::int64_t{kLargestTerm} ||
           height_bound(std::span(cards).subspan(std::min(least_cards, cards.size()))) <=
               kLargestTerm;
  };
  if (cards.back() * (targets.last + 1) + targets.last > kLargestTerm) return false;
  if (rules.values == Values::whole) return !hands.have_zero && fits_without(2);
  const bool needs_no_sign = rules.signs_can_move() ||
                             !rules.operators.contains(Operator::subtract) ||
                             !allows_negatives(rules.values);
  return needs_no_sign && fits_without(1) && fits_long_fractions(height_bound(cards));
}

Sweep::Sweep(const Rules& rules, TargetRange targets, const Hands& hands, Budget& budget)
    : rules_(rules),
      targets_(targets),
      hand_size_(hands.greatest.size()),
      largest_card_(hands.greatest.back().rank()),
      largest_step_(std::min<std::uint64_t>(rules.max_step.value_or(INT64_MAX), kLargestTerm)),
      largest_useful_(std::min((targets.last + 1) * largest_card_ + targets.last, largest_step_)),
      most_bytes_(std::min<std::size_t>(budget.limits().memory / 3, 1U << 29U)),
      meter_(budget) {
  assert(suits(rules, targets, hands));
  rules_.values = without_negatives(rules.values);
  while (workers_.size() < std::max(budget.limits().threads, 1U)) {
    workers_.push_back({Meter(budget), Reservation(budget), Reservation(budget)});
  }
}

void Sweep::want(Group& group, std::vector<std::vector<Group*>>& by_size) {
  while (entries_.size() <= group.id) entries_.emplace_back();
  if (std::exchange(entries_[group.id].wanted, true)) return;
  by_size[group.size].push_back(&group);
  if (group.size == 1) return;
  // Every smaller group is reached by taking away one card at a time.
  for (const Split& split : groups_->splits(group)) {
    if (split.small->size > 1) continue;
    want(*split.small, by_size);
    want(*split.large, by_size);
  }
}

void Sweep::prepare(std::span<const Hand> hands, Tables tables) {
  Budget& budget = meter_.budget();
  std::size_t bytes = groups_ ? groups_->bytes() + entries_.size() * sizeof(Entry) : 0;
  for (const Worker& worker : workers_) bytes += worker.tables.bytes();
  if (!groups_ || bytes > most_bytes_) {
    entries_.clear();
    for (Worker& worker : workers_) worker.tables.clear();
    groups_.reset();
    groups_ = std::make_unique<Groups>(false, meter_);
  }

  std::vector<std::vector<Group*>> by_size(hand_size_ + 1);
  hands_.clear();
  for (const Hand& hand : hands) {
    hands_.push_back(&groups_->of(values_of(hand)));
    want(*hands_.back(), by_size);
  }
  least_on_demand_ = tables == Tables::all || hand_size_ <= 2 ? hand_size_ : hand_size_ - 1;
  for (const std::vector<Group*>& level : std::span(by_size).first(least_on_demand_)) {
    const Budget::Stage stage(budget, Activity::filling_tables, level.size());
    parallel_for(level.size(), budget, [&](std::size_t at, unsigned worker) {
      table(*level[at], workers_[worker]);
      stage.advance();
    });
  }
}

const Sweep::Table& Sweep::table(const Group& group, Worker& worker) {
  Entry& entry = entries_[group.id];
  if (entry.filled) return entry.table;
  const std::lock_guard lock(mutexes_[group.id % mutexes_.size()]);
  if (entry.filled) return entry.table;
  Table found =
      rules_.values == Values::whole
          ? Table{.wholes = find_wholes(group, worker)}
          : Table{.fractions = std::make_unique<SortedFractions>(find_fractions(group, worker))};
  found.has = spread(found.wholes);
  // No other table is made from one of the largest, so those need not be kept.
  if (group.size >= least_on_demand_ &&
      worker.tables.bytes() > 2 * (most_bytes_ / workers_.size())) {
    return worker.spare = std::move(found);
  }
  worker.tables.add(sizeof entry + found.wholes.size() * sizeof(std::uint32_t) + found.has.size() +
                    (found.fractions ? found.fractions->bytes() : 0));
  entry.table = std::move(found);
  entry.filled = true;
  return entry.table;
}

std::vector<std::uint32_t> Sweep::find_wholes(const Group& group, Worker& worker) {
  if (group.size == 1) return {static_cast<std::uint32_t>(groups_->dealt_card(group.last).rank())};
  const auto wholes = [&](const Group* side) -> auto& { return entries_[side->id].table.wholes; };
  const std::uint64_t most = group.size + 1 == hand_size_ ? largest_useful_ : largest_step_;
  std::uint64_t pairs = 0;
  for (const Split& split : group.splits)
    pairs += std::uint64_t{wholes(split.small).size()} * wholes(split.large).size();

  // Small values are sorted by setting bits, and the few others by comparing.
  const auto words =
      static_cast<std::size_t>(std::min({most / 64, 2 * pairs, std::uint64_t{1} << 22U}) + 1);
  if (worker.bits.size() < words) {
    make_room(worker.bits, words - worker.bits.size(), worker.scratch);
    worker.bits.resize(words);
  }
  std::uint64_t* bits = worker.bits.data();
  std::vector<std::uint32_t>& found = worker.large;
  found.clear();
  const auto take = [bits, words, &found](std::uint64_t value) {
    if (value / 64 < words) {
      bits[value / 64] |= std::uint64_t{1} << (value % 64);
    } else {
      found.push_back(static_cast<std::uint32_t>(value));
    }
  };
  for (const Split& split : group.splits) {
    const std::vector<std::uint32_t>& others = wholes(split.large);
    if (others.empty()) continue;
    for (const std::uint32_t a : wholes(split.small)) {
      worker.meter.spend(others.size());
      combine_wholes(a, others, rules_.operators, 1, most, take);
    }
  }
  bits[0] &= ~std::uint64_t{1};

  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  const auto sparse = static_cast<std::ptrdiff_t>(found.size());
  for (std::size_t word = 0; word < words; ++word) {
    for (std::uint64_t rest = std::exchange(bits[word], 0); rest != 0; rest &= rest - 1) {
      found.push_back(static_cast<std::uint32_t>(word * 64 + std::countr_zero(rest)));
    }
  }
  std::rotate(found.begin(), found.begin() + sparse, found.end());
  return found;
}

std::vector<std::uint8_t> Sweep::spread(std::span<const std::uint32_t> wholes) const {
  constexpr std::size_t kLargestSpread = 4096;
  const auto last = static_cast<std::size_t>(targets_.last);
  if (last > kLargestSpread || 16 * wholes.size() < last || last > largest_step_ ||
      !rules_.signs_can_move())
    return {};
  std::vector<std::uint8_t> has(last + 2 * kFarthest + kMarkedAtOnce);
  for (const std::size_t value : wholes) {
    if (value > last + kFarthest) break;
    has[kFarthest + value] = 1;
    if (value <= kFarthest) has[kFarthest - value] = 1;
  }
  return has;
}

SortedFractions Sweep::find_fractions(const Group& group, Worker& worker) {
  using Terms = SortedFractions::Terms;
  if (group.size == 1) {
    const Terms card{static_cast<std::uint32_t>(groups_->dealt_card(group.last).rank()), 1};
    return {{&card, 1}, kLargestTerm};
  }
  const auto values = [&](const Group* side) { return entries_[side->id].table.fractions->list(); };
  std::uint64_t pairs = 0;
  for (const Split& split : group.splits)
    pairs += std::uint64_t{values(split.small).size()} * values(split.large).size();

  Harvest<Fraction> found(2 * pairs, worker.meter.budget());
  const auto keep = [&](Fraction value, Join) {
    found.add(value);
    return Flow::go_on;
  };
  const MoveRules moves(rules_);
  for (const Split& split : group.splits) {
    const std::span<const Terms> others = values(split.large);
    for (const Terms a : values(split.small)) {
      worker.meter.spend(kEffortPerPair<Fraction> * others.size());
      for (const Terms b : others)
        forward(moves, Fraction(a.top, a.bottom), KnownSide::either, Fraction(b.top, b.bottom),
                keep);
    }
  }
  found.settle();

  // One card can make a whole number only of a value with a term that divides it.
  const std::uint64_t most_divisor = group.size + 1 == hand_size_ ? largest_card_ : kLargestTerm;
  std::vector<Terms> kept;
  for (const Fraction each : found.values()) {
    const auto [top, bottom] = each.bottom == 1 ? each : Fraction::lowest_terms(each);
    kept.push_back({static_cast<std::uint32_t>(top), static_cast<std::uint32_t>(bottom)});
  }
  return {kept, most_divisor};
}

void Sweep::mark_wholes(const Table& knowns, const Table& others, std::uint64_t first,
                        std::uint64_t last, Worker& worker) const {
  std::uint8_t* made = worker.bytes.data();
  const auto take = [made](std::uint64_t value) { made[value] = 1; };
  // Each smaller group is one side of some split.
  for (const Table* side : {&knowns, &others}) {
    if (rules_.use == Use::all) break;
    if (!side->has.empty()) {
      mark_at_distance(made, first, last, side->has.data(), 0);
      continue;
    }
    for (auto value = side->wholes.begin(); value != side->wholes.end() && *value <= last; ++value)
      take(*value);
  }
  if (others.wholes.empty()) return;
  worker.meter.spend(std::uint64_t{knowns.wholes.size()} * others.wholes.size());
  const std::uint64_t most = std::min(last, largest_step_);
  const OperatorSet all = rules_.operators;
  OperatorSet products;
  for (const Operator op : {Operator::multiply, Operator::divide}) {
    if (all.contains(op)) products.insert(op);
  }
  for (const std::uint64_t a : knowns.wholes) {
    const bool is_near = a <= kFarthest && !others.has.empty();
    if (is_near) mark_at_distance(made, first, last, others.has.data(), a);
    // A factor of 1 might as well be left out.
    if (is_near && a == 1 && rules_.use == Use::some) continue;
    combine_wholes(a, others.wholes, is_near ? products : all, first, most, take);
  }
}

void Sweep::mark_fractions(const SortedFractions& knowns, const SortedFractions& others,
                           std::uint64_t last, Worker& worker) const {
  std::uint8_t* bytes = worker.bytes.data();
  for (const SortedFractions* side : {&knowns, &others}) {
    if (rules_.use == Use::all) break;
    for (const auto [top, bottom] : side->list()) {
      if (top > last || bottom > 1) break;
      bytes[top] = 1;
    }
  }
  const std::uint64_t most = std::min(last, largest_step_);
  const std::uint8_t beyond = bytes[most + 1];
  for (const SortedFractions::Terms a : knowns.list()) {
    worker.meter.spend(others.list().size());
    others.mark_whole_results(a, rules_.operators, most, bytes);
  }
  bytes[most + 1] = beyond;
}

void Sweep::mark(std::size_t index, unsigned worker, std::span<std::uint8_t> made) {
  Worker& mine = workers_[worker];
  if (mine.bytes.empty()) {
    mine.scratch.add(static_cast<std::size_t>(targets_.last) + kMarkedAtOnce);
    mine.bytes.resize(static_cast<std::size_t>(targets_.last) + kMarkedAtOnce);
  }
  std::uint8_t* wanted = mine.bytes.data() + targets_.first;
  std::ranges::copy(made, wanted);
  const Group& hand = *hands_[index];
  if (hand.size == 1) {
    const Rank card = groups_->dealt_card(hand.last).rank();
    if (card < mine.bytes.size()) mine.bytes[static_cast<std::size_t>(card)] = 1;
  }
  // The least even splits reach the most targets, but those of one card need the dearest tables.
  boost::container::small_vector<const Split*, 64> splits;
  for (auto split = hand.splits.rbegin(); split != hand.splits.rend(); ++split)
    splits.push_back(&*split);
  const auto after_single_cards =
      std::ranges::find_if(splits, [](const Split* split) { return split->small->size > 1; });
  const auto after_pairs =
      std::ranges::find_if(splits, [](const Split* split) { return split->small->size > 2; });
  const auto is_ready = [&](const Split* split) -> bool {
    return entries_[split->large->id].filled;
  };
  if (!std::all_of(splits.begin(), after_single_cards, is_ready))
    std::rotate(splits.begin(), after_single_cards, after_pairs);
  auto least = static_cast<std::size_t>(targets_.first);
  auto most = static_cast<std::size_t>(targets_.last);
  for (const Split* split : splits) {
    while (least <= most && mine.bytes[least] != 0) ++least;
    if (least > most) break;
    while (mine.bytes[most] != 0) --most;
    const Table& knowns = table(*split->small, mine);
    const Table& others = table(*split->large, mine);
    if (knowns.fractions) {
      mark_fractions(*knowns.fractions, *others.fractions, most, mine);
    } else {
      mark_wholes(knowns, others, least, most, mine);
    }
  }
  std::copy_n(wanted, made.size(), made.begin());
}

}  // namespace make24
