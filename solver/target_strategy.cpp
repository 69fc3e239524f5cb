#include "solver/target_strategy.hpp"

#include <algorithm>
#include <array>
#include <atomic>

#include "solver/classic/all_values.hpp"
#include "solver/classic/sweep.hpp"
#include "solver/general/general.hpp"
#include "solver/large/parts.hpp"
#include "solver/large/signed_sum.hpp"
#include "solver/strategy.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

/// Seeing all of a hand's values costs about as much as asking for this many targets one by one.
bool is_cheaper_to_see_all(const Hand& cards, std::uint64_t targets) {
  constexpr std::size_t kLargestSeen = 8;
  return cards.size() <= kLargestSeen &&
         targets >= std::size_t{4} << (3 * (std::max<std::size_t>(cards.size(), 4) - 4));
}

/// Likewise for a sweep, by the size of the hand.
bool is_cheaper_to_sweep(std::size_t cards, std::uint64_t targets, const Rules& rules) {
  constexpr std::array<std::uint64_t, 10> kWithFractions{0, 1, 1, 4, 4, 8, 32, 128, 128, 512};
  if (rules.values == Values::whole) return cards <= 12 && targets >= (cards <= 7 ? 1 : 32);
  return cards < kWithFractions.size() && targets >= kWithFractions[cards];
}

std::optional<Sweep::Hands> hands_of(const Game& game) {
  Sweep::Hands hands{{}, game.deck.runs().front().first == 0};
  for (std::uint64_t rank = game.deck.count_ranks();
       rank > 0 && hands.greatest.size() < game.size;) {
    const Rank card = game.deck.rank(--rank);
    const std::size_t copies = std::min(game.deck.copies(card), game.size - hands.greatest.size());
    hands.greatest.insert(hands.greatest.begin(), copies, Card(card));
  }
  return hands.greatest.size() == game.size ? std::optional(hands) : std::nullopt;
}

bool should_sweep(const std::optional<Sweep::Hands>& hands, TargetRange targets, std::uint64_t open,
                  const Rules& rules) {
  return hands && is_cheaper_to_sweep(hands->greatest.size(), open, rules) &&
         Sweep::suits(rules, targets, *hands);
}

std::optional<Sweep::Hands> hands_of(Hand cards) {
  if (!is_whole(cards)) return std::nullopt;
  std::ranges::sort(cards);
  return Sweep::Hands{cards, cards.front() == Card(0)};
}

/// What it costs to list the splits of every group, in pairs of values. Nothing if far too much.
std::optional<std::uint64_t> cost_of_groups(const Hand& cards, const Rules& rules) {
  constexpr std::size_t kLargestInOrder = 16;
  const std::uint64_t parts = Parts::count_of(select_all(values_of(cards), false).values);
  if (parts > Parts::kMost || (rules.keep_order && cards.size() > kLargestInOrder))
    return std::nullopt;
  return parts * parts / 8;
}

/// The more cards, the likelier a solution of a hard target.
std::optional<Tree> plan_with_most_cards(std::span<const Rational> hand, const Rational& target,
                                         Workspace& workspace) {
  const Selection all = select_all(hand, workspace.rules().keep_order);
  std::optional<Tree> plan;
  for (std::size_t size = hand.size(); size > 0 && !plan; --size) {
    each_selection(all, size, [&](const Selection& some) {
      plan = plan_with_every_card(some.values, target, workspace);
      if (plan) plan = with_positions(*plan, some.positions);
      return stop_if(plan.has_value());
    });
  }
  return plan;
}

}  // namespace

// ---- Many hands

TargetMarker::TargetMarker(const Game& game, Budget& budget) : game_(game) {
  if (game.rules.are_general() || !game.targets) return;
  // The tables for a block of hands with fractions grow about tenfold with each card.
  const bool has_room = game.rules.values == Values::whole ||
                        (game.size <= 7 && budget.limits().memory >> (3 * game.size + 9) > 0);
  const std::optional<Sweep::Hands> hands = hands_of(game);
  // Hands share their tables, so in whole steps even one target is worth it.
  const std::uint64_t worth =
      game.rules.values == Values::whole ? UINT64_MAX : game.targets->size();
  if (has_room && should_sweep(hands, *game.targets, worth, game.rules)) {
    sweep_ = std::make_unique<Sweep>(game.rules, *game.targets, *hands, budget);
  }
}

void TargetMarker::prepare(std::span<const Hand> hands) {
  hands_ = hands;
  if (sweep_) sweep_->prepare(hands, Sweep::Tables::all_but_largest);
}

