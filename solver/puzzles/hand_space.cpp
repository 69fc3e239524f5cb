#include "solver/puzzles/hand_space.hpp"

#include <algorithm>
#include <array>

#include "solver/puzzles/refusal.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// With more ranks than this, even 64 cards drawn freely are all different often enough that
/// redrawing is quicker than counting.
constexpr std::uint64_t kMostRanksCounted = 1024;

/// The hands of each size from some ranks. A count stops at `kCountless`.
using HandsBySize = std::vector<std::uint64_t>;
constexpr std::uint64_t kCountless = std::uint64_t{1} << 63U;

std::uint64_t capped(__uint128_t count) {
  return static_cast<std::uint64_t>(std::min<__uint128_t>(count, kCountless));
}

/// The hands from two sets of ranks. Where orders count, one set's cards also choose their places.
HandsBySize from_both(const HandsBySize& first, const HandsBySize& second, Orders orders) {
  HandsBySize both(first.size());
  for (std::size_t size = 0; size < both.size(); ++size) {
    __uint128_t places = 1;
    for (std::size_t taken = 0; taken <= size; ++taken) {
      const std::uint64_t fillings = capped(__uint128_t{first[taken]} * second[size - taken]);
      both[size] = capped(both[size] + places * fillings);
      if (orders == Orders::every) places = places * (size - taken) / (taken + 1);
    }
  }
  return both;
}

std::optional<std::uint64_t> count_hands(const std::vector<Deck::Run>& runs, std::size_t size,
                                         Orders orders) {
  HandsBySize all(size + 1);
  all[0] = 1;
  for (const Deck::Run& run : runs) {
    // A run may have 10^18 ranks, so they are added by doubling.
    HandsBySize some(size + 1);
    std::fill_n(some.begin(), std::min(run.copies, size) + 1, 1);
    for (std::uint64_t ranks = run.last - run.first + 1; ranks > 0; ranks /= 2) {
      if (ranks % 2 == 1) all = from_both(all, some, orders);
      if (ranks > 1) some = from_both(some, some, orders);
    }
    if (all[size] == kCountless) return std::nullopt;  // more ranks only add hands
  }
  return all[size];
}

/// Uniform from 0 to `count - 1`, for a count of any size.
Rational draw_below(const Rational& count, Random& random) {
  if (const auto small = count.to_integer()) return random.below(*small);
  while (true) {
    Rational drawn;
    for (Rational range = 1; range < count; range = range * 2) drawn = drawn * 2 + random.below(2);
    if (drawn < count) return drawn;
  }
}

}  // namespace

HandSpace::HandSpace(Deck deck, std::size_t size, Orders orders)
    : deck_(std::move(deck)),
      size_(size),
      orders_(orders),
      has_limited_copies_(std::ranges::any_of(
          deck_.runs(), [&](const Deck::Run& run) { return run.copies < size; })) {
  if (Hand hand(size); !fill_from(hand, 0, 0)) {
    throw InputError(PuzzleRefusal::deck_too_small, deck_.to_string(), size);
  }
  if (deck_.count_ranks() > kMostRanksCounted || !has_limited_copies_) return;

  const auto ranks = static_cast<std::size_t>(deck_.count_ranks());
  ways_.assign(ranks + 1, std::vector<Rational>(size + 1));
  ways_[ranks][0] = 1;
  for (std::size_t rank = ranks; rank-- > 0;) {
    const std::size_t copies = deck_.copies(deck_.rank(rank));
    Rational window;  // the sum over taking none to all of the copies
    for (std::size_t cards = 0; cards <= size; ++cards) {
      window = window + ways_[rank + 1][cards];
      if (cards > copies) window = window - ways_[rank + 1][cards - copies - 1];
      ways_[rank][cards] = window;
    }
  }
}

std::optional<std::uint64_t> HandSpace::count() const {
  return count_hands(deck_.runs(), size_, orders_);
}

std::optional<std::uint64_t> HandSpace::count_sparing(Rank rank) const {
  std::vector<Deck::Run> runs = deck_.runs();
  const auto run = std::ranges::lower_bound(runs, rank, {}, &Deck::Run::last);
  if (run == runs.end() || rank < run->first) return count();
  // The ranks of a run are alike, so its last may stand for this one.
  const Deck::Run spared{run->last, run->last, run->copies - 1};
  if (run->first == run->last) {
    runs.erase(run);
  } else {
    --run->last;
  }
  runs.push_back(spared);
  return count_hands(runs, size_, orders_);
}

/// Sets the cards from `at` on to the least that the deck has from `least` up.
bool HandSpace::fill_from(Hand& hand, std::size_t at, Rank least) const {
  for (const Deck::Run& run : deck_.runs()) {
    for (Rank rank = std::max(least, run.first); rank <= run.last; ++rank) {
      for (std::size_t copy = 0; copy < run.copies && at < size_; ++copy) hand[at++] = rank;
      if (at == size_) return true;
    }
  }
  return false;
}

Hand HandSpace::first() const {
  Hand hand(size_);
  fill_from(hand, 0, 0);
  return hand;
}

bool HandSpace::advance(Hand& hand) const {
  for (std::size_t at = size_; at-- > 0;) {
    if (fill_from(hand, at, hand[at].rank() + 1)) return true;
  }
  return false;
}

bool HandSpace::respects_copies(const Hand& hand) const {
  return std::ranges::all_of(hand, [&](Card card) {
    return static_cast<std::size_t>(std::ranges::count(hand, card)) <= deck_.copies(card.rank());
  });
}

/// Multisets match one to one with sets from a range that is longer by `size - 1`, and Floyd's
/// method draws such a set.
void HandSpace::draw_ignoring_copies(Random& random, Hand& hand) const {
  const std::uint64_t ranks = deck_.count_ranks();
  std::array<std::uint64_t, kLargestHand> set;
  for (std::size_t size = 0; size < size_; ++size) {
    std::uint64_t drawn = random.below(ranks + size);
    if (std::count(set.begin(), set.begin() + size, drawn) > 0) drawn = ranks + size - 1;
    // Sorts it in, with no branch to mispredict.
    for (std::size_t at = 0; at < size; ++at) {
      const std::uint64_t both = set[at] ^ drawn;
      set[at] = std::min(set[at], drawn);
      drawn = both ^ set[at];
    }
    set[size] = drawn;
  }
  hand.resize(size_);
  for (std::size_t at = 0; at < size_; ++at) hand[at] = deck_.rank(set[at] - at);
}

void HandSpace::draw_by_counts(Random& random, Hand& hand) const {
  Rational number = draw_below(ways_[0][size_], random);
  hand.clear();
  for (std::size_t rank = 0; hand.size() < size_; ++rank) {
    // The hands are numbered so that those with fewer copies of this rank come first.
    while (number >= ways_[rank + 1][size_ - hand.size()]) {
      number = number - ways_[rank + 1][size_ - hand.size()];
      hand.push_back(deck_.rank(rank));
    }
  }
}

void HandSpace::draw(Random& random, Hand& hand) const {
  ways_.empty() ? draw_ignoring_copies(random, hand) : draw_by_counts(random, hand);
  while (has_limited_copies_ && !respects_copies(hand)) draw_ignoring_copies(random, hand);
  if (orders_ == Orders::every) random.shuffle(hand);
}

}  // namespace make24
