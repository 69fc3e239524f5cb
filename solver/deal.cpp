#include "solver/deal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_set>

#include "rules/game.hpp"
#include "solver/difficulty.hpp"
#include "solver/find_one.hpp"
#include "solver/hand_space.hpp"
#include "solver/solve_with.hpp"
#include "support/text/input_error.hpp"
#include "support/work/parallel.hpp"

namespace make24 {
namespace {

/// Up to this many puzzles, every one drawn is remembered, so that running out is noticed.
constexpr std::uint64_t kMostRemembered = 500'000;

/// After failures in a row that cost this much, the wanted kind is given up as too rare.
constexpr std::uint64_t kPatience = 300'000;

struct PuzzleHash {
  std::size_t operator()(const Puzzle& puzzle) const {
    std::uint64_t hash = puzzle.target.hash();
    for (const Card card : puzzle.cards) hash = (hash ^ (hash >> 29U) ^ card) * 0x9E3779B97F4A7C15;
    return hash;
  }
};
using PuzzleSet = std::unordered_set<Puzzle, PuzzleHash>;

std::size_t bytes_of(const Puzzle& puzzle) {
  return sizeof(DealtPuzzle) + 64 + sizeof(Card) * puzzle.cards.size();
}

/// Roughly what it costs to turn a puzzle down, where four ordinary cards cost 1. It goes by the
/// puzzle alone, so that dealing gives up at the same point on every machine.
std::uint64_t cost_of(const Puzzle& puzzle) {
  constexpr std::array<std::uint64_t, 5> kFromFourCards{1, 5, 20, 100, 1000};
  Rational bound = height(puzzle.target);
  for (const Card card : puzzle.cards) bound = bound * (card + 1);
  const std::uint64_t cost = kFromFourCards[std::clamp<std::size_t>(puzzle.cards.size(), 4, 8) - 4];
  // Large hands are nearly always solved by a guess, whatever their numbers.
  return fits_fractions(bound) || puzzle.cards.size() > 8 ? cost : 200 * cost;
}

class PuzzleSpace {
 public:
  explicit PuzzleSpace(const Game& game) : game_(game), hands_(game.deck, game.size) {}

  /// Nothing if they are too many to count.
  [[nodiscard]] std::optional<std::uint64_t> count() const {
    const std::optional<std::uint64_t> hands = hands_.count();
    if (!hands) return std::nullopt;
    return (Rational(*hands) * (game_.targets ? game_.targets->size() : 1)).to_integer();
  }

  Puzzle draw(Random& random) const {
    Puzzle puzzle{hands_.draw(random), game_.target};
    if (game_.targets) {
      puzzle.target = Rational(game_.targets->first) + random.below(game_.targets->size());
    }
    return puzzle;
  }

 private:
  const Game& game_;
  HandSpace hands_;
};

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
        space_(game),
        total_(space_.count()),
        tables_(game.rules, budget),
        memory_(budget),
        random_(options.seed) {
    for (Puzzle puzzle : options.exclude) {
      std::ranges::sort(puzzle.cards);
      excluded_.insert(std::move(puzzle));
    }
  }

  void run(std::vector<DealtPuzzle>& dealt) {
    if (options_.unique && total_ && options_.count > *total_) {
      throw InputError(
          fmt::format("there are only {} different puzzles, solvable or not", *total_));
    }
    const Budget::Stage stage(budget_, "dealing", options_.count);
    std::size_t batch_size = 1;
    std::uint64_t wasted = 0;  // the cost of the puzzles that have failed in a row
    while (dealt.size() < options_.count) {
      std::vector<Candidate> batch = draw_batch(batch_size, dealt.size());
      const Stop stop = run_until_stopped([&] { examine_all(batch); });
      const std::size_t room = kPatience / 8 / cost_of(batch.front().dealt.puzzle) + 1;
      for (Candidate& candidate : batch) {
        if (dealt.size() == options_.count) return;
        if (!candidate.qualifies) throw Stopped{stop};
        wasted = *candidate.qualifies ? 0 : wasted + cost_of(candidate.dealt.puzzle);
        if (wasted > kPatience && !can_try_all()) throw Stopped{Stop::effort};
        if (!*candidate.qualifies) continue;
        memory_.add(2 * bytes_of(candidate.dealt.puzzle));
        dealt.push_back(std::move(candidate.dealt));
        stage.advance();
      }
      // Large enough to outweigh the start of the threads, without much work past the last puzzle.
      const std::size_t wanted = options_.count - dealt.size();
      batch_size = std::min({2 * batch_size, wanted + wasted, room, std::size_t{8192}});
    }
  }

 private:
  struct Candidate {
    DealtPuzzle dealt;
    std::optional<bool> qualifies;  ///< empty until it has been examined
  };

