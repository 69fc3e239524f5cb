#include "solver/puzzles/deal.hpp"

#include <algorithm>
#include <array>
#include <tuple>
#include <unordered_map>

#include "eval/rules/game.hpp"
#include "solver/classic/four_cards.hpp"
#include "solver/listing/key_set.hpp"
#include "solver/puzzles/difficulty.hpp"
#include "solver/puzzles/patience.hpp"
#include "solver/puzzles/puzzle_space.hpp"
#include "solver/puzzles/refusal.hpp"
#include "solver/strategy.hpp"
#include "support/text/input_error.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

/// Up to this many puzzles, every one drawn is remembered, so that running out is noticed.
constexpr std::uint64_t kMostRemembered = 500'000;

/// Up to this many puzzles, each is examined once however often it is drawn.
constexpr std::uint64_t kMostKnown = 50'000;

// Dealing tries at least this many puzzles in a row before it gives up. To prove one unsolvable is
// by far the dearer way to turn it down.
constexpr std::uint64_t kLeastUnsolvedTries = 60;
constexpr std::uint64_t kLeastSolvedTries = 400;

/// A long run of puzzles that are ruled out at once is broken, so that patience can run out.
constexpr std::uint64_t kMostRuledOut = 1000;

struct PuzzleHash {
  std::size_t operator()(const Puzzle& puzzle) const {
    std::uint64_t hash = puzzle.target.hash();
    for (const Card card : puzzle.cards)
      hash = (hash ^ (hash >> 29U) ^ card.hash()) * 0x9E3779B97F4A7C15;
    return static_cast<std::size_t>(hash ^ (hash >> 32U));
  }
};

/// Tells the puzzles of one game apart. Each byte has seven bits of a number, and says if more
/// follow.
std::string key_of(const Puzzle& puzzle) {
  std::string key;
  const auto append = [&](std::uint64_t number) {
    for (; number >= 128; number /= 128) key += static_cast<char>(number % 128 + 128);
    key += static_cast<char>(number);
  };
  for (const Card card : puzzle.cards) append(card.rank());
  // Only a whole target can differ from one puzzle to the next.
  append(static_cast<std::uint64_t>(puzzle.target.to_integer().value_or(0)));
  return key;
}

std::size_t bytes_of(const Puzzle& puzzle) {
  return sizeof(DealtPuzzle) + 64 + sizeof(Card) * puzzle.cards.size();
}

/// Roughly what it costs to turn a puzzle down, where four ordinary cards cost 1.
std::uint64_t cost_of(const Puzzle& puzzle) {
  constexpr std::array<std::uint64_t, 5> kFromFourCards{1, 5, 20, 100, 1000};
  Rational bound = height(puzzle.target);
  for (const Card card : puzzle.cards) bound = bound * (card.rank() + 1);
  const std::uint64_t cost = kFromFourCards[std::clamp<std::size_t>(puzzle.cards.size(), 4, 8) - 4];
  // Large hands are nearly always solved by a guess, whatever their numbers.
  return fits_fractions(bound) || puzzle.cards.size() > 8 ? cost : 200 * cost;
}

/// The difficulties from `least` up to but not including `bound`.
struct Band {
  double least = 0;
  double bound = std::numeric_limits<double>::infinity();
};

/// Draws puzzles one after another from one random stream, and keeps those that qualify. They are
/// examined in batches on all threads, which changes nothing about which are kept.
class Dealer {
 public:
  Dealer(const Game& game, const DealOptions& options, Band band, Budget& budget)
      : game_(game),
        options_(options),
        band_(band),
        budget_(budget),
        space_(game, options.large),
        total_(space_.count()),
        workspaces_(game.rules, budget),
        memory_(budget),
        random_(options.seed) {
    for (Puzzle puzzle : options.exclude) {
      if (!space_.has_every_order()) std::ranges::sort(puzzle.cards);
      excluded_.emplace(std::move(puzzle), false);
    }
  }

