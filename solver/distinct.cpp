// An expression that uses each variable once has one normal form: sums of signed products and
// products of sums with powers 1 or -1, alternating, each with its members sorted. A sum is fixed
// only up to its sign, as (a - b) * (c - d) is (b - a) * (d - c), so signs are passed up to the
// root.
#include "solver/distinct.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <tuple>
#include <vector>

#include "ast/print.hpp"
#include "eval/evaluate.hpp"

namespace make24 {
namespace {

/// A subtree as `sign` times the function that `key` spells. The sign is 0 where negating the
/// function only swaps equal cards, as in 8 - 8.
struct Form {
  std::string key;
  int sign = 1;
};

/// A term or a factor: a subtree, and whether it is subtracted or divided by.
struct Member {
  Tree::Index at;
  bool inverted;
};
using Members = boost::container::small_vector<Member, 8>;
using Forms = boost::container::small_vector<Form, 6>;

char sign_mark(int sign) {
  if (sign == 0) return '~';
  return sign > 0 ? '+' : '-';
}

std::string join(const Forms& forms, char open, char close) {
  boost::container::small_vector<const Form*, 8> sorted;
  for (const Form& form : forms) sorted.push_back(&form);
  std::ranges::sort(sorted, {}, [](const Form* form) { return std::tie(form->key, form->sign); });
  std::string key(1, open);
  for (const Form* form : sorted) {
    key += sign_mark(form->sign);
    key += form->key;
  }
  key += close;
  return key;
}

/// Of a sum and its negation, the normal one has more `+` than `-` on the least kind of term for
/// which the two counts differ.
Form join_terms(Forms& terms) {
  const Form* leader = nullptr;
  int orientation = 0;
  for (const Form& term : terms) {
    if (leader != nullptr && leader->key <= term.key) continue;
    int balance = 0;
    for (const Form& other : terms) balance += other.key == term.key ? other.sign : 0;
    if (balance == 0) continue;
    leader = &term;
    orientation = balance > 0 ? 1 : -1;
  }
  if (orientation < 0) {
    for (Form& term : terms) term.sign = -term.sign;
  }
  return {join(terms, '(', ')'), orientation};
}

/// Collects the members of the sum or product at `at`, through brackets and minus signs. Returns
/// the sign that a product's minus signs amount to.
int flatten(const Tree& tree, Tree::Index at, Precedence level, bool inverted, Members& members) {
  const Node& node = tree[at];
  if (node.kind == NodeKind::negation) {
    if (level == Precedence::sum) return flatten(tree, Tree::right(at), level, !inverted, members);
    return -flatten(tree, Tree::right(at), level, inverted, members);
  }
  if (node.precedence() != level) {
    members.push_back({at, inverted});
    return 1;
  }
  const int left = flatten(tree, tree.left(at), level, inverted, members);
  return left * flatten(tree, Tree::right(at), level, inverted != traits(node.op).inverse, members);
}

Form normal_form(const Tree& tree, Tree::Index at) {
  const Node& node = tree[at];
  Form form;
  if (node.kind == NodeKind::integer) {
    append_integer(form.key, node.number);
    return form;
  }
  if (node.kind == NodeKind::decimal) return {value_of(tree, node).to_string()};
  if (node.kind == NodeKind::negation) {
    form = normal_form(tree, Tree::right(at));
    form.sign = -form.sign;
    return form;
  }

  Members members;
  form.sign = flatten(tree, at, node.precedence(), false, members);
  Forms forms;
  for (const Member& member : members) {
    Form& part = forms.emplace_back(normal_form(tree, member.at));
    const int direction = member.inverted ? -1 : 1;
    if (node.precedence() == Precedence::sum) {
      part.sign *= direction;
    } else {
      form.sign *= std::exchange(part.sign, direction);
    }
  }
  if (node.precedence() == Precedence::sum) return join_terms(forms);
  form.key = join(forms, '[', ']');
  return form;
}

std::string algebraic_key(const Tree& tree) {
  Form form = normal_form(tree, tree.root());
  return std::move(form.key += sign_mark(form.sign));
}

/// Rewrites a tree without its neutral terms and factors, and keeps their keys.
class NeutralLifter {
 public:
  static std::string key(const Tree& tree) {
    NeutralLifter lifter;
    std::string key = algebraic_key(lifter.strip(tree, tree.root()));
    std::ranges::sort(lifter.lifted_);
    for (const std::string& part : lifter.lifted_) key += part;
    return key;
  }