  [[nodiscard]] bool remembers_all() const { return total_ && *total_ <= kMostRemembered; }

  [[nodiscard]] bool can_try_all() const { return game_.size <= 7 && total_ && *total_ <= 100'000; }

  std::vector<Candidate> draw_batch(std::size_t size, std::size_t found) {
    // A kind that has been dealt once can be dealt again, unless repeats are barred.
    const bool can_run_out = options_.unique || found == 0;
    std::vector<Candidate> batch;
    for (std::uint64_t draws = 1; batch.size() < size; ++draws) {
      if (draws % 1024 == 0) budget_.check();
      if (can_run_out && total_ && seen_.size() == *total_ && (options_.unique || swept_)) {
        if (batch.empty()) throw InputError(shortage(found));
        break;
      }
      Puzzle puzzle = space_.draw(random_);
      if (options_.unique || (can_run_out && remembers_all())) {
        const bool fresh = seen_.insert(puzzle).second;
        if (fresh) memory_.add(bytes_of(puzzle));
        if (!fresh && options_.unique) continue;
      }
      const bool barred = excluded_.contains(puzzle);
      batch.push_back({{std::move(puzzle)}, barred ? std::optional(false) : std::nullopt});
    }
    swept_ = total_ && seen_.size() == *total_;
    return batch;
  }

  [[nodiscard]] std::string shortage(std::size_t found) const {
    std::string kind = options_.want == Want::unsolvable ? "unsolvable" : "solvable";
    if (options_.want == Want::any) kind = "possible";
    if (options_.level) kind = "of that level";
    if (!excluded_.empty()) kind += " and not excluded";
    if (found == 0 && seen_.size() == 1) return "the game's only puzzle is not " + kind;
    if (found == 0) return fmt::format("none of the game's {} puzzles is {}", seen_.size(), kind);
    return fmt::format("{} different puzzles were asked for, and only {} {} {}", options_.count,
                       found, found == 1 ? "is" : "are", kind);
  }

  void examine_all(std::vector<Candidate>& batch) {
    budget_.check();
    parallel_for(batch.size(), budget_, [&](std::size_t index, unsigned worker) {
      Candidate& candidate = batch[index];
      if (!candidate.qualifies) candidate.qualifies = examine(candidate.dealt, tables_.of(worker));
    });
  }

  bool examine(DealtPuzzle& dealt, Tables& tables) const {
    if (!is_solvable(dealt.puzzle.cards, dealt.puzzle.target, tables)) {
      return options_.want != Want::solvable && !options_.level;
    }
    if (options_.want == Want::unsolvable) return false;
    if (options_.rate || options_.level) {
      const double rating = difficulty(dealt.puzzle, tables);
      if (rating < band_.least || rating >= band_.bound) return false;
      dealt.difficulty = rating;
    }
    Solutions found = solve_with(tables, dealt.puzzle, {.first = true});
    if (found.list.empty() || found.stop != Stop::none) throw Stopped{found.stop};
    dealt.tree = std::move(found.trees.front());
    dealt.solution = std::move(found.list.front());
    return true;
  }

  const Game& game_;
  const DealOptions& options_;
  Band band_;
  Budget& budget_;
  PuzzleSpace space_;
  std::optional<std::uint64_t> total_;
  WorkerTables tables_;
  Reservation memory_;
  Random random_;
  PuzzleSet excluded_;
  PuzzleSet seen_;
  bool swept_ = false;  ///< every puzzle has been in an earlier batch
};

/// The thirds of a fixed sample of the game's own puzzles, so that every game has every level.
Band band_of(Level level, const Game& game, Budget& budget) {
  const DealOptions sampling{.count = game.size <= 4 ? 900U : game.size == 5 ? 150U : 60U};
  std::vector<DealtPuzzle> sample;
  Dealer(game, sampling, {}, budget).run(sample);
  std::ranges::sort(sample, {}, &DealtPuzzle::difficulty);
  const auto third = [&](std::size_t which) {
    return sample[sample.size() * which / 3].difficulty.value_or(0);
  };
  if (level == Level::easy) return {.bound = third(1)};
  return level == Level::medium ? Band{third(1), third(2)} : Band{.least = third(2)};
}

}  // namespace

Deal deal(const Game& game, const DealOptions& options, const Limits& limits) {
  if (options.level && options.want == Want::unsolvable) {
    throw InputError("an unsolvable puzzle has no level");
  }
  Budget budget(limits);
  Deal result;
  result.stop = run_until_stopped([&] {
    const Band band = options.level ? band_of(*options.level, game, budget) : Band{};
    Dealer(game, options, band, budget).run(result.puzzles);
  });
  return result;
}

Puzzle draw_puzzle(const Game& game, std::uint64_t seed) {
  Random random(seed);
  return PuzzleSpace(game).draw(random);
}

}  // namespace make24