  void run(const DealVisitor& visit) {
    if (options_.unique && total_ && options_.count > *total_) {
      throw InputError(PuzzleRefusal::too_few_in_all, *total_);
    }
    const Budget::Stage stage(budget_, Activity::dealing, options_.count);
    std::vector<DealtPuzzle> kept;
    for (std::uint64_t batch_size = 1; dealt_ < options_.count;) {
      std::vector<Candidate> batch = draw_batch(static_cast<std::size_t>(batch_size));
      const std::uint64_t room = Patience::kBudget / 8 / cost_of(batch.front().dealt.puzzle) + 1;
      const Stop examined = run_until_stopped([&] { examine_all(batch); });
      const Stop stop = run_until_stopped([&] { keep_fitting(batch, examined, kept); });
      stage.advance(kept.size());
      visit(kept);
      kept.clear();
      if (stop != Stop::none) throw Stopped{stop};
      // Large enough to outweigh the start of the threads, without much work past the last puzzle.
      const std::uint64_t wanted = options_.count - dealt_;
      batch_size = std::min(
          {2 * batch_size, wanted + patience_.wasted() + skipped_, room, std::uint64_t{8192}});
    }
  }

  /// Deals into a list, whose memory counts against the budget.
  void run(std::vector<DealtPuzzle>& dealt) {
    run([&](std::span<DealtPuzzle> puzzles) {
      for (DealtPuzzle& each : puzzles) {
        memory_.add(2 * bytes_of(each.puzzle));
        dealt.push_back(std::move(each));
      }
    });
  }

 private:
  enum class Finding : std::uint8_t {
    unexamined,
    fits,
    solved_but_unfit,
    unsolved,
    excluded_again
  };

  struct Candidate {
    DealtPuzzle dealt;
    std::uint64_t ruled_out = 0;  ///< puzzles drawn since the last candidate
    bool excluded = false;
    Finding finding = Finding::unexamined;
  };

  using Known = std::tuple<Finding, std::optional<PackedTree>, std::optional<double>>;

  /// `stop` says why some of the batch may be unexamined.
  void keep_fitting(std::vector<Candidate>& batch, Stop stop, std::vector<DealtPuzzle>& kept) {
    for (Candidate& candidate : batch) {
      if (dealt_ == options_.count) return;
      if (candidate.finding == Finding::unexamined) throw Stopped{stop};
      if (candidate.ruled_out > 0) fail(1, kLeastUnsolvedTries, candidate.ruled_out);
      if (candidate.finding == Finding::fits && !candidate.excluded && options_.accept &&
          !options_.accept(candidate.dealt.puzzle)) {
        candidate.finding = Finding::solved_but_unfit;
      }
      count_try(candidate);
      if (candidate.finding != Finding::fits || candidate.excluded) continue;
      kept.push_back(std::move(candidate.dealt));
      ++dealt_;
    }
  }

  void count_try(const Candidate& candidate) {
    skipped_ = candidate.excluded ? skipped_ + 1 : 0;
    if (candidate.finding == Finding::fits) return patience_.succeed();
    fail(candidate.finding == Finding::excluded_again ? 1 : cost_of(candidate.dealt.puzzle),
         candidate.finding == Finding::unsolved ? kLeastUnsolvedTries : kLeastSolvedTries);
  }

  void fail(std::uint64_t cost, std::uint64_t least_tries, std::uint64_t times = 1) {
    patience_.fail(cost, least_tries, times);
    if (patience_.has_run_out() && !can_try_all()) throw Stopped{Stop::effort};
  }

  [[nodiscard]] bool remembers_all() const { return total_ && *total_ <= kMostRemembered; }

  /// Returns whether the puzzle is new.
  bool remember(const Puzzle& puzzle) {
    const std::string key = key_of(puzzle);
    return seen_.insert(key, KeySet::hash_of(key), memory_).second;
  }

  [[nodiscard]] bool can_try_all() const {
    return game_.most_cards() <= 7 && total_ && *total_ <= 100'000;
  }

  /// Most hands of three cards miss their target, and this takes less time than to queue one.
  [[nodiscard]] bool is_ruled_out(const Puzzle& puzzle) const {
    return puzzle.cards.size() == 3 && options_.want == Want::solvable &&
           game_.rules.use == Use::all && !game_.rules.are_general() &&
           !three_cards_might_make(puzzle.cards, puzzle.target);
  }

