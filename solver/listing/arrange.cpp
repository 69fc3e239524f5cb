#include "solver/listing/arrange.hpp"

#include <algorithm>
#include <optional>
#include <vector>

#include "eval/evaluate.hpp"
#include "solver/listing/chain.hpp"
#include "solver/listing/regroup.hpp"
#include "solver/sort_few.hpp"

namespace make24 {
namespace {

/// A member of a chain that has been arranged itself, or two such in brackets.
struct Link {
  Tree tree;
  Rational value;
  std::uint32_t cost = 0;
  bool inverted = false;
  std::uint64_t members = 0;  ///< a bit for each
};

/// Tries the orders of one sum or product, the cheapest next step first. That sees every order of a
/// short chain, and a good one of a long chain.
class ChainOrderer {
 public:
  ChainOrderer(std::vector<Link> members, Precedence level, const Rules& rules,
               const MentalCost& cost)
      : links_(std::move(members)),
        count_(links_.size()),
        join_(level == Precedence::sum ? Operator::add : Operator::multiply),
        inverse_(level == Precedence::sum ? Operator::subtract : Operator::divide),
        rules_(rules),
        cost_(cost) {
    // Of equally cheap orders the first stays, and people put the larger number first.
    sort_few(links_, [](const Link& a, const Link& b) { return a.value > b.value; });
    for (std::size_t at = 0; at < count_; ++at) {
      links_[at].members = std::uint64_t{1} << at;
      all_ |= links_[at].members;
    }
    if (count_ > 2 && count_ <= kLongestWithPairs) add_pairs();
  }

  /// Nothing if no order that was tried obeys the rules.
  std::optional<Link> run() {
    for (std::size_t at = 0; at < count_; ++at) {
      if (!links_[at].inverted && !repeats(at, 0))
        extend({at, links_[at].value, links_[at].cost}, 0);
    }
    if (best_path_.empty()) return std::nullopt;
    Tree tree = links_[best_path_.front()].tree;
    for (std::size_t step = 1; step < best_path_.size(); ++step) {
      const Link& link = links_[best_path_[step]];
      tree = Tree(std::move(tree), operator_of(link), link.tree);
    }
    return Link{std::move(tree), best_.value, best_.cost};
  }

 private:
  static constexpr std::size_t kLongestWithPairs = 5;
  static constexpr std::size_t kMostTries = 400;
  static constexpr std::uint32_t kBracketCost = 8;

  /// The chain so far, up to and with one link.
  struct Prefix {
    std::size_t link = 0;
    Rational value;
    std::uint32_t cost = UINT32_MAX;
  };

  [[nodiscard]] Operator operator_of(const Link& link) const {
    return link.inverted ? inverse_ : join_;
  }

  /// Nothing if the rules forbid the step.
  [[nodiscard]] std::optional<Prefix> follow(const Prefix& prefix, Operator op,
                                             std::size_t at) const {
    if (!rules_.operators.contains(op)) return std::nullopt;
    const Link& link = links_[at];
    const Outcome result = apply(op, prefix.value, link.value);
    if (!result || !allows(rules_.steps(), *result)) return std::nullopt;
    return Prefix{at, *result,
                  prefix.cost + link.cost + cost_.of_step(prefix.value, op, link.value, *result)};
  }

  /// `12 / (10 / 5)` spares a fraction or a large product. Only an inverse step needs brackets.
  void add_pairs() {
    for (std::size_t a = 0; a < count_; ++a) {
      for (std::size_t b = 0; b < count_ && links_[a].inverted; ++b) {
        if (links_[b].inverted && b <= a) continue;
        const Operator op = links_[b].inverted ? join_ : inverse_;
        const auto pair = follow({a, links_[a].value, links_[a].cost + kBracketCost}, op, b);
        if (!pair) continue;
        links_.push_back({Tree(links_[a].tree, op, links_[b].tree), pair->value, pair->cost, true,
                          links_[a].members | links_[b].members});
      }
    }
  }

