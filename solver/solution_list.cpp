#include "solver/solution_list.hpp"

#include <algorithm>
#include <boost/container/flat_map.hpp>

#include "ast/print.hpp"
#include "eval/evaluate.hpp"

namespace make24 {
namespace {

/// One byte for each measure, the weightiest first.
std::uint32_t complexity_of(const Tree& tree, std::string_view text) {
  const std::uint32_t awkward = evaluate(tree, Values::whole).forbidden_step ? 1 : 0;
  std::uint32_t marks = 0;
  for (const char c : text) {
    marks += (c == '(' ? 1U << 8U : 0) + (c == '/' ? 2 : 0) + (c == '-' ? 1 : 0);
  }
  return static_cast<std::uint32_t>(tree.count_numbers()) << 24U | awkward << 16U | marks;
}

}  // namespace

std::string print_solution(const Tree& tree, Values values) {
  const auto both_zero = [](const Node& a, const Node& b) {
    return a.is_leaf() && b.is_leaf() && a.integer() == 0 && b.integer() == 0;
  };
  const std::span<const Node> nodes = tree.nodes();
  return print(tree, {.keep_tree = values == Values::whole &&
                                   std::ranges::adjacent_find(nodes, both_zero) != nodes.end()});
}

SolutionList::Slice SolutionList::store(std::string_view text) {
  constexpr std::size_t kFirstRoom = 512;
  make_room(bytes_, text.size() + (bytes_.empty() ? kFirstRoom : 0), memory_);
  bytes_.insert(bytes_.end(), text.begin(), text.end());
  return {bytes_.size() - text.size(), text.size()};
}

bool SolutionList::add(const Tree& tree) {
  const bool trees = level_ == Distinct::trees;
  const std::string text = trees ? print(tree, {.keep_tree = true}) : print_solution(tree, values_);
  const std::string key = trees ? text : solution_key(tree, level_);
  const std::uint64_t hash = std::hash<std::string>{}(key)*0x9E3779B97F4A7C15;
  const std::uint32_t complexity = complexity_of(tree, text);
  if (const auto known =
          index_.find(hash, [&](auto at) { return view(entries_[at].key) == key; })) {
    Entry& entry = entries_[*known];
    if (complexity < entry.complexity) entry = {entry.key, store(text), complexity};
    return false;
  }
  memory_.add(2 * sizeof(std::string) + text.size());  // for its copy in `simplest`
  make_room(entries_, 1, memory_);
  const Slice stored = store(text);
  const Entry entry{trees ? stored : store(key), stored, complexity};
  index_.add(hash, memory_);
  entries_.push_back(entry);
  return true;
}

/// A counting sort: there are few levels of complexity, and a stopped search must end promptly.
std::vector<std::string> SolutionList::simplest(std::size_t most) const {
  using Count = std::pair<std::uint32_t, std::size_t>;
  boost::container::flat_map<std::uint32_t, std::size_t, std::less<>,
                             boost::container::small_vector<Count, 16>>
      next_place;
  for (const Entry& entry : entries_) ++next_place[entry.complexity];
  std::size_t total = 0;
  for (Count& level : next_place) total += std::exchange(level.second, total);

  std::vector<std::string> texts(std::min(most, total));
  for (const Entry& entry : entries_) {
    const std::size_t place = next_place[entry.complexity]++;
    if (place < texts.size()) texts[place] = view(entry.text);
  }
  return texts;
}

}  // namespace make24