void TargetMarker::mark(std::size_t index, unsigned worker, Workspace& workspace,
                        std::span<std::uint8_t> made) {
  const Hand& hand = hands_[index];
  if (sweep_) {
    sweep_->mark(index, worker, made);
  } else if (!game_.targets) {
    made[0] = is_solvable(hand, game_.target, workspace);
  } else if (game_.rules.are_general()) {
    general::mark_targets(hand, *game_.targets, workspace, made);
  } else if (is_cheaper_to_see_all(hand, made.size())) {
    mark_all_values(hand, *game_.targets, workspace, made);
  } else {
    for (std::size_t at = 0; at < made.size(); ++at) {
      workspace.trim();
      made[at] = is_solvable(hand, Rational(game_.targets->first) + at, workspace);
    }
  }
}

// ---- One hand

TargetSurvey::TargetSurvey(const Hand& cards, TargetRange targets, Wants wants,
                           Workspace& workspace)
    : cards_(cards),
      targets_(targets),
      wants_(wants),
      workspace_(workspace),
      may_search_(cards.size() >= (wants == Wants::plans ? 7 : 8) &&
                  !is_signed_sum(values_of(cards), workspace.rules(),
                                 workspace.meter().budget().limits())) {}

TargetRange TargetSurvey::advance() {
  // Blocks grow slowly, so that little is done past the target that ends the work.
  constexpr std::uint64_t kLargestBlock = 1U << 14U;
  const std::uint64_t size = std::min({8 + done_ / 8, kLargestBlock, targets_.size() - done_});
  block_ = {targets_.at(done_), targets_.at(done_ + size - 1)};
  outcomes_.assign(static_cast<std::size_t>(size), Outcome::gave_up);
  if (wants_ == Wants::plans && may_search_) plans_.resize(outcomes_.size());

  // Both only save time, so the work can go on without one that runs out of memory.
  const auto has_room_for = [&](void (TargetSurvey::*shortcut)()) {
    const Stop stop = run_until_stopped([&] { (this->*shortcut)(); });
    if (stop != Stop::none && stop != Stop::memory) throw Stopped{stop};
    return stop == Stop::none;
  };
  may_sweep_ = may_sweep_ && has_room_for(&TargetSurvey::sweep_if_cheaper);
  may_search_ = may_search_ && has_room_for(&TargetSurvey::search_in_whole_steps);
  if (!may_search_) search_.reset();
  made_ += static_cast<std::uint64_t>(std::ranges::count(outcomes_, Outcome::made));
  done_ += size;
  return block_;
}

/// Larger tables are filled once the searches have cost as much as those would.
void TargetSurvey::search_in_whole_steps() {
  // Against a value that a search tries: a pair for a table, and a target that is left to guesses.
  constexpr std::uint64_t kCostOfPair = 2;
  constexpr std::uint64_t kCostOfGuess = 200'000;
  const Rules& rules = workspace_.rules();
  const std::optional<std::uint64_t> groups = cost_of_groups(cards_, rules);
  while (groups) {
    if (search_) try_whole_steps(*groups);
    const std::optional<std::uint64_t> next = search_ ? search_->cost_to_grow() : groups;
    std::uint64_t open = 0;
    for (std::size_t at = 0; at < outcomes_.size(); ++at) open += is_open(at) ? 1 : 0;
    // One that whole steps gave up on may well need the full search.
    const std::uint64_t owed = open * (kCostOfGuess + (search_ ? *groups : 0));
    // Near the end of the range, too few targets are left to repay new tables.
    const std::uint64_t seen = done_ + block_.size();
    const std::uint64_t left = targets_.size() - seen;
    const std::uint64_t to_save = owed + (left < seen ? credit_ / seen * left : credit_);
    if (!next || to_save < kCostOfPair * *next) {
      credit_ += owed;
      return;
    }
    credit_ -= std::min(credit_, kCostOfPair * *next);
    if (search_) {
      search_->grow();
    } else {
      search_.emplace(cards_, workspace_.rules_for(values_of(cards_), block_.first),
                      workspace_.meter().budget());
    }
  }
}

void TargetSurvey::try_whole_steps(std::uint64_t groups_cost) {
  // The larger the hand, the dearer it is to give up. And the more targets whole steps have made,
  // the likelier they are to beat any other way to the next.
  const auto patience = static_cast<std::int64_t>(
      16 * (std::clamp<std::uint64_t>(groups_cost, 1U << 12U, 1U << 18U) + made_));
  Budget& budget = workspace_.meter().budget();
  std::atomic<std::uint64_t> spent = 0;
  constexpr std::size_t kJob = 64;
  parallel_for((outcomes_.size() + kJob - 1) / kJob, budget, [&](std::size_t job, unsigned) {
    Meter meter(budget);
    std::int64_t tried = 0;
    for (std::size_t at = job * kJob; at < std::min((job + 1) * kJob, outcomes_.size()); ++at) {
      if (!is_open(at)) continue;
      WholeSearch::Attempt attempt{meter, patience, plans_.empty() ? nullptr : &plans_[at]};
      if (search_->makes(block_.at(at), attempt)) {
        outcomes_[at] = Outcome::made;
      } else if (attempt.patience >= 0 && made_ > 0) {
        outcomes_[at] = Outcome::hard;
      }
      tried += patience - std::max<std::int64_t>(attempt.patience, 0);
    }
    spent += tried;
    meter.report();
  });
  credit_ += spent;
}

