#include "solver/large/meet_in_middle.hpp"

#include <algorithm>
#include <mutex>

#include "solver/large/half_tables.hpp"
#include "solver/selections.hpp"
#include "solver/sort_few.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

using Part = Parts::Part;

/// A way to cut the hand in three at one step.
struct Cut {
  Part first;
  Part second;  ///< no less than `first`
  Part outside;
};

/// Whether sums and products obey the rules in every grouping, if they do in one.
bool regroups_freely(std::span<const Rational> sorted, const Rules& rules) {
  return rules.operators == OperatorSet::basic() && !rules.max_step &&
         allows_fractions(rules.values) && allows_sign(rules.values, sorted.front().sign());
}

/// Every solution has a middle step, whose two operands each hold at most half of the cards while
/// fewer than half are outside it. So tables for half a hand are enough.
class MeetInMiddle {
 public:
  MeetInMiddle(std::span<const Rational> cards, const Rational& target, const Rules& rules,
               const Modulus& modulus, Budget& budget)
      : rules_(rules),
        regroups_(regroups_freely(cards, rules)),
        modulus_(modulus),
        budget_(budget),
        tables_(cards, target, rules, modulus, budget),
        parts_(tables_.parts()) {}

  std::optional<Meeting> run(Wanted wanted) {
    scan(Wanted::any);
    if (meeting_ && wanted == Wanted::earliest) scan(Wanted::earliest);
    return meeting_;
  }

 private:
  struct Side {
    Branch branch;
    const HalfTable* table;
  };
  /// The two operands and the outside of a cut.
  using Sides = std::array<Side, 3>;
  /// A position in each of three tables.
  using Triple = std::array<std::uint32_t, 3>;

  /// Cuts with little outside come first.
  [[nodiscard]] std::uint64_t rank(Cut cut) const {
    return (parts_.size(cut.outside) * Parts::kMost + cut.outside) * Parts::kMost + cut.first;
  }

  [[nodiscard]] auto bulk(Branch branch) const {
    return std::tuple(tables_.leaves(branch), branch.has_target, branch.part);
  }

  /// One job has all the cuts with the same largest branch, whose table so stays in the cache.
  void scan(Wanted wanted) {
    std::vector<Branch> jobs;
    for (std::size_t size = tables_.most_leaves(); 3 * size > parts_.size(parts_.whole()); --size) {
      std::ranges::copy(tables_.branches(size), std::back_inserter(jobs));
    }
    const Budget::Stage stage(budget_, Activity::searching, jobs.size());
    parallel_for(jobs.size(), budget_, [&](std::size_t job, unsigned) {
      Meter meter(budget_);
      try_cuts_of(jobs[job], wanted, meter);
      stage.advance();
      meter.report();
    });
  }

  void try_cuts_of(Branch largest, Wanted wanted, Meter& meter) {
    std::optional<HalfTable> own;
    std::optional<ResidueFilter> filter;
    const auto side = [&](Branch branch) {
      return Side{branch, tables_.is_kept(branch) ? &tables_.kept(branch) : &*own};
    };
    const Part rest = parts_.whole() - largest.part;
    parts_.each_part(rest, [&](Part some) {
      if (wanted == Wanted::any && best_rank_ != kNoRank) return Flow::stop;
      const Branch one{some, false};
      const Branch other{rest - some, !largest.has_target};
      if (!tables_.has(one) || !tables_.has(other) ||
          std::max(bulk(one), bulk(other)) > bulk(largest) ||
          (largest.has_target && one.part > other.part)) {
        return Flow::go_on;
      }
      const Cut cut = largest.has_target ? Cut{some, other.part, largest.part}
                                         : Cut{std::min(some, largest.part),
                                               std::max(some, largest.part), other.part};
      if (rank(cut) > best_rank_) return Flow::go_on;
      if (!filter) {
        if (!tables_.is_kept(largest)) own.emplace(tables_.make(largest, meter));
        filter.emplace(modulus_, side(largest).table->residues.all(), meter);
      }
      try_cut(cut, {side({cut.first, false}), side({cut.second, false}), side({cut.outside, true})},
              *filter, wanted);
      return Flow::go_on;
    });
  }

