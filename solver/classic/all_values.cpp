#include "solver/classic/all_values.hpp"

#include "solver/classic/value_stream.hpp"
#include "solver/listing/regroup.hpp"
#include "solver/selections.hpp"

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
    Closest found{{}, Rational(value), Rational(distance), false};
    if (best && std::tie(best->distance, best->value) <= std::tie(found.distance, found.value)) {
      return;
    }
    const Tree tree =
        stream.witness().filled([&](std::size_t id) { return search.groups().dealt_card(id); });
    found.tree = regroup(tree, search.rules());
    best = std::move(found);
  };
  ValueStream(search, consider).run(group);
}

}  // namespace

void scan_for_closest(const Puzzle& puzzle, Workspace& workspace, std::optional<Closest>& best) {
  each_allowed_selection(puzzle.cards, workspace.rules(), [&](const Selection& some) {
    workspace.with_search(
        some.values, puzzle.target,
        [&](auto& search, Group& group, const auto& goal) { improve(search, group, goal, best); });
    return Flow::go_on;
  });
  if (best) best->proven = true;
}

void mark_all_values(const Hand& hand, TargetRange targets, Workspace& workspace,
                     std::span<std::uint8_t> made) {
  assert(made.size() == targets.size());
  const auto mark = [&](const auto& value, const auto& /*stream*/) {
    const std::optional<std::int64_t> whole = value.to_integer();
    if (whole && *whole >= targets.first && *whole <= targets.last) {
      made[static_cast<std::size_t>(*whole - targets.first)] = 1;
    }
  };
  const auto stream = [&](auto& search, Group& group, const auto& /*goal*/) {
    ValueStream(search, mark).run(group);
  };
  each_allowed_selection(hand, workspace.rules(), [&](const Selection& some) {
    workspace.with_search(some.values, targets.first, stream);
    return Flow::go_on;
  });
}

}  // namespace make24