  /// Whether an earlier free member would do just the same.
  [[nodiscard]] bool repeats(std::size_t at, std::uint64_t used) const {
    if (at == 0 || at >= count_) return false;
    const Link& earlier = links_[at - 1];
    return (earlier.members & used) == 0 && earlier.inverted == links_[at].inverted &&
           earlier.value == links_[at].value;
  }

  void extend(const Prefix& prefix, std::uint64_t used) {
    if (prefix.cost >= best_.cost || ++tries_ > kMostTries) return;
    used |= links_[prefix.link].members;
    path_.push_back(prefix.link);
    if (used == all_) {
      best_ = prefix;
      best_path_ = path_;
    }
    boost::container::small_vector<Prefix, 8> longer;
    for (std::size_t at = 0; at < links_.size(); ++at) {
      if ((links_[at].members & used) != 0 || repeats(at, used)) continue;
      if (auto next = follow(prefix, operator_of(links_[at]), at))
        longer.push_back(std::move(*next));
    }
    sort_few(longer, [](const Prefix& a, const Prefix& b) { return a.cost < b.cost; });
    for (const Prefix& next : longer) extend(next, used);
    path_.pop_back();
  }

  std::vector<Link> links_;  ///< the members, and after them the pairs
  std::size_t count_;        ///< of members
  std::uint64_t all_ = 0;
  Operator join_;
  Operator inverse_;
  const Rules& rules_;
  const MentalCost& cost_;
  std::size_t tries_ = 0;
  std::vector<std::size_t> path_;
  std::vector<std::size_t> best_path_;
  Prefix best_;
};

std::optional<Link> arrange_subtree(const Tree& tree, Tree::Index at, const Rules& rules,
                                    const MentalCost& cost);

/// For an operation that is no link of a chain, and so stays where it is.
std::optional<Link> arrange_operands(const Tree& tree, Tree::Index at, const Rules& rules,
                                     const MentalCost& cost) {
  const Operator op = tree[at].op;
  std::optional<Link> link = arrange_subtree(tree, Tree::right(at), rules, cost);
  if (!link) return std::nullopt;
  if (!is_binary(op)) {
    link->tree.push_operation(op);
    link->value = *apply(op, link->value);
    return link;
  }
  const std::optional<Link> left = arrange_subtree(tree, tree.left(at), rules, cost);
  if (!left) return std::nullopt;
  return Link{Tree(left->tree, op, link->tree), *apply(op, left->value, link->value),
              left->cost + link->cost};
}

std::optional<Link> arrange_subtree(const Tree& tree, Tree::Index at, const Rules& rules,
                                    const MentalCost& cost) {
  const Node& node = tree[at];
  if (node.is_leaf()) return Link{tree.subtree(at), value_of(tree, node)};
  if (!is_basic(node.op)) return arrange_operands(tree, at, rules, cost);
  Members members;
  flatten<MinusSigns::keep>(tree, at, node.precedence(), false, members);
  std::vector<Link> links;
  links.reserve(members.size());
  for (const Member& member : members) {
    std::optional<Link> link = arrange_subtree(tree, member.at, rules, cost);
    if (!link) return std::nullopt;
    link->inverted = member.inverted;
    links.push_back(std::move(*link));
  }
  return ChainOrderer(std::move(links), node.precedence(), rules, cost).run();
}

}  // namespace

Arrangement arrange(const Tree& solution, const Rules& rules, const MentalCost& cost) {
  assert(solution.count_numbers() <= kLargestHand);
  if (!rules.keep_order) {
    if (std::optional<Link> best = arrange_subtree(solution, solution.root(), rules, cost)) {
      const std::uint32_t spent = cost.of_solution(best->tree);
      return {std::move(best->tree), spent};
    }
  }
  Tree as_found = regroup(solution, rules);
  const std::uint32_t spent = cost.of_solution(as_found);
  return {std::move(as_found), spent};
}

}  // namespace make24