 private:
  /// A member once stripped, and turned so that its value is not negative.
  struct Part {
    Tree tree;
    Rational value;
    bool inverted;
    std::string key;
  };

  Tree strip(const Tree& tree, Tree::Index at) {
    const Node& node = tree[at];
    if (node.is_number()) return tree.subtree(at);
    const Precedence level =
        node.precedence() == Precedence::product ? Precedence::product : Precedence::sum;
    Members members;
    int sign = flatten(tree, at, level, false, members);

    std::vector<Part> parts;
    for (const Member& member : members) {
      Part part{strip(tree, member.at), {}, member.inverted, {}};
      part.value = evaluate(part.tree).value.value_or(0);
      if (part.value.sign() < 0) {
        part.tree.push_negation();
        part.value = -part.value;
        if (level == Precedence::sum) {
          part.inverted = !part.inverted;
        } else {
          sign = -sign;
        }
      }
      part.key = normal_form(part.tree, part.tree.root()).key;
      parts.push_back(std::move(part));
    }
    std::ranges::sort(parts, {}, &Part::key);
    lift(parts, level);
    return rebuild(parts, level, sign);
  }

  /// Something always stays: `5 / 5` on its own is a way to make 1, not a spare factor.
  void lift(std::vector<Part>& parts, Precedence level) {
    const Rational neutral = level == Precedence::sum ? 0 : 1;
    const std::string mark = level == Precedence::sum ? "|0" : "|1";
    for (std::size_t i = parts.size(); i-- > 0 && parts.size() > 1;) {
      if (parts[i].value != neutral) continue;
      lifted_.push_back(mark + parts[i].key);
      parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(i));
    }
    for (auto first = parts.begin(); first != parts.end() && parts.size() > 2;) {
      const auto second = std::find_if(first, parts.end(), [&](const Part& other) {
        return other.value == first->value && other.inverted != first->inverted;
      });
      if (second == parts.end()) {
        ++first;
        continue;
      }
      lifted_.push_back(mark + first->key + ',' + second->key);
      parts.erase(second);
      parts.erase(first);
      first = parts.begin();
    }
  }

  static Tree rebuild(std::vector<Part>& parts, Precedence level, int sign) {
    const bool sum = level == Precedence::sum;
    std::ranges::stable_sort(parts, {}, &Part::inverted);
    Tree whole = parts.front().tree;
    if (parts.front().inverted && sum) whole.push_negation();
    // With only divisors left, a lifted 1 stood above them.
    if (parts.front().inverted && !sum && parts.front().value != 1) {
      whole = Tree(Tree(1), Operator::divide, whole);
    }
    for (const Part& part : std::span(parts).subspan(1)) {
      const Operator forward = sum ? Operator::add : Operator::multiply;
      const Operator inverse = sum ? Operator::subtract : Operator::divide;
      whole = Tree(std::move(whole), part.inverted ? inverse : forward, part.tree);
    }
    if (sign < 0) whole.push_negation();
    return whole;
  }

  std::vector<std::string> lifted_;
};

}  // namespace

std::string solution_key(const Tree& tree, Distinct level) {
  if (level == Distinct::trees) return print(tree, {.keep_tree = true});
  return level == Distinct::algebraic ? algebraic_key(tree) : NeutralLifter::key(tree);
}

}  // namespace make24