  /// Pairs up the two smaller tables, and looks the results up in the largest.
  void try_cut(Cut cut, const Sides& sides, const ResidueFilter& filter, Wanted wanted) {
    std::array<std::size_t, 3> by_bulk{0, 1, 2};
    sort_few(by_bulk, [&](std::size_t a, std::size_t b) {
      return bulk(sides[a].branch) < bulk(sides[b].branch);
    });
    const auto leaves = [&](std::size_t at) { return tables_.leaves(sides[by_bulk[at]].branch); };
    // A sum that is part of a sum can be regrouped to meet at a less even cut, and so can a
    // product.
    const std::size_t room = tables_.most_leaves() - leaves(2);
    const bool skips = wanted == Wanted::any && regroups_ && room > 0 && !sides[2].table->has_zero;
    const bool skips_more = skips && (leaves(1) / 2 < leaves(0) || leaves(1) / 2 <= room);

    std::optional<std::pair<Triple, Triple>> best;
    const auto check = [&](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
      Triple found{};
      found[by_bulk[0]] = a;
      found[by_bulk[1]] = b;
      found[by_bulk[2]] = c;
      const auto order = order_if_step(sides, found, best ? &best->first : nullptr);
      if (order) best = {*order, found};
      return stop_if(order && wanted == Wanted::any);
    };
    for (const Tie tie : {Tie::sum, Tie::product}) {
      const auto view = [&](std::size_t at, bool skip) {
        const ResidueTable& residues = sides[by_bulk[at]].table->residues;
        return skip ? residues.without(tie) : residues.all();
      };
      if (allows(tie) && stops(filter.each_tie(tie, view(0, skips), view(1, skips_more), check)))
        break;
    }
    if (!best) return;

    const std::lock_guard lock(mutex_);
    if (rank(cut) > best_rank_) return;
    best_rank_ = rank(cut);
    const Triple found = best->second;
    meeting_ =
        Meeting{{{{parts_.positions(cut.first), sides[0].table->value(found[0])},
                  {parts_.positions(cut.second, cut.first), sides[1].table->value(found[1])}}},
                parts_.positions(cut.outside, cut.first + cut.second)};
  }

  [[nodiscard]] bool allows(Tie tie) const {
    using enum Operator;
    const OperatorSet ops = rules_.operators;
    return tie == Tie::sum ? ops.contains(add) || ops.contains(subtract)
                           : ops.contains(multiply) || ops.contains(divide);
  }

  /// If three values truly make a step, and it comes before `to_beat`: where two plain loops over
  /// the two smallest tables would come to it. That order settles which solution is given,
  /// and so the difficulty of a large hand; see `find_plan_to_rate`.
  [[nodiscard]] std::optional<Triple> order_if_step(const Sides& sides, Triple found,
                                                    const Triple* to_beat) const {
    const auto is_smaller = [&](std::size_t a, std::size_t b) {
      return std::pair(tables_.leaves(sides[a].branch), sides[a].table->size()) <
             std::pair(tables_.leaves(sides[b].branch), sides[b].table->size());
    };
    const std::size_t known = is_smaller(1, 0) ? 1 : 0;
    const std::size_t other = 1 - known;
    const bool goes_back = is_smaller(2, other);
    const std::size_t partner = goes_back ? 2 : other;
    Triple order{found[known], found[partner], 0};
    if (sides[known].table->size() > sides[partner].table->size()) std::swap(order[0], order[1]);
    if (to_beat != nullptr && *to_beat <= order) return std::nullopt;

    const auto value = [&](std::size_t at) { return sides[at].table->value(found[at]); };
    const Rational sought = value(goes_back ? other : 2);
    const auto matches = [&](const Rational& result, Join) {
      if (goes_back) ++order[2];
      return stop_if(result == sought);
    };
    const Flow flow =
        goes_back ? backward(rules_.operators, value(known), KnownSide::either, value(2), matches)
                  : forward(rules_, value(known), KnownSide::either, value(other), matches);
    if (!stops(flow) || (to_beat != nullptr && *to_beat <= order)) return std::nullopt;
    return order;
  }

  static constexpr std::uint64_t kNoRank = UINT64_MAX;

  MoveRules rules_;
  bool regroups_;
  Modulus modulus_;
  Budget& budget_;
  HalfTables tables_;
  const Parts& parts_;
  std::mutex mutex_;
  std::atomic<std::uint64_t> best_rank_ = kNoRank;
  std::optional<Meeting> meeting_;
};

}  // namespace

std::optional<Meeting> meet_in_middle(std::span<const Rational> cards, const Rational& target,
                                      const Rules& rules, Budget& budget, Wanted wanted) {
  assert(cards.size() >= 4 && !rules.keep_order);
  for (Modulus modulus;;) {
    try {
      return MeetInMiddle(cards, target, rules, modulus, budget).run(wanted);
    } catch (const UnluckyPrime&) {
      modulus = modulus.next();
    }
  }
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