  std::vector<Candidate> draw_batch(std::size_t size) {
    // A kind that has been dealt once can be dealt again, unless repeats are barred.
    const bool can_run_out = options_.unique || dealt_ == 0;
    const bool remembers = options_.unique || (can_run_out && remembers_all());
    std::vector<Candidate> batch;
    batch.reserve(size);
    Puzzle puzzle;
    std::uint64_t ruled_out = 0;
    for (std::uint64_t draws = 1; batch.size() < size; ++draws) {
      if (draws % 1024 == 0) budget_.check();
      if (can_run_out && total_ && seen_.size() == *total_ && (options_.unique || swept_)) {
        if (batch.empty()) throw InputError(shortage());
        break;
      }
      space_.draw(random_, puzzle);
      if (remembers && !remember(puzzle) && options_.unique) continue;
      if (ruled_out < kMostRuledOut && is_ruled_out(puzzle)) {
        ++ruled_out;
        continue;
      }
      const auto barred = excluded_.find(puzzle);
      Candidate& candidate = batch.emplace_back(Candidate{{puzzle}, std::exchange(ruled_out, 0)});
      if (barred == excluded_.end()) continue;
      // An excluded puzzle of the right kind shows that the kind is not rare, but only once.
      candidate.excluded = true;
      if (std::exchange(barred->second, true)) candidate.finding = Finding::excluded_again;
    }
    swept_ = total_ && seen_.size() == *total_;
    return batch;
  }

  [[nodiscard]] PuzzleKind wanted_kind() const {
    using enum PuzzleKind;
    const bool plain = excluded_.empty();
    if (options_.level) return plain ? of_level : of_level_not_excluded;
    if (options_.want == Want::solvable) return plain ? solvable : solvable_not_excluded;
    if (options_.want == Want::unsolvable) return plain ? unsolvable : unsolvable_not_excluded;
    return not_excluded;
  }

  [[nodiscard]] Message shortage() const {
    if (dealt_ > 0) return {PuzzleRefusal::too_few_fit, options_.count, dealt_, wanted_kind()};
    if (seen_.size() == 1) return {PuzzleRefusal::only_puzzle_unfit, wanted_kind()};
    return {PuzzleRefusal::none_fit, seen_.size(), wanted_kind()};
  }

  void examine_all(std::vector<Candidate>& batch) {
    budget_.check();
    std::vector<Candidate*> unknown;
    for (Candidate& candidate : batch) {
      if (candidate.finding == Finding::unexamined && !recall(candidate))
        unknown.push_back(&candidate);
    }
    parallel_for(unknown.size(), budget_, [&](std::size_t index, unsigned worker) {
      Candidate& candidate = *unknown[index];
      try {
        candidate.finding = examine(candidate, workspaces_.of(worker));
      } catch (const Stopped& stopped) {
        // A hand too large to decide is passed over where the next one may well be solved.
        budget_.check();
        const bool wants_solution =
            options_.want == Want::solvable && stopped.reason == Stop::effort;
        if (!wants_solution && !candidate.excluded) throw;
        candidate.finding = Finding::unsolved;
      }
    });
    if (options_.unique || !total_ || *total_ > kMostKnown) return;
    for (const Candidate* candidate : unknown) {
      const DealtPuzzle& dealt = candidate->dealt;
      const Known known{candidate->finding, dealt.tree, dealt.difficulty};
      if (known_.emplace(dealt.puzzle, known).second) memory_.add(bytes_of(dealt.puzzle));
    }
  }

  bool recall(Candidate& candidate) const {
    const auto known = known_.find(candidate.dealt.puzzle);
    if (known == known_.end()) return false;
    std::tie(candidate.finding, candidate.dealt.tree, candidate.dealt.difficulty) = known->second;
    return true;
  }

