// The expressions behind the search's answers.
#pragma once

#include <optional>
#include <vector>

#include "ast/tree.hpp"
#include "solver/function_ref.hpp"
#include "solver/general/search.hpp"

namespace make24::general {

using RatedTreeVisitor = FunctionRef<Flow(const Tree& tree, Rarity rarity)>;

/// The least allowance with which a group makes a value. It must make it.
Rarity least_rarity(Search& search, Group& group, Value target);

/// Writes expressions over all of one group.
class TreeWriter {
 public:
  /// `leaves` has what to write for each of the group's cards: the card, or a hole.
  TreeWriter(Search& search, Group& group, std::vector<Tree> leaves)
      : search_(search), whole_{&group, all_places(group)}, leaves_(std::move(leaves)) {}

  /// The plainest of a small group's, and a plain one of a large group's.
  std::optional<Tree> find_one(Value target) { return find_one(whole_, target); }

  /// All within the allowance. Without `every_tree`, some are left out that differ from another
  /// only in the order of two operands, or in the place of a minus sign.
  Flow list(Value target, Rarity allowance, bool every_tree, RatedTreeVisitor visit) {
    every_tree_ = every_tree;
    return list(whole_, target, allowance, visit);
  }

 private:
  struct Part {
    Group* group;
    std::uint64_t places;  ///< a bit for each of its cards, by their places in the whole
  };

  static std::uint64_t all_places(const Group& group) { return UINT64_MAX >> (64 - group.size()); }
  [[nodiscard]] std::pair<Part, Part> divide(Part part, const Split& split) const;
  [[nodiscard]] bool is_worth_listing(const LastStep& step, const Goals& goals,
                                      bool right_is_negation) const;

  std::optional<Tree> find_one(Part part, Value target);
  Flow list(Part part, Value target, Rarity allowance, RatedTreeVisitor visit);
  Flow list_leaves(Part part, Value target, Rarity allowance, RatedTreeVisitor visit);
  Flow list_step(Part part, const LastStep& step, const Goals& goals, RatedTreeVisitor visit);

  Search& search_;
  Part whole_;
  std::vector<Tree> leaves_;
  bool every_tree_ = false;
};

}  // namespace make24::general
