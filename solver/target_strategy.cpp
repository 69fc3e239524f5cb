#include "solver/target_strategy.hpp"

#include <algorithm>

#include "solver/classic/all_values.hpp"
#include "solver/classic/sweep.hpp"
#include "solver/general/general.hpp"
#include "solver/strategy.hpp"

namespace make24 {
namespace {

/// Up to this size, a search in whole steps soon finds a target that they are known to make.
constexpr std::size_t kLargestSearchedWhole = 9;
/// Up to this size, a sweep with fractions need not wait for whole steps to fail.
constexpr std::size_t kLargestSweptAtOnce = 7;

/// Seeing all of a hand's values costs about as much as asking for this many targets one by one.
bool is_cheaper_to_see_all(const Hand& cards, std::size_t targets) {
  return is_small_hand(cards) &&
         targets >= std::size_t{4} << (3 * (std::max<std::size_t>(cards.size(), 4) - 4));
}

/// Likewise for a sweep, by the size of the hand.
bool is_cheaper_to_sweep(std::size_t cards, std::uint64_t targets, const Rules& rules) {
  constexpr std::array<std::uint64_t, 10> kWithFractions{0, 1, 1, 4, 4, 8, 32, 128, 128, 512};
  constexpr std::array<std::uint64_t, 13> kWhole{0, 1,  1,   1,    1,     1,     1,
                                                 1, 16, 128, 2048, 16384, 131072};
  const std::span<const std::uint64_t> least =
      rules.values == Values::whole ? std::span<const std::uint64_t>(kWhole) : kWithFractions;
  return cards < least.size() && targets >= least[cards];
}

/// Stricter rules, under which a sweep is far quicker and still finds nearly every target.
Rules in_whole_steps(Rules rules, TargetRange targets) {
  constexpr std::int64_t kHeadroom = 32;
  const std::int64_t most =
      kHeadroom * std::clamp<std::int64_t>(targets.last, 1 << 10, Sweep::kLargestTarget);
  rules.values = Values::whole;
  rules.max_step = std::min(rules.max_step.value_or(most), most);
  return rules;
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

/// For the selections of `size` cards.
std::optional<Sweep::Hands> hands_of(Hand cards, std::size_t size) {
  if (!is_whole(cards)) return std::nullopt;
  std::ranges::sort(cards);
  return Sweep::Hands{Hand(cards.end() - static_cast<std::ptrdiff_t>(size), cards.end()),
                      cards.front() == Card(0)};
}

bool should_sweep(const std::optional<Sweep::Hands>& hands, TargetRange targets, std::uint64_t open,
                  const Rules& rules) {
  return hands && is_cheaper_to_sweep(hands->greatest.size(), open, rules) &&
         Sweep::suits(rules, targets, *hands);
}

/// Returns whether the sweep was worth making, and had the memory.
bool try_to_sweep(const Hand& cards, TargetRange targets, const Rules& rules, Budget& budget,
                  std::span<std::uint8_t> made) {
  const std::optional<Sweep::Hands> hands = hands_of(cards, cards.size());
  if (!should_sweep(hands, targets, std::ranges::count(made, 0), rules)) return false;
  const Stop stop = run_until_stopped([&] {
    Sweep sweep(rules, targets, *hands, budget);
    sweep.prepare({&hands->greatest, 1}, Sweep::Tables::all);
    sweep.mark(0, 0, made);
  });
  if (stop != Stop::none && stop != Stop::memory) throw Stopped{stop};
  return stop == Stop::none;
}

Hand hand_of(const Selection& some) {
  Hand cards;
  for (const Rational& value : some.values) cards.push_back(value.to_card().value());
  return cards;
}

}  // namespace

Marked mark_easy_targets(const Hand& cards, TargetRange targets, Workspace& workspace,
                         std::span<std::uint8_t> made) {
  const Rules& rules = workspace.rules();
  Budget& budget = workspace.meter().budget();
  Marked marked = Marked::few;
  // A sweep takes only some targets.
  const TargetRange part{std::max<std::int64_t>(targets.first, 1),
                         std::min(targets.last, Sweep::kLargestTarget)};
  if (part.first <= part.last) {
    const auto made_of_part = made.subspan(static_cast<std::size_t>(part.first - targets.first),
                                           static_cast<std::size_t>(part.size()));
    if (!is_small_hand(cards) &&
        try_to_sweep(cards, part, in_whole_steps(rules, part), budget, made_of_part) &&
        part.size() == targets.size()) {
      marked = Marked::nearly_all;
    }
    // A large hand's fractions are dear, so guesses come first unless whole steps have failed.
    const bool is_last_resort = is_small_hand(cards) || marked == Marked::nearly_all;
    if (is_last_resort && try_to_sweep(cards, part, rules, budget, made_of_part) &&
        part.size() == targets.size())
      return Marked::all;
  }
  if (!is_cheaper_to_see_all(cards, made.size())) return marked;
  mark_all_values(cards, targets, workspace, made);
  return Marked::all;
}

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

bool TargetSurvey::pays(const Hand& cards, TargetRange targets, const Rules& rules,
                        const SolveOptions& options) {
  constexpr std::uint64_t kLeastTargets = 200;
  return options.first && !rules.are_general() && cards.size() >= 6 &&
         cards.size() <= kLargestSearchedWhole + 1 && targets.size() >= kLeastTargets &&
         should_sweep(hands_of(cards, 1), targets, targets.size(), rules);
}

TargetSurvey::TargetSurvey(const Hand& cards, TargetRange targets, const Rules& rules,
                           Budget& budget)
    : hand_(values_of(cards)), targets_(targets), memory_(budget) {
  const auto count = static_cast<std::size_t>(targets.size());
  memory_.add(count * (2 + sizeof(std::uint32_t)));
  made_.resize(count);
  lead_of_.resize(count);
  const Selection all = select_all(hand_, false);
  Rules exact = rules;
  exact.use = Use::all;
  for (std::size_t size = fewest_cards(rules, cards.size()); size <= cards.size() && is_sure_;
       ++size) {
    std::vector<Selection> selections;
    each_selection(all, size, [&](const Selection& some) {
      selections.push_back(some);
      return Flow::go_on;
    });
    const std::optional<Sweep::Hands> hands = hands_of(cards, size);
    const auto sweep_if_cheaper = [&](const Rules& under) {
      const std::uint64_t open = std::ranges::count(made_, 0);
      if (open == 0) return true;
      if (!should_sweep(hands, targets, open, under)) return false;
      sweep(selections, *hands, under, budget);
      return true;
    };
    // Whole steps come first, because their solutions are the quickest to rebuild.
    const bool tried_whole_steps = size >= 6 && sweep_if_cheaper(in_whole_steps(exact, targets));
    is_sure_ = (tried_whole_steps || size <= kLargestSweptAtOnce) && sweep_if_cheaper(exact);
  }
}

void TargetSurvey::sweep(std::span<const Selection> selections, const Sweep::Hands& kind,
                         const Rules& rules, Budget& budget) {
  std::vector<Hand> hands;
  std::ranges::transform(selections, std::back_inserter(hands), hand_of);
  Sweep sweeper(rules, targets_, kind, budget);
  sweeper.prepare(hands, Sweep::Tables::all);
  for (std::size_t index = 0; index < hands.size(); ++index) {
    budget.check();
    const std::vector<std::uint8_t> before = made_;
    sweeper.mark(index, 0, made_);
    for (std::size_t at = 0; at < made_.size(); ++at) {
      if (made_[at] != before[at]) lead_of_[at] = static_cast<std::uint32_t>(leads_.size());
    }
    leads_.push_back({selections[index], rules.values == Values::whole});
  }
}

bool TargetSurvey::leaves_light_work() const { return hand_.size() <= kLargestSearchedWhole; }

std::optional<Tree> TargetSurvey::find_plan(const Rational& target, Workspace& workspace) const {
  const auto at = static_cast<std::size_t>(target.to_integer().value() - targets_.first);
  if (made_[at] == 0) return is_sure_ ? std::nullopt : make24::find_plan(hand_, target, workspace);
  const auto& [some, in_whole_steps] = leads_[lead_of_[at]];
  const std::optional<Tree> plan = in_whole_steps && some.values.size() <= kLargestSearchedWhole
                                       ? workspace.find_plan(some.values, target, Values::whole)
                                       : plan_with_every_card(some.values, target, workspace);
  return with_positions(plan.value(), some.positions);
}

}  // namespace make24
