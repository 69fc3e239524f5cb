#include "solver/puzzles/orders.hpp"

#include <algorithm>
#include <vector>

namespace make24 {
namespace {

/// The ordered hands of each size from some ranks. A count stops at `kTooManyOrders`.
using OrdersBySize = std::vector<std::uint64_t>;
constexpr std::uint64_t kTooManyOrders = std::uint64_t{1} << 63U;

std::uint64_t capped(__uint128_t count) {
  return static_cast<std::uint64_t>(std::min<__uint128_t>(count, kTooManyOrders));
}

/// The hands from two sets of ranks: choose the places of one set's cards, and fill both.
OrdersBySize interleave(const OrdersBySize& first, const OrdersBySize& second) {
  OrdersBySize both(first.size());
  for (std::size_t size = 0; size < both.size(); ++size) {
    __uint128_t places = 1;
    for (std::size_t taken = 0; taken <= size; ++taken) {
      const std::uint64_t fillings = capped(__uint128_t{first[taken]} * second[size - taken]);
      both[size] = capped(both[size] + places * fillings);
      places = places * (size - taken) / (taken + 1);
    }
  }
  return both;
}

}  // namespace

std::uint64_t count_orders(const Hand& sorted) {
  __uint128_t orders = 1;
  std::size_t equal = 0;
  for (std::size_t at = 0; at < sorted.size(); ++at) {
    equal = at > 0 && sorted[at] == sorted[at - 1] ? equal + 1 : 1;
    orders = orders * (at + 1) / equal;
  }
  return static_cast<std::uint64_t>(orders);
}

std::optional<std::uint64_t> count_ordered_hands(const Deck& deck, std::size_t size) {
  OrdersBySize all(size + 1);
  all[0] = 1;
  for (const Deck::Run& run : deck.runs()) {
    // A run may have 10^18 ranks, so they are added by doubling.
    OrdersBySize some(size + 1);
    std::fill_n(some.begin(), std::min(run.copies, size) + 1, 1);
    for (std::uint64_t ranks = run.last - run.first + 1; ranks > 0; ranks /= 2) {
      if (ranks % 2 == 1) all = interleave(all, some);
      some = interleave(some, some);
    }
  }
  return all[size] < kTooManyOrders ? std::optional(all[size]) : std::nullopt;
}

}  // namespace make24
