#include "solver/listing/solution_list.hpp"

#include <algorithm>
#include <map>

#include "eval/evaluate.hpp"
#include "solver/listing/regroup.hpp"

namespace make24 {
namespace {

/// One byte for each measure, the weightiest first. `shown` is `found` as it will be grouped.
std::uint32_t complexity_of(const Tree& found, const Tree& shown) {
  constexpr std::uint32_t kBracket = 1U << 8U;
  constexpr std::uint32_t kAwkward = 1U << 16U;
  constexpr std::uint32_t kCard = 1U << 24U;
  std::uint32_t complexity = evaluate(found, Values::whole).forbidden_step ? kAwkward : 0;
  for (Tree::Index at = 0; at <= shown.root(); ++at) {
    const Node& node = shown[at];
    if (node.is_leaf()) {
      complexity += kCard;
      continue;
    }
    if (!is_binary(node.op)) {
      if (!shown[Tree::right(at)].is_leaf()) complexity += kBracket;
      continue;
    }
    if (shown[shown.left(at)].precedence() < node.precedence()) complexity += kBracket;
    if (shown[Tree::right(at)].precedence() <= node.precedence()) complexity += kBracket;
    if (node.op == Operator::divide) complexity += 2;
    if (node.op == Operator::subtract) complexity += 1;
  }
  return complexity;
}

}  // namespace

Arrangement SolutionList::rank(const Tree& tree) const {
  if (order_ == Order::found) return {tree};
  const bool natural = order_ == Order::natural;
  if (level_ == Distinct::trees)
    return {tree, natural ? cost_.of_solution(tree) : complexity_of(tree, tree)};
  if (natural) return arrange(tree, rules_, cost_);
  Arrangement plain{regroup(tree, rules_)};
  plain.cost = complexity_of(tree, plain.tree);
  return plain;
}

SolutionList::Candidate SolutionList::prepare(const Tree& tree, Tier tier) const {
  const auto [shown, cost] = rank(tree);
  std::string key = level_ == Distinct::trees ? std::string(PackedTree(tree).bytes())
                                              : solution_key(tree, level_);
  const std::uint64_t hash = KeySet::hash_of(key);
  return {std::move(key), hash, PackedTree(shown), std::uint64_t{tier} << 32U | cost};
}

void SolutionList::add_all(std::span<Candidate> candidates) {
  // The index is far larger than the cache.
  for (std::size_t at = 0; at < candidates.size(); ++at) {
    if (at + 8 < candidates.size()) keys_.prefetch(candidates[at + 8].hash);
    add(candidates[at]);
  }
}

bool SolutionList::add(Candidate& candidate) {
  make_room(entries_, 1, memory_);
  const auto [at, is_new] = keys_.insert(candidate.key, candidate.hash, memory_);
  if (is_new) {
    entries_.push_back({std::move(candidate.shown), candidate.complexity});
    // For its place in the result.
    memory_.add(sizeof(PackedTree) + entries_.back().tree.bytes().size());
  } else if (candidate.complexity < entries_[at].complexity) {
    entries_[at] = {std::move(candidate.shown), candidate.complexity};
  }
  return is_new;
}

/// A counting sort: there are few levels of complexity, and a stopped search must end promptly.
std::vector<PackedTree> SolutionList::take_simplest(std::size_t most) {
  std::map<std::uint64_t, std::size_t> next_place;
  for (const Entry& entry : entries_) ++next_place[entry.complexity];
  std::size_t total = 0;
  for (auto& [level, place] : next_place) total += std::exchange(place, total);

  std::vector<PackedTree> trees(std::min(most, total));
  for (Entry& entry : entries_) {
    const std::size_t place = next_place[entry.complexity]++;
    if (place < trees.size()) trees[place] = std::move(entry.tree);
  }
  return trees;
}

}  // namespace make24
