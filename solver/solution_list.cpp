#include "solver/solution_list.hpp"

#include <algorithm>

#include "ast/print.hpp"

namespace make24 {

void SolutionList::add(const Tree& tree) {
  std::string text = print(tree, {.keep_tree = level_ == Distinct::trees});
  const auto complexity = static_cast<std::uint32_t>(text.size());
  memory_.add(sizeof(Entry) + 4 * text.size());
  const auto [known, fresh] = classes_.try_emplace(solution_key(tree, level_), entries_.size());
  if (fresh) {
    entries_.push_back({complexity, std::move(text)});
  } else if (complexity < entries_[known->second].complexity) {
    entries_[known->second] = {complexity, std::move(text)};
  }
}

std::vector<std::string> SolutionList::take_sorted() {
  std::ranges::stable_sort(entries_, {}, &Entry::complexity);
  std::vector<std::string> texts;
  for (Entry& entry : entries_) texts.push_back(std::move(entry.text));
  return texts;
}

}  // namespace make24
