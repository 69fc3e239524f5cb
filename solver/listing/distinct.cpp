// An expression that uses each variable once has one normal form: sums of signed products and
// products of sums with powers 1 or -1, alternating, each with its members sorted. A sum is fixed
// only up to its sign, as (a - b) * (c - d) is (b - a) * (d - c), so signs are passed up to the
// root.
#include "solver/listing/distinct.hpp"

#include <algorithm>
#include <array>
#include <boost/container/small_vector.hpp>
#include <charconv>
#include <utility>
#include <vector>

#include "ast/hand.hpp"
#include "ast/print.hpp"
#include "eval/evaluate.hpp"
#include "solver/listing/chain.hpp"
#include "solver/sort_few.hpp"

namespace make24 {
namespace {

class NormalForm {
 public:
  explicit NormalForm(const Tree& tree) : tree_(tree), root_(form_of(tree.root())) {}

  /// Equal for a function and its negation.
  [[nodiscard]] std::string unsigned_key() const { return std::string(key_of(root_)); }
  [[nodiscard]] std::string key() && {
    keys_.push_back(sign_mark(root_.sign));
    return {keys_.data() + root_.begin, keys_.size() - root_.begin};
  }

 private:
  /// A subtree as `sign` times the function that a stretch of `keys_` spells. The sign is 0 where
  /// negating the function only swaps equal cards, as in 8 - 8.
  struct Form {
    std::size_t begin;
    std::size_t end;
    int sign;
  };
  using Forms = boost::container::small_vector<Form, 8>;

  static char sign_mark(int sign) {
    if (sign == 0) return '~';
    return sign > 0 ? '+' : '-';
  }

  [[nodiscard]] std::string_view key_of(Form form) const {
    return {keys_.data() + form.begin, form.end - form.begin};
  }

  /// The first byte nearly always decides, and spares a call.
  [[nodiscard]] int compare(Form a, Form b) const {
    const int first = keys_[a.begin] - keys_[b.begin];
    return first != 0 ? first : key_of(a).compare(key_of(b));
  }

  Form form_of(Tree::Index at) {
    const Node& node = tree_[at];
    if (node.is_leaf()) return spell(node);
    if (node.is(Operator::negate)) {
      Form form = form_of(Tree::right(at));
      form.sign = -form.sign;
      return form;
    }
    if (is_extended(node.op)) return enclose(at);

    const bool sum = node.precedence() == Precedence::sum;
    Members members;
    int sign = flatten(tree_, at, node.precedence(), false, members);
    Forms parts;
    for (const Member& member : members) {
      const auto [begin, end, own_sign] = form_of(member.at);
      const int direction = member.inverted ? -1 : 1;
      parts.emplace_back() = {begin, end, sum ? own_sign * direction : direction};
      if (!sum) sign *= own_sign;
    }
    sort(parts);
    return sum ? join(parts, "()", orient(parts)) : join(parts, "[]", sign);
  }

  /// No sign passes through a power, a root or a factorial, and no law rearranges one.
  [[gnu::noinline]] Form enclose(Tree::Index at) {
    const Operator op = tree_[at].op;
    Forms operands;
    if (is_binary(op)) operands.push_back(form_of(tree_.left(at)));
    operands.push_back(form_of(Tree::right(at)));
    const std::size_t begin = keys_.size();
    keys_.push_back('{');
    std::ranges::copy(traits(op).token, std::back_inserter(keys_));
    for (const Form& operand : operands) append(operand);
    keys_.push_back('}');
    return {begin, keys_.size(), 1};
  }

  void append(Form part) {
    const std::size_t at = keys_.size();
    keys_.resize(at + 1 + part.end - part.begin, boost::container::default_init);
    keys_[at] = sign_mark(part.sign);
    std::copy(&keys_[part.begin], &keys_[part.end], &keys_[at + 1]);
  }

  Form spell(const Node& number) {
    const std::size_t begin = keys_.size();
    if (number.kind == NodeKind::integer) {
      std::array<char, 20> digits;
      const char* end =
          std::to_chars(digits.data(), digits.data() + digits.size(), number.integer()).ptr;
      for (const char* digit = digits.data(); digit != end; ++digit) keys_.push_back(*digit);
    } else if (number.kind == NodeKind::decimal && !value_of(tree_, number).is_integer()) {
      // `.4` and `0.4` are written with different cards, but `3.0` is only a way to write 3.
      std::ranges::copy(tree_.digits(number), std::back_inserter(keys_));
    } else {
      std::ranges::copy(value_of(tree_, number).to_string(), std::back_inserter(keys_));
    }
    return {begin, keys_.size(), 1};
  }

