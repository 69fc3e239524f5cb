// 1. Draw a pool of different solvable puzzles, and rank it.
// 2. Keep the level's part of the ranking, and cut that into a slice for each question.
// 3. Give the versions neighbours from each slice, so that they match question by question.
//
// Printed codes depend on every constant here, and on the order in which random numbers are drawn.
#include "classroom/worksheets/worksheet.hpp"

#include <algorithm>
#include <numeric>
#include <set>
#include <span>

#include "solver/puzzles/difficulty.hpp"
#include "solver/puzzles/puzzle_space.hpp"
#include "solver/solve.hpp"
#include "support/text/input_error.hpp"
#include "support/work/parallel.hpp"
#include "support/work/random.hpp"

namespace make24 {
namespace {

/// A part of the ranking, in sixtieths.
struct LevelShare {
  static constexpr std::size_t kWhole = 60;
  std::size_t from;
  std::size_t to;
};

/// The hardest twentieth is so uneven that only `expert` takes from it.
LevelShare share_of(WorksheetLevel level) {
  switch (level) {
    case WorksheetLevel::easy: return {0, 20};
    case WorksheetLevel::medium: return {20, 40};
    case WorksheetLevel::hard: return {40, 57};
    case WorksheetLevel::expert: return {57, 60};
    default: return {0, 57};
  }
}

/// Three times what is needed brings neighbours closer, as far as rating is cheap.
std::size_t pool_size(const WorksheetPlan& plan) {
  const auto [from, to] = share_of(plan.level);
  const std::size_t needed =
      (plan.count * plan.versions + 1) * LevelShare::kWhole / (to - from) + 1;
  const bool is_cheap = plan.most_cards() <= 6 && !plan.game.rules.are_general();
  const std::size_t least = plan.most_cards() <= 7 ? 120 : 0;
  const std::size_t plenty = is_cheap ? std::clamp<std::size_t>(3 * needed, 240, 3000) : least;
  return std::clamp<std::size_t>(needed, plenty, 24'000);
}

/// How many unsolvable puzzles are drawn before the pool is left as it is.
std::size_t most_misses(const WorksheetPlan& plan, std::size_t pool) {
  if (plan.most_cards() > 6) return 100 + pool;
  return pool * (plan.most_cards() <= 4 && !plan.game.rules.are_general() ? 200 : 20);
}

/// Puzzles of the plan's game, none twice.
class FreshPuzzles {
 public:
  explicit FreshPuzzles(const WorksheetPlan& plan) : plan_(plan) {
    if (!plan.hand) space_.emplace(plan.game, plan.large);
  }

  /// Nothing once so many draws in a row were repeats that the game must be all but used up.
  std::optional<Puzzle> next(Random& random) {
    const std::size_t patience = std::min<std::size_t>(100 + 20 * seen_.size(), 40'000);
    while (repeats_++ < patience) {
      Puzzle puzzle = draw(random);
      if (!seen_.insert(print_puzzle(puzzle)).second) continue;
      repeats_ = 0;
      return puzzle;
    }
    return std::nullopt;
  }

  [[nodiscard]] std::size_t count() const { return seen_.size(); }

 private:
  Puzzle draw(Random& random) const {
    const Game& game = plan_.game;
    if (plan_.hand) {
      if (!game.targets) return {*plan_.hand, game.target};
      return {*plan_.hand, game.targets->at(random.below(game.targets->size()))};
    }
    Puzzle puzzle;
    space_->draw(random, puzzle);
    if (game.rules.keep_order && !space_->has_every_order()) random.shuffle(puzzle.cards);
    return puzzle;
  }

  const WorksheetPlan& plan_;
  std::optional<PuzzleSpace> space_;
  std::set<std::string> seen_;
  std::size_t repeats_ = 0;
};

/// The easiest first. An undecided puzzle ends the work: to pass over it would let a quicker solver
/// deal another sheet.
std::vector<Puzzle> ranked_pool(const WorksheetPlan& plan, Random& random, Budget& budget) {
  const std::size_t wanted = pool_size(plan);
  const Budget::Stage stage(budget, Activity::dealing, wanted);
  FreshPuzzles fresh(plan);
  HardnessRater rater(plan.game.rules, budget);
  std::vector<Puzzle> drawn;
  std::vector<std::optional<Hardness>> ratings;
  std::set<std::pair<Hardness, std::size_t>> ranking;
  while (drawn.size() - ranking.size() < most_misses(plan, wanted)) {
    const std::size_t first = drawn.size();
    for (std::size_t missing = wanted - ranking.size(); missing > 0; --missing) {
      if (std::optional<Puzzle> puzzle = fresh.next(random)) drawn.push_back(std::move(*puzzle));
    }
    if (drawn.size() == first) break;
    ratings.resize(drawn.size() - first);
    parallel_for(ratings.size(), budget, [&](std::size_t at, unsigned worker) {
      budget.check();
      ratings[at] = rater.rate(drawn[first + at], worker);
      if (ratings[at]) stage.advance();
    });
    for (std::size_t at = 0; at < ratings.size(); ++at) {
      if (ratings[at]) ranking.emplace(*ratings[at], first + at);
    }
  }
  if (ranking.empty()) throw InputError(WorksheetError::none_solvable, fresh.count());
  std::vector<Puzzle> pool;
  for (const auto& [rating, at] : ranking) pool.push_back(std::move(drawn[at]));
  return pool;
}

std::span<const Puzzle> part_of_level(std::span<const Puzzle> pool, const WorksheetPlan& plan) {
  const auto [from, to] = share_of(plan.level);
  const std::size_t first = pool.size() * from / LevelShare::kWhole;
  const auto part = pool.subspan(first, pool.size() * to / LevelShare::kWhole - first);
  if (part.size() >= plan.count) return part;
  if (plan.level != WorksheetLevel::mixed && plan.level != WorksheetLevel::rising) {
    throw InputError(WorksheetError::too_few_of_level, plan.count, part.size());
  }
  if (pool.size() >= plan.count) return pool;
  throw InputError(WorksheetError::too_few_puzzles, plan.count, pool.size());
}

/// For each version, the places in the ranking of its puzzles, the easiest first.
std::vector<std::vector<std::size_t>> share_out(std::size_t ranked, const WorksheetPlan& plan,
                                                Random& random) {
  std::vector<std::vector<std::size_t>> places(plan.versions);
  for (std::size_t slice = 0; slice < plan.count; ++slice) {
    const std::size_t start = ranked * slice / plan.count;
    const std::size_t size = ranked * (slice + 1) / plan.count - start;
    const std::size_t run = std::min(size, plan.versions);
    const std::size_t first = start + random.index(size - run + 1);
    for (std::size_t version = 0; version < plan.versions; ++version) {
      // Where a run must be gone through again, each slice shifts by another amount.
      const std::size_t turn = (version + version / run * slice) % run;
      // Whoever has the easiest of one run has the hardest of the next.
      places[version].push_back(first + (slice % 2 == 0 ? turn : run - 1 - turn));
    }
  }
  return places;
}

/// The order of a fixed hand's puzzles, whose targets all differ.
std::vector<std::size_t> by_rising_target(std::span<const Puzzle> ranked,
                                          const std::vector<std::size_t>& places) {
  std::vector<std::size_t> order(places.size());
  for (std::size_t slice = 0; slice < places.size(); ++slice) {
    const auto is_lower = [&](std::size_t place) {
      return ranked[place].target < ranked[places[slice]].target;
    };
    order[static_cast<std::size_t>(std::ranges::count_if(places, is_lower))] = slice;
  }
  return order;
}

}  // namespace

Worksheet deal_worksheet(const WorksheetPlan& asked, const Limits& limits) {
  // By way of the code, so that nothing which it leaves out can matter.
  Worksheet sheet{.code = print_worksheet_code(asked)};
  const WorksheetPlan& plan = sheet.plan = read_worksheet_code(sheet.code);
  if (plan.count * plan.versions > WorksheetPlan::kMostInAll) {
    throw InputError(WorksheetError::too_many_in_all, plan.count * plan.versions,
                     WorksheetPlan::kMostInAll);
  }

  Random random(plan.seed);
  Budget budget(limits);
  std::vector<Puzzle> pool;
  const Stop stop = run_until_stopped([&] { pool = ranked_pool(plan, random, budget); });
  if (stop != Stop::none) throw InputError(WorksheetError::stopped, stop);
  const std::span<const Puzzle> ranked = part_of_level(pool, plan);
  const auto places = share_out(ranked.size(), plan, random);
  sheet.shares_puzzles = ranked.size() < plan.count * plan.versions;

  std::vector<std::size_t> order(plan.count);
  std::iota(order.begin(), order.end(), 0);
  if (plan.level != WorksheetLevel::rising) random.shuffle(order);
  for (std::size_t number = 1; number <= plan.versions; ++number) {
    const auto& own = places[number - 1];
    if (std::ranges::count(places, own) > 1) {
      throw InputError(WorksheetError::too_few_for_versions, plan.versions, ranked.size());
    }
    if (plan.version != 0 && plan.version != number) continue;
    if (plan.hand && plan.level != WorksheetLevel::rising) {
      order = by_rising_target(ranked, own);
    }
    WorksheetPlan one = plan;
    one.version = number;
    WorksheetVersion& version =
        sheet.versions.emplace_back(WorksheetVersion{number, print_worksheet_code(one)});
    for (const std::size_t slice : order) version.puzzles.push_back(ranked[own[slice]]);
  }
  return sheet;
}

WorksheetKey solve_worksheet(const Worksheet& sheet, const Limits& limits) {
  BatchSolver solver(sheet.plan.game.rules, {.first = true, .order = Order::natural}, limits);
  WorksheetKey key;
  for (const WorksheetVersion& version : sheet.versions) {
    std::vector<Tree>& trees = key.emplace_back();
    for (const Solutions& found : solver.solve(version.puzzles)) {
      if (found.trees.empty()) throw InputError(WorksheetError::stopped, found.stop);
      trees.push_back(found.trees.front().unpack());
    }
  }
  return key;
}

}  // namespace make24
