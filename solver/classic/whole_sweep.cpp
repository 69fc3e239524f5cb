#include "solver/classic/whole_sweep.hpp"

#include <algorithm>
#include <bit>

#include "rules/game.hpp"
#include "solver/classic/selections.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

constexpr std::int64_t kLargestTarget = 1 << 20;
constexpr std::uint64_t kLargestValue = UINT32_MAX;
/// Values below this are sorted by setting bits, and the few others by comparing.
constexpr std::uint64_t kDense = 1U << 17U;
constexpr std::size_t kDenseWords = kDense / 64;

/// Divides by multiplying with the inverse modulo 2^64. That is exact for a multiple of the
/// divisor, and gives at least 2^32 for any other 32-bit number.
class ExactDivisor {
 public:
  explicit ExactDivisor(std::uint64_t divisor) : twos_(std::countr_zero(divisor)) {
    const std::uint64_t odd = divisor >> twos_;
    inverse_ = odd;
    for (int correct_bits = 3; correct_bits < 64; correct_bits *= 2) inverse_ *= 2 - odd * inverse_;
  }
  [[nodiscard]] std::uint64_t divide(std::uint64_t number) const {
    return std::rotr(number * inverse_, twos_);
  }

 private:
  int twos_;
  std::uint64_t inverse_;
};

/// Calls `take` with every whole result from `least` to `most` of `a` and a value of `others`. It
/// may also get smaller results, or zero, which means nothing.
template <typename Taker>
void combine(std::uint64_t a, std::span<const std::uint32_t> others, OperatorSet operators,
             std::uint64_t least, std::uint64_t most, Taker take) {
  const auto each_between = [&](std::uint64_t low, std::uint64_t high, auto use) {
    auto b = low <= others.front() ? others.begin() : std::ranges::lower_bound(others, low);
    for (; b != others.end() && *b <= high; ++b) use(*b);
  };
  if (operators.contains(Operator::add) && a < most) {
    each_between(0, most - a, [&](std::uint64_t b) { take(a + b); });
  }
  if (operators.contains(Operator::subtract)) {
    each_between(a - std::min(a, most), a + most,
                 [&](std::uint64_t b) { take(a > b ? a - b : b - a); });
  }
  if (operators.contains(Operator::multiply)) {
    each_between(0, most / a, [&](std::uint64_t b) { take(a * b); });
  }
  if (!operators.contains(Operator::divide)) return;
  each_between(a / most, a / least, [&](std::uint32_t b) {
    const auto dividend = static_cast<std::uint32_t>(a);
    take(dividend % b == 0 && dividend / b <= most ? dividend / b : 0);
  });
  if (a * least > others.back()) return;
  const ExactDivisor divisor(a);
  each_between(a * least, a * most, [&](std::uint64_t b) {
    const std::uint64_t quotient = divisor.divide(b);
    take(quotient <= most ? quotient : 0);
  });
}

Rank largest_card(const Game& game) { return game.deck.runs().back().last; }

}  // namespace

bool WholeSweep::suits(const Game& game) {
  if (game.rules.values != Values::whole || game.rules.keep_order || game.size < 3 ||
      !game.targets || game.targets->first < 1 || game.targets->last > kLargestTarget ||
      game.deck.runs().front().first == 0) {
    return false;
  }
  Rational bound = 1;
  std::uint64_t rank = game.deck.count_ranks();
  for (std::size_t cards = 0; cards < game.size - 2;) {
    const Rank card = game.deck.rank(--rank);
    for (std::size_t copy = 0; copy < game.deck.copies(card) && cards < game.size - 2; ++copy) {
      bound = bound * (card + 1);
      ++cards;
    }
  }
  return std::max(bound, Rational(game.targets->last + 1) * largest_card(game)) <= kLargestValue;
}

WholeSweep::WholeSweep(const Game& game, Budget& budget)
    : rules_(game.rules),
      targets_(game.targets.value_or(TargetRange{})),
      hand_size_(game.size),
      largest_step_(
          std::min<std::uint64_t>(game.rules.max_step.value_or(INT64_MAX), kLargestValue)),
      largest_useful_((targets_.last + 1) * largest_card(game) + targets_.last),
      meter_(budget) {
  assert(suits(game));
  largest_useful_ = std::min(largest_useful_, largest_step_);
  while (workers_.size() < std::max(budget.limits().threads, 1U)) {
    workers_.push_back({Meter(budget), Reservation(budget), std::vector<std::uint64_t>(kDenseWords),
                        std::vector<std::uint8_t>(static_cast<std::size_t>(targets_.last) + 1)});
  }
}

