#include "ast/print.hpp"

#include <boost/container/small_vector.hpp>

#include "ast/print_tree.hpp"

namespace make24 {
namespace {

/// What stands around an operand, as far as its brackets care.
struct Place {
  Precedence binds = Precedence::sum;  ///< an operand that binds more loosely needs brackets
  bool refuses_equal = false;          ///< and here so does one that binds just as tightly
};

void write_number(TextWriter& out, const Tree& tree, const Node& number) {
  if (number.kind == NodeKind::integer) {
    out << number.number;
  } else {
    out << tree.digits(number);
  }
}

template <Style Notation>
class InfixPrinter {
 public:
  InfixPrinter(TextWriter& out, const Tree& tree, bool keep_tree)
      : out_(out), tree_(tree), keep_tree_(keep_tree) {}

  void run() {
    descend(tree_.root(), {});
    while (!pending_.empty()) {
      const Pending next = pending_.back();
      pending_.pop_back();
      switch (next.task) {
        case Task::finish_operation: finish_operation(next.at); break;
        case Task::close_bracket: out_ << (kLatex ? "\\right)" : ")"); break;
        case Task::close_fraction: out_ << '}'; break;
      }
    }
  }

 private:
  static constexpr bool kLatex = Notation == Style::latex;

  /// What is left to write once an operand is done. A stack of these stands in for recursion, which
  /// a long chain of terms would overflow.
  enum class Task : std::uint32_t { finish_operation, close_bracket, close_fraction };
  struct Pending {
    Task task;
    Tree::Index at = 0;
  };

  static bool is_fraction(const Node& node) { return kLatex && node.is(Operator::divide); }

  static bool needs_brackets(const Node& node, Place place) {
    if (node.is_number() || is_fraction(node)) return false;
    if (Notation == Style::full) return true;
    return node.precedence() < place.binds ||
           (node.precedence() == place.binds && place.refuses_equal);
  }

  /// `-(a * b)` is `-a * b`, so a sign shields a product only where the product would have needed
  /// brackets without it. Before a sum, two minus signs cancel: `a - -(b + c)` is `a - -b + c`.
  [[nodiscard]] Place after_sign(Place place) const {
    if (keep_tree_) return {Precedence::sign};
    return place.binds == Precedence::sum ? Place{Precedence::sum, !place.refuses_equal} : place;
  }

  void write_symbol(Operator op) {
    if (Notation == Style::unicode) {
      out_ << traits(op).unicode;
    } else if (kLatex) {
      out_ << traits(op).latex;
    } else {
      for (const char c : traits(op).plain) out_ << c;
    }
  }

  /// Writes everything up to the leftmost number under `at`.
  void descend(Tree::Index at, Place place) {
    while (!tree_[at].is_number()) {
      const Node& node = tree_[at];
      if (needs_brackets(node, place)) {
        out_ << (kLatex ? "\\left(" : "(");
        pending_.push_back({Task::close_bracket});
      }
      if (node.kind == NodeKind::negation) {
        write_symbol(Operator::subtract);
        place = after_sign(place);
        at = Tree::right(at);
      } else {
        if (is_fraction(node)) out_ << "\\frac{";
        pending_.push_back({Task::finish_operation, at});
        place = is_fraction(node) ? Place{} : Place{node.precedence()};
        at = tree_.left(at);
      }
    }
    write_number(out_, tree_, tree_[at]);
  }

  void finish_operation(Tree::Index at) {
    const Node& node = tree_[at];
    if (is_fraction(node)) {
      out_ << "}{";
      pending_.push_back({Task::close_fraction});
      descend(Tree::right(at), {});
      return;
    }
    out_ << ' ';
    write_symbol(node.op);
    out_ << ' ';
    descend(Tree::right(at), {node.precedence(), keep_tree_ || traits(node.op).inverse});
  }

  TextWriter& out_;
  const Tree& tree_;
  bool keep_tree_;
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

[[gnu::flatten]] void write_minimal(TextWriter& out, const Tree& tree, bool keep_tree) {
  InfixPrinter<Style::plain>(out, tree, keep_tree).run();
}

std::string print(const Tree& tree, PrintOptions options) {
  std::string text;
  TextWriter out(text);
  switch (options.style) {
    case Style::plain: write_minimal(out, tree, options.keep_tree); break;
    case Style::unicode: InfixPrinter<Style::unicode>(out, tree, options.keep_tree).run(); break;
    case Style::latex: InfixPrinter<Style::latex>(out, tree, options.keep_tree).run(); break;
    case Style::full: InfixPrinter<Style::full>(out, tree, options.keep_tree).run(); break;
    case Style::rpn: return print_postfix(tree);
    case Style::tree: return draw_tree(tree, options.ascii);
  }
  out.flush();
  return text;
}

void append_integer(std::string& out, std::uint64_t number) { (TextWriter(out) << number).flush(); }

void append_number(std::string& out, const Tree& tree, const Node& number) {
  TextWriter writer(out);
  write_number(writer, tree, number);
  writer.flush();
}

}  // namespace make24
