#include "ast/print.hpp"

#include <array>
#include <boost/container/small_vector.hpp>
#include <charconv>

#include "ast/print_tree.hpp"

namespace make24 {
namespace {

/// What stands around an operand, as far as its brackets care.
struct Place {
  Precedence binds = Precedence::sum;  ///< an operand that binds more loosely needs brackets
  bool refuses_equal = false;          ///< and here so does one that binds just as tightly
};

class InfixPrinter {
 public:
  InfixPrinter(const Tree& tree, PrintOptions options) : tree_(tree), options_(options) {}

  std::string run() && {
    out_.reserve(3 * tree_.nodes().size() + 8);
    descend(tree_.root(), {});
    while (!pending_.empty()) {
      const Pending next = pending_.back();
      pending_.pop_back();
      if (next.text.empty()) {
        finish_operation(next.at);
      } else {
        out_ += next.text;
      }
    }
    return std::move(out_);
  }

 private:
  /// Closing text to write, or else an operation whose left operand is being written. This stack
  /// stands in for recursion, which a long chain of terms would overflow.
  struct Pending {
    std::string_view text;
    Tree::Index at = 0;
  };

  [[nodiscard]] bool latex() const { return options_.style == Style::latex; }
  [[nodiscard]] bool is_fraction(const Node& node) const {
    return latex() && node.is(Operator::divide);
  }

  [[nodiscard]] bool needs_brackets(const Node& node, Place place) const {
    if (node.is_number() || is_fraction(node)) return false;
    if (options_.style == Style::full) return true;
    return node.precedence() < place.binds ||
           (node.precedence() == place.binds && place.refuses_equal);
  }

  /// `-(a * b)` is `-a * b`, so a sign shields a product only where the product would have needed
  /// brackets without it.
  [[nodiscard]] Place after_sign(Place place) const {
    if (options_.keep_tree) return {Precedence::sign};
    return place.binds >= Precedence::product ? place : Place{Precedence::product};
  }

  [[nodiscard]] std::string_view symbol(Operator op) const {
    if (options_.style == Style::unicode) return traits(op).unicode;
    return latex() ? traits(op).latex : traits(op).plain;
  }

  /// Writes everything up to the leftmost number under `at`.
  void descend(Tree::Index at, Place place) {
    while (!tree_[at].is_number()) {
      const Node& node = tree_[at];
      if (needs_brackets(node, place)) {
        out_ += latex() ? "\\left(" : "(";
        pending_.push_back({latex() ? "\\right)" : ")"});
      }
      if (node.kind == NodeKind::negation) {
        out_ += symbol(Operator::subtract);
        place = after_sign(place);
        at = Tree::right(at);
      } else {
        if (is_fraction(node)) out_ += "\\frac{";
        pending_.push_back({.at = at});
        place = is_fraction(node) ? Place{} : Place{node.precedence()};
        at = tree_.left(at);
      }
    }
    append_number(out_, tree_, tree_[at]);
  }

  void finish_operation(Tree::Index at) {
    const Node& node = tree_[at];
    if (is_fraction(node)) {
      out_ += "}{";
      pending_.push_back({"}"});
      descend(Tree::right(at), {});
      return;
    }
    out_ += ' ';
    out_ += symbol(node.op);
    out_ += ' ';
    descend(Tree::right(at), {node.precedence(), options_.keep_tree || traits(node.op).inverse});
  }

  const Tree& tree_;
  PrintOptions options_;
  std::string out_;
  boost::container::small_vector<Pending, 16> pending_;
};

std::string print_postfix(const Tree& tree) {
  std::string out;
  for (const Node& node : tree.nodes()) {
    if (!out.empty()) out += ' ';
    if (node.is_number()) {
      append_number(out, tree, node);
    } else {
      out += node.kind == NodeKind::negation ? "neg" : traits(node.op).plain;
    }
  }
  return out;
}

}  // namespace

std::string print(const Tree& tree, PrintOptions options) {
  if (options.style == Style::rpn) return print_postfix(tree);
  if (options.style == Style::tree) return draw_tree(tree, options.ascii);
  return InfixPrinter(tree, options).run();
}

void append_integer(std::string& out, std::uint64_t number) {
  std::array<char, 20> digits{};
  const char* end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
  out.append(digits.data(), end - digits.data());
}

void append_number(std::string& out, const Tree& tree, const Node& number) {
  if (number.kind == NodeKind::integer) {
    append_integer(out, number.number);
  } else {
    out += tree.digits(number);
  }
}

}  // namespace make24
