#include "solver/puzzles/splits.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "solver/puzzles/census.hpp"
#include "solver/puzzles/puzzle_space.hpp"
#include "solver/puzzles/refusal.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

/// A deal of this share of all puzzles costs about as much as to count the solvable ones.
constexpr std::uint64_t kShareWorthCounting = 200;
constexpr std::uint64_t kMostTargetsCounted = 1'000'000;

/// Each key, such as a hand, belongs to one split. The splits get new keys in proportion to their
/// counts, from one stream of puzzles. So they fill up together, and none is easier than another.
class SplitDealer {
 public:
  SplitDealer(const Game& game, DealOptions options, std::span<const std::size_t> counts,
              HoldOut hold_out)
      : game_(game), options_(std::move(options)), hold_out_(hold_out), random_(options_.seed) {
    for (const std::size_t count : counts) shares_.push_back({.count = count});
    for (const Puzzle& puzzle : std::exchange(options_.exclude, {}))
      owners_.emplace(held_out_key(puzzle, hold_out, game.rules), kNobody);
    options_.unique = true;
    options_.accept = [this](const Puzzle& puzzle) { return place(puzzle); };
  }

  /// Nothing if one of several `sizes` has no such puzzle. That one is then taken out.
  std::optional<Splits> run(std::vector<std::size_t>& sizes, const Limits& limits) {
    Splits splits{.puzzles = std::vector<std::vector<DealtPuzzle>>(shares_.size())};
    std::uint64_t turn = options_.seed % sizes.size();  // so that any size may get the odd puzzle
    for (const std::size_t size : sizes) {
      for (Share& share : shares_) share.room = (share.count + turn % sizes.size()) / sizes.size();
      ++turn;
      std::optional<Deal> dealt = deal_size(size, sizes.size() > 1, limits);
      if (!dealt) {
        sizes.erase(std::ranges::find(sizes, size));
        return std::nullopt;
      }
      for (std::size_t at = 0; at < dealt->puzzles.size(); ++at)
        splits.puzzles[places_[at]].push_back(std::move(dealt->puzzles[at]));
      splits.stop = dealt->stop;
      if (splits.stop != Stop::none) return splits;
    }
    for (std::vector<DealtPuzzle>& split : splits.puzzles) {
      random_.shuffle(split);
      if (game_.rules.keep_order) continue;
      for (DealtPuzzle& each : split) random_.shuffle(each.puzzle.cards);
    }
    return splits;
  }

 private:
  static constexpr std::size_t kNobody = SIZE_MAX;

  struct Share {
    std::uint64_t count;
    std::uint64_t keys = 0;
    std::uint64_t room = 0;  ///< for puzzles of the size that is being dealt
  };

  std::optional<Deal> deal_size(std::size_t size, bool has_others, const Limits& limits) {
    std::uint64_t needed = 0;
    for (const Share& share : shares_) needed += share.room;
    if (needed == 0) return Deal();
    places_.clear();
    offered_ = 0;
    const auto fall_short = [&](std::uint64_t exist) {
      if (exist == 0 && has_others) return std::nullopt;
      if (exist >= needed)
        throw InputError(SplitRefusal::too_few_apart, needed, exist, places_.size());
      if (!has_others) throw InputError(SplitRefusal::too_few, needed, exist);
      throw InputError(SplitRefusal::too_few_of_size, needed, exist, size);
    };

    Game of_size = game_;
    of_size.size = size;
    of_size.largest_size.reset();
    const std::uint64_t total = PuzzleSpace(of_size, options_.large).count().value_or(UINT64_MAX);
    if (needed > 1 + total / kShareWorthCounting) {
      const std::optional<std::uint64_t> exist = count_wanted(of_size, limits);
      if (exist && *exist < needed) return fall_short(*exist);
    }
    options_.size = size;
    options_.seed = random_.bits();
    // The dealer refuses more than the total at once, without finding out how many fit.
    options_.count = static_cast<std::size_t>(std::min(needed, total));
    try {
      Deal dealt = deal(game_, options_, limits);
      // A level is a share of the whole game, which a small or large hand may never reach.
      if (options_.level && dealt.stop == Stop::effort && offered_ == 0 && has_others) return {};
      if (dealt.stop != Stop::none || needed <= total) return dealt;
    } catch (const InputError& error) {
      using enum PuzzleRefusal;
      const MessageKind kind = error.message().kind();
      if (kind != too_few_fit && kind != none_fit && kind != only_puzzle_unfit) throw;
    }
    return fall_short(offered_);
  }