  Finding examine(Candidate& candidate, Workspace& workspace) const {
    DealtPuzzle& dealt = candidate.dealt;
    if (!is_solvable(dealt.puzzle.cards, dealt.puzzle.target, workspace)) {
      return options_.want != Want::solvable && !options_.level ? Finding::fits : Finding::unsolved;
    }
    if (options_.want == Want::unsolvable) return Finding::solved_but_unfit;
    if (options_.level || (options_.rate && !candidate.excluded)) {
      const double rating = difficulty(dealt.puzzle, workspace);
      if (rating < band_.least || rating >= band_.bound) return Finding::solved_but_unfit;
      dealt.difficulty = rating;
    }
    if (candidate.excluded || !options_.solve) return Finding::fits;
    Solutions found = solve_with(workspace, dealt.puzzle, {.first = true, .order = options_.order});
    if (found.trees.empty() || found.stop != Stop::none) throw Stopped{found.stop};
    dealt.tree = std::move(found.trees.front());
    return Finding::fits;
  }

  const Game& game_;
  const DealOptions& options_;
  Band band_;
  Budget& budget_;
  PuzzleSpace space_;
  std::optional<std::uint64_t> total_;
  Workspaces workspaces_;
  Reservation memory_;
  Random random_;
  Patience patience_;
  std::unordered_map<Puzzle, bool, PuzzleHash> excluded_;  ///< whether it has been drawn
  KeySet seen_;
  std::unordered_map<Puzzle, Known, PuzzleHash> known_;
  std::size_t dealt_ = 0;
  std::uint64_t skipped_ = 0;  ///< excluded puzzles in a row
  bool swept_ = false;         ///< every puzzle has been in an earlier batch
};

/// A twentieth needs a larger sample than a third, and large hands are dear to rate.
std::size_t sample_size(Level level, std::size_t cards) {
  if (cards <= 4) return 900;
  if (level == Level::expert) return cards <= 6 ? 600 : 200;
  return cards == 5 ? 150 : 60;
}

/// Levels are shares of a fixed sample of the game's own puzzles, so that every game has them all.
Band band_of(Level level, const Game& game, std::optional<std::size_t> large, Budget& budget) {
  const DealOptions sampling{
      .count = sample_size(level, game.most_cards()), .large = large, .solve = false};
  std::vector<DealtPuzzle> sample;
  Dealer(game, sampling, {}, budget).run(sample);
  std::vector<double> ratings;
  ratings.reserve(sample.size());
  for (const DealtPuzzle& each : sample) ratings.push_back(each.difficulty.value_or(0));
  std::ranges::sort(ratings);
  const auto after = [&](std::size_t shares, std::size_t of) {
    return ratings[ratings.size() * shares / of];
  };
  if (level == Level::easy) return {.bound = after(1, 3)};
  if (level == Level::medium) return {after(1, 3), after(2, 3)};
  return {.least = level == Level::hard ? after(2, 3) : after(19, 20)};
}

template <typename Receiver>
Stop deal_to(Receiver& receiver, const Game& game, const DealOptions& options,
             const Limits& limits) {
  if (options.level && options.want == Want::unsolvable) {
    throw InputError(PuzzleRefusal::level_of_unsolvable);
  }
  Budget budget(limits);
  return run_until_stopped([&] {
    const Band band = options.level ? band_of(*options.level, game, options.large, budget) : Band{};
    Game drawn = game;
    if (options.size) drawn.largest_size = drawn.size = *options.size;
    Dealer(drawn, options, band, budget).run(receiver);
  });
}

}  // namespace

Deal deal(const Game& game, const DealOptions& options, const Limits& limits) {
  Deal result;
  result.stop = deal_to(result.puzzles, game, options, limits);
  return result;
}

Stop deal_in_batches(const Game& game, const DealOptions& options, const Limits& limits,
                     const DealVisitor& visit) {
  if (!options.unique) return deal_to(visit, game, options, limits);
  // Too few different puzzles is an error, so none is handed over until all are found.
  Deal all = deal(game, options, limits);
  visit(all.puzzles);
  return all.stop;
}

LevelBounds level_bounds(const Game& game, const Limits& limits) {
  Budget budget(limits);
  Band medium;
  const Stop stop = run_until_stopped([&] { medium = band_of(Level::medium, game, {}, budget); });
  return {medium.least, medium.bound, stop};
}

Puzzle draw_puzzle(const Game& game, std::uint64_t seed, std::optional<std::size_t> large) {
  Random random(seed);
  Puzzle puzzle;
  PuzzleSpace(game, large).draw(random, puzzle);
  return puzzle;
}

}  // namespace make24
