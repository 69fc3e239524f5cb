#include "solver/puzzles/hand_space.hpp"

#include <algorithm>

#include "solver/puzzles/refusal.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// With more ranks than this, even 64 cards drawn freely are all different often enough that
/// redrawing is quicker than counting.
constexpr std::uint64_t kMostRanksCounted = 1024;

Rational binomial(const Rational& n, std::size_t k) {
  Rational result = 1;
  for (std::size_t i = 0; i < k; ++i) result = result * (n - i) / (i + 1);
  return result;
}

/// The ways to take `size` cards from a run, by inclusion and exclusion over the ranks taken too
/// often.
Rational hands_from(const Deck::Run& run, std::size_t size) {
  const Rational ranks = run.last - run.first + 1;
  Rational total;
  for (std::size_t over = 0; over * (run.copies + 1) <= size; ++over) {
    const std::size_t left = size - over * (run.copies + 1);
    const Rational term = binomial(ranks, over) * binomial(ranks + left - 1, left);
    total = over % 2 == 0 ? total + term : total - term;
  }
  return total;
}

std::optional<std::uint64_t> count_hands(const std::vector<Deck::Run>& runs, std::size_t size) {
  std::vector<Rational> by_size(size + 1);
  by_size[0] = 1;
  for (const Deck::Run& run : runs) {
    std::vector<Rational> with_run(size + 1);
    for (std::size_t taken = 0; taken <= size; ++taken) {
      const Rational ways = hands_from(run, taken);
      for (std::size_t rest = 0; rest + taken <= size && !ways.is_zero(); ++rest) {
        with_run[rest + taken] = with_run[rest + taken] + by_size[rest] * ways;
      }
    }
    by_size = std::move(with_run);
    if (!by_size[size].to_integer()) break;  // more ranks only add hands
  }
  return by_size[size].to_integer();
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

HandSpace::HandSpace(Deck deck, std::size_t size) : deck_(std::move(deck)), size_(size) {
  if (Hand hand(size); !fill_from(hand, 0, 0)) {
    throw InputError(PuzzleRefusal::deck_too_small, deck_.to_string(), size);
  }
  const auto is_limited = [&](const Deck::Run& run) { return run.copies < size; };
  if (deck_.count_ranks() > kMostRanksCounted || std::ranges::none_of(deck_.runs(), is_limited))
    return;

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

std::optional<std::uint64_t> HandSpace::count() const { return count_hands(deck_.runs(), size_); }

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
  return count_hands(runs, size_);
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
Hand HandSpace::draw_ignoring_copies(Random& random) const {
  const std::uint64_t range = deck_.count_ranks() + size_ - 1;
  Hand hand;
  hand.reserve(size_);
  for (std::uint64_t top = range - size_; top < range; ++top) {
    const std::uint64_t drawn = random.below(top + 1);
    hand.push_back(std::ranges::find(hand, Card(drawn)) == hand.end() ? drawn : top);
  }
  std::ranges::sort(hand);
  for (std::size_t at = 0; at < size_; ++at) hand[at] = deck_.rank(hand[at].rank() - at);
  return hand;
}

Hand HandSpace::draw_by_counts(Random& random) const {
  Rational number = draw_below(ways_[0][size_], random);
  Hand hand;
  for (std::size_t rank = 0; hand.size() < size_; ++rank) {
    // The hands are numbered so that those with fewer copies of this rank come first.
    while (number >= ways_[rank + 1][size_ - hand.size()]) {
      number = number - ways_[rank + 1][size_ - hand.size()];
      hand.push_back(deck_.rank(rank));
    }
  }
  return hand;
}

Hand HandSpace::draw(Random& random) const {
  if (!ways_.empty()) return draw_by_counts(random);
  Hand hand = draw_ignoring_copies(random);
  while (!respects_copies(hand)) hand = draw_ignoring_copies(random);
  return hand;
}

}  // namespace make24