  /// Far quicker than to deal until none is left. Nothing where a census cannot tell.
  [[nodiscard]] std::optional<std::uint64_t> count_wanted(const Game& game,
                                                          const Limits& limits) const {
    if (options_.level || options_.large || game.rules.keep_order) return std::nullopt;
    if (game.targets && game.targets->size() > kMostTargetsCounted) return std::nullopt;
    const Census census = take_census(game, {}, limits);
    if (census.stop != Stop::none) return std::nullopt;
    if (options_.want == Want::solvable) return census.total.solvable;
    return census.puzzles - (options_.want == Want::unsolvable ? census.total.solvable : 0);
  }

  /// Whether the puzzle's split has room for it.
  bool place(const Puzzle& puzzle) {
    const auto [owner, is_new] = owners_.try_emplace(held_out_key(puzzle, hold_out_, game_.rules));
    if (is_new) owner->second = grant_key();
    if (owner->second == kNobody) return false;
    ++offered_;
    if (shares_[owner->second].room == 0) return false;
    --shares_[owner->second].room;
    places_.push_back(owner->second);
    return true;
  }

  /// To the split with the fewest keys for its count, among those with room.
  std::size_t grant_key() {
    const auto neediest = std::ranges::min_element(shares_, [](const Share& a, const Share& b) {
      return a.room > 0 && (b.room == 0 || a.keys * b.count < b.keys * a.count);
    });
    ++neediest->keys;
    return static_cast<std::size_t>(neediest - shares_.begin());
  }

  const Game& game_;
  DealOptions options_;
  HoldOut hold_out_;
  Random random_;
  std::vector<Share> shares_;
  std::unordered_map<std::string, std::size_t> owners_;
  // Of the size that is being dealt.
  std::vector<std::size_t> places_;  ///< the split of each puzzle
  std::uint64_t offered_ = 0;        ///< puzzles that fit and are not excluded
};

}  // namespace

std::string held_out_key(const Puzzle& puzzle, HoldOut hold_out, const Rules& rules) {
  if (hold_out == HoldOut::target) return puzzle.target.to_string();
  Puzzle plain = puzzle;
  if (hold_out == HoldOut::hand || !rules.keep_order) std::ranges::sort(plain.cards);
  return hold_out == HoldOut::hand ? print_hand(plain.cards) : print_puzzle(plain);
}

bool could_deal(const Game& game, const Puzzle& puzzle, HoldOut part) {
  const auto is_in_deck = [&](Card card) {
    return card.is_whole() && std::cmp_less_equal(std::ranges::count(puzzle.cards, card),
                                                  game.deck.copies(card.rank()));
  };
  const bool has_hand = puzzle.cards.size() >= game.size &&
                        puzzle.cards.size() <= game.most_cards() &&
                        std::ranges::all_of(puzzle.cards, is_in_deck);
  const std::optional<std::int64_t> target = puzzle.target.to_integer();
  const bool has_target =
      game.targets ? target && *target >= game.targets->first && *target <= game.targets->last
                   : puzzle.target == game.target;
  return (has_hand || part == HoldOut::target) && (has_target || part == HoldOut::hand);
}

Splits deal_splits(Game game, const DealOptions& options, std::span<const std::size_t> counts,
                   HoldOut hold_out, const Limits& limits) {
  if (hold_out == HoldOut::target && !game.targets) throw InputError(SplitRefusal::one_target);
  // Only digits are drawn in every order, and cards that keep their order cannot be shuffled later.
  game.of_digits = true;
  std::vector<std::size_t> sizes(game.most_cards() - game.size + 1);
  std::iota(sizes.begin(), sizes.end(), game.size);
  std::optional<Splits> splits;
  while (!splits) splits = SplitDealer(game, options, counts, hold_out).run(sizes, limits);
  return std::move(*splits);
}

}  // namespace make24