  /// Of a sum and its negation, the normal one has more `+` than `-` on the least kind of term for
  /// which the two counts differ. Turns sorted `terms` into that one, and returns the sign taken
  /// out.
  int orient(Forms& terms) const {
    int balance = 0;
    for (std::size_t at = 0; at < terms.size(); ++at) {
      if (balance != 0 && compare(terms[at - 1], terms[at]) != 0) break;
      balance += terms[at].sign;
    }
    if (balance >= 0) return balance > 0 ? 1 : 0;
    for (Form& term : terms) term.sign = -term.sign;
    sort(terms);
    return -1;
  }

  void sort(Forms& parts) const {
    sort_few(parts, [&](const Form& a, const Form& b) {
      const int order = compare(a, b);
      return order != 0 ? order < 0 : a.sign < b.sign;
    });
  }

  Form join(const Forms& parts, std::string_view brackets, int sign) {
    const std::size_t begin = keys_.size();
    keys_.push_back(brackets.front());
    for (const Form& part : parts) append(part);
    keys_.push_back(brackets.back());
    return {begin, keys_.size(), sign};
  }

  const Tree& tree_;
  boost::container::small_vector<char, 256> keys_;  ///< a string for each would cost far more
  Form root_;
};

/// Rewrites a tree without its neutral terms and factors, and keeps their keys.
class NeutralLifter {
 public:
  static std::string key(const Tree& tree) {
    NeutralLifter lifter;
    std::string key = NormalForm(lifter.strip(tree, tree.root())).key();
    sort_few(lifter.lifted_, std::less{});
    for (const std::string& part : lifter.lifted_) key += part;
    return key;
  }

 private:
  /// A member once stripped, and turned so that its value is not negative.
  struct Stripped {
    Tree tree;
    Rational value;
    bool inverted;
    std::string key;
  };

  Tree strip(const Tree& tree, Tree::Index at) {
    const Node& node = tree[at];
    if (node.is_leaf()) return tree.subtree(at);
    if (is_extended(node.op)) {
      Tree right = strip(tree, Tree::right(at));
      if (is_binary(node.op)) return {strip(tree, tree.left(at)), node.op, right};
      right.push_operation(node.op);
      return right;
    }
    const Precedence level =
        node.precedence() == Precedence::product ? Precedence::product : Precedence::sum;
    Members members;
    int sign = flatten(tree, at, level, false, members);

    std::vector<Stripped> parts;
    for (const Member& member : members) {
      Stripped part{strip(tree, member.at), {}, member.inverted, {}};
      part.value = evaluate(part.tree).value.value_or(0);
      if (part.value.sign() < 0) {
        part.tree.push_operation(Operator::negate);
        part.value = -part.value;
        if (level == Precedence::sum) {
          part.inverted = !part.inverted;
        } else {
          sign = -sign;
        }
      }
      part.key = NormalForm(part.tree).unsigned_key();
      parts.push_back(std::move(part));
    }
    sort_few(parts, [](const Stripped& a, const Stripped& b) { return a.key < b.key; });
    lift(parts, level);
    return rebuild(parts, level, sign);
  }

  /// Something always stays: `5 / 5` on its own is a way to make 1, not a spare factor.
  void lift(std::vector<Stripped>& parts, Precedence level) {
    const Rational neutral = level == Precedence::sum ? 0 : 1;
    const std::string mark = level == Precedence::sum ? "|0" : "|1";
    for (std::size_t i = parts.size(); i-- > 0 && parts.size() > 1;) {
      if (parts[i].value != neutral) continue;
      lifted_.push_back(mark + parts[i].key);
      parts.erase(parts.begin() + static_cast<std::ptrdiff_t>(i));
    }
    for (auto first = parts.begin(); first != parts.end() && parts.size() > 2;) {
      const auto second = std::find_if(first, parts.end(), [&](const Stripped& other) {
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

  static Tree rebuild(std::vector<Stripped>& parts, Precedence level, int sign) {
    const bool sum = level == Precedence::sum;
    sort_few(parts, [](const Stripped& a, const Stripped& b) { return !a.inverted && b.inverted; });
    Tree whole = parts.front().tree;
    if (parts.front().inverted && sum) whole.push_operation(Operator::negate);
    // With only divisors left, a lifted 1 stood above them.
    if (parts.front().inverted && !sum && parts.front().value != 1) {
      whole = Tree(Tree(1), Operator::divide, whole);
    }
    for (const Stripped& part : std::span(parts).subspan(1)) {
      const Operator forward = sum ? Operator::add : Operator::multiply;
      const Operator inverse = sum ? Operator::subtract : Operator::divide;
      whole = Tree(std::move(whole), part.inverted ? inverse : forward, part.tree);
    }
    if (sign < 0) whole.push_operation(Operator::negate);
    return whole;
  }

  std::vector<std::string> lifted_;
};

}  // namespace

std::string solution_key(const Tree& tree, Distinct level) {
  assert(tree.count_numbers() <= kLargestHand);
  if (level == Distinct::trees) return print(tree, {.keep_tree = true});
  return level == Distinct::algebraic ? NormalForm(tree).key() : NeutralLifter::key(tree);
}

}  // namespace make24