void WholeSweep::want(Group& group, std::vector<std::vector<Group*>>& by_size) {
  if (group.id >= wanted_.size()) wanted_.resize(2 * group.id + 1);
  if (wanted_[group.id]) return;
  wanted_[group.id] = true;
  by_size[group.size].push_back(&group);
  if (group.size == 1) return;
  // Every smaller group is reached by taking away one card at a time.
  for (const Split& split : groups_->splits(group)) {
    if (split.small->size > 1) continue;
    want(*split.small, by_size);
    want(*split.large, by_size);
  }
}

void WholeSweep::prepare(std::span<const Hand> hands) {
  Budget& budget = meter_.budget();
  std::size_t bytes = groups_ ? groups_->bytes() : 0;
  for (const Worker& worker : workers_) bytes += worker.memory.bytes();
  if (!groups_ || bytes > std::min<std::size_t>(budget.limits().memory / 3, 1U << 29U)) {
    lists_.clear();
    wanted_.clear();
    for (Worker& worker : workers_) worker.memory.clear();
    groups_.reset();
    groups_ = std::make_unique<Groups>(false, meter_);
  }

  std::vector<std::vector<Group*>> by_size(hand_size_ + 1);
  hands_.clear();
  for (const Hand& hand : hands) {
    hands_.push_back(&groups_->of(values_of(hand)));
    want(*hands_.back(), by_size);
  }
  lists_.resize(wanted_.size());
  for (const std::vector<Group*>& level : std::span(by_size).first(hand_size_)) {
    parallel_for(level.size(), budget,
                 [&](std::size_t at, unsigned worker) { fill(*level[at], workers_[worker]); });
  }
}

void WholeSweep::fill(const Group& group, Worker& worker) {
  std::uint64_t* bits = worker.bits.data();
  worker.large.clear();
  const auto take = [&](std::uint64_t value) {
    if (value < kDense) {
      bits[value / 64] |= std::uint64_t{1} << (value % 64);
    } else {
      worker.large.push_back(static_cast<std::uint32_t>(value));
    }
  };
  if (group.size == 1) take(groups_->dealt_card(group.last).rank());
  const std::uint64_t most = group.size + 1 == hand_size_ ? largest_useful_ : largest_step_;
  for (const Split& split : group.splits) {
    const List& others = lists_[split.large->id];
    if (others.empty()) continue;
    for (const std::uint32_t a : lists_[split.small->id]) {
      worker.meter.spend(others.size());
      combine(a, others, rules_.operators, 1, most, take);
    }
  }
  bits[0] &= ~std::uint64_t{1};

  List& found = worker.large;
  std::ranges::sort(found);
  found.erase(std::unique(found.begin(), found.end()), found.end());
  const auto sparse = static_cast<std::ptrdiff_t>(found.size());
  for (std::size_t word = 0; word < kDenseWords; ++word) {
    for (std::uint64_t rest = std::exchange(bits[word], 0); rest != 0; rest &= rest - 1) {
      found.push_back(static_cast<std::uint32_t>(word * 64 + std::countr_zero(rest)));
    }
  }
  std::rotate(found.begin(), found.begin() + sparse, found.end());
  worker.memory.add(sizeof(List) + found.size() * sizeof(std::uint32_t));
  lists_[group.id] = found;
}

void WholeSweep::mark(std::size_t index, unsigned worker, std::span<std::uint8_t> made) {
  Worker& mine = workers_[worker];
  std::ranges::fill(mine.bytes, 0);
  std::uint8_t* bytes = mine.bytes.data();
  const auto last = static_cast<std::uint64_t>(targets_.last);
  const std::uint64_t last_step = std::min(last, largest_step_);
  const auto take = [bytes](std::uint64_t value) { bytes[value] = 1; };

  for (const Split& split : hands_[index]->splits) {
    const List& knowns = lists_[split.small->id];
    const List& others = lists_[split.large->id];
    // Each smaller group is one side of some split.
    for (const List* part : {&knowns, &others}) {
      if (rules_.use == Use::all) break;
      for (auto value = part->begin(); value != part->end() && *value <= last; ++value)
        take(*value);
    }
    if (others.empty()) continue;
    mine.meter.spend(std::uint64_t{knowns.size()} * others.size());
    for (const std::uint32_t a : knowns) {
      combine(a, others, rules_.operators, targets_.first, last_step, take);
    }
  }
  std::copy_n(bytes + targets_.first, made.size(), made.begin());
}

}  // namespace make24
