#include "support/text/words.hpp"

#include <algorithm>
#include <numeric>

#include "support/text/ascii.hpp"

namespace make24 {
namespace {

/// Letters to insert, drop, change or swap with a neighbour.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector cost(a.size() + 1, std::vector<std::size_t>(b.size() + 1));
  std::iota(cost[0].begin(), cost[0].end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    cost[i][0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      const std::size_t change = a[i - 1] == b[j - 1] ? 0 : 1;
      cost[i][j] = std::min({cost[i - 1][j] + 1, cost[i][j - 1] + 1, cost[i - 1][j - 1] + change});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
        cost[i][j] = std::min(cost[i][j], cost[i - 2][j - 2] + 1);
      }
    }
  }
  return cost[a.size()][b.size()];
}

}  // namespace

std::string_view nearest_choice(std::string_view text, Choices choices) {
  std::string_view nearest;
  std::size_t least = text.size() > 4 ? 3 : 2;
  for (const std::string_view choice : choices) {
    if (text.size() > choice.size() + least) continue;
    if (const std::size_t distance = edit_distance(text, choice); distance < least) {
      nearest = choice;
      least = distance;
    }
  }
  return nearest;
}

std::vector<std::string_view> split_at_commas(std::string_view text) {
  std::vector<std::string_view> items;
  for (std::size_t begin = 0; begin <= text.size();) {
    const std::string_view item = text.substr(begin, text.find(',', begin) - begin);
    items.push_back(trim(item));
    begin += item.size() + 1;
  }
  return items;
}

}  // namespace make24