/// Settles all the targets to come, as far as there is room.
void TargetSurvey::sweep_if_cheaper() {
  const Rules& rules = workspace_.rules();
  Budget& budget = workspace_.meter().budget();
  if (swept_verdict(block_.last)) return;
  const std::uint64_t room = std::max<std::uint64_t>(
      outcomes_.size(),
      std::min<std::uint64_t>(budget.limits().memory / 16, Sweep::kLargestTarget));
  const TargetRange rest{block_.first, targets_.at(std::min(done_ + room, targets_.size()) - 1)};
  // Missing targets only grow more common. Until the first, a large hand may need no sweep at all.
  const std::uint64_t open =
      is_small_hand(cards_) ? rest.size() : missing_ * rest.size() / (done_ + 1);
  // A sweep takes only some targets. The few of this block that are below 1 can do without.
  const TargetRange part{std::max<std::int64_t>(rest.first, 1),
                         std::min(rest.last, Sweep::kLargestTarget)};
  const std::optional<Sweep::Hands> hands = hands_of(cards_);
  const bool sweeps = part.first <= std::min(part.last, block_.last) && block_.last <= part.last &&
                      should_sweep(hands, part, open, rules);
  if (!sweeps && !is_cheaper_to_see_all(cards_, open)) return;

  std::vector<std::uint8_t> made(static_cast<std::size_t>((sweeps ? part : rest).size()));
  if (sweeps) {
    Sweep sweep(rules, part, *hands, budget);
    sweep.prepare({&hands->greatest, 1}, Sweep::Tables::all);
    sweep.mark(0, 0, made);
  } else {
    mark_all_values(cards_, rest, workspace_, made);
  }
  first_swept_ = (sweeps ? part : rest).first;
  swept_ = std::move(made);
}

std::optional<bool> TargetSurvey::swept_verdict(std::int64_t target) const {
  const auto at = static_cast<std::uint64_t>(target - first_swept_);
  if (at >= swept_.size()) return std::nullopt;
  return swept_[static_cast<std::size_t>(at)] != 0;
}

bool TargetSurvey::is_open(std::size_t place) const {
  const std::optional<bool> verdict = swept_verdict(block_.at(place));
  return outcomes_[place] == Outcome::gave_up && (!verdict || (*verdict && wants_ == Wants::plans));
}

bool TargetSurvey::is_settled(std::int64_t target) const {
  return outcomes_[place_of(target)] == Outcome::made || swept_verdict(target) == false;
}

bool TargetSurvey::makes(std::int64_t target, Workspace& workspace) {
  const Outcome outcome = outcomes_[place_of(target)];
  if (outcome == Outcome::made) return true;
  if (const std::optional<bool> verdict = swept_verdict(target)) return *verdict;
  workspace.trim();
  workspace.meter().spend(16);
  bool made = false;
  const Stop stop = run_until_stopped([&] {
    made = outcome == Outcome::hard ? makes_hard_target(cards_, target, workspace)
                                    : is_solvable(cards_, target, workspace);
  });
  // The tables can be filled again, whereas an undecided target ends the work.
  if (stop == Stop::memory && search_) {
    search_.reset();
    return makes(target, workspace);
  }
  if (stop != Stop::none) throw Stopped{stop};
  if (!made) ++missing_;
  return made;
}

std::optional<Tree> TargetSurvey::find_plan(const Rational& target, Workspace& workspace) const {
  const std::int64_t whole = target.to_integer().value();
  const Outcome outcome = outcomes_[place_of(whole)];
  if (outcome == Outcome::made) return plans_[place_of(whole)];
  if (swept_verdict(whole) == false) return std::nullopt;
  const std::vector<Rational> hand = values_of(cards_);
  const bool has_choice = workspace.rules().use == Use::some && !is_small_hand(cards_);
  std::optional<Tree> plan = outcome == Outcome::hard && has_choice
                                 ? plan_with_most_cards(hand, target, workspace)
                                 : make24::find_plan(hand, target, workspace);
  if (!plan) ++missing_;
  return plan;
}

}  // namespace make24
