#include "solver/find_closest.hpp"

#include "ast/print.hpp"
#include "solver/find_one.hpp"
#include "solver/regroup.hpp"
#include "solver/value_stream.hpp"

namespace make24 {
namespace {

/// Beyond this many cards the values are too many to see them all, and only so many are looked at.
constexpr std::size_t kLargestProven = 9;
constexpr std::uint64_t kMostValues = std::uint64_t{1} << 28U;

template <typename Number>
void improve(Search<Number>& search, Group& group, const Number& goal,
             std::optional<Closest>& best) {
  std::optional<Number> nearest;
  Number least;
  std::uint64_t seen = 0;
  const auto consider = [&](const Number& value, const auto& stream) {
    if (++seen > kMostValues && group.size > kLargestProven) throw Stopped{Stop::effort};
    const Number distance = (value - goal).abs();
    if (nearest && (least < distance || (least == distance && !(value < *nearest)))) return;
    nearest = value;
    least = distance;
    Closest found{{}, {}, Rational(value), Rational(distance), false};
    if (best && std::tie(best->distance, best->value) <= std::tie(found.distance, found.value)) {
      return;
    }
    const Tree tree = stream.witness().renumbered(
        [&](std::uint64_t number) { return search.groups().whole_card(number); });
    found.tree = regroup(tree, search.rules());
    found.expression = print(found.tree, {.keep_tree = true});
    best = std::move(found);
  };
  ValueStream(search, consider).run(group);
}

}  // namespace

void find_closest(const Puzzle& puzzle, Tables& tables, std::optional<Closest>& best) {
  const Selection all = select_all(values_of(puzzle.cards), tables.rules().keep_order);
  if (!can_exhaust(all, tables.rules())) throw Stopped{Stop::effort};
  each_allowed_selection(all, tables.rules(), [&](const Selection& some) {
    tables.with_search(
        some.values, puzzle.target,
        [&](auto& search, Group& group, const auto& goal) { improve(search, group, goal, best); });
    return false;
  });
  if (best) best->proven = true;
}

}  // namespace make24
