#include "ast/print.hpp"

#include <algorithm>
#include <boost/container/small_vector.hpp>
#include <cstdlib>

#include "ast/print_tree.hpp"

namespace make24 {
namespace {

/// What stands around an operand, as far as its brackets care.
struct Place {
  Precedence binds = Precedence::sum;  ///< an operand that binds more loosely needs brackets
  bool refuses_equal = false;          ///< and here so does one that binds just as tightly
  bool is_operand = true;              ///< false for a whole expression
};

void write_number(TextWriter& out, const Tree& tree, const Node& number) {
  if (number.kind == NodeKind::integer) {
    out << number.integer();
  } else if (number.kind == NodeKind::card) {
    out << tree.card(number).to_string();
  } else {
    out << tree.digits(number);
  }
}

void write_raised(TextWriter& out, std::uint64_t number) {
  constexpr auto kRaised =
      std::to_array<std::string_view>({"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"});
  for (const char digit : std::to_string(number)) out << kRaised[digit - '0'];
}

template <Style Notation>
class InfixPrinter {
 public:
  InfixPrinter(TextWriter& out, const Tree& tree, bool keep_tree)
      : out_(out), tree_(tree), keep_tree_(keep_tree) {}

  void run() {
    descend(tree_.root(), {.is_operand = false});
    while (!pending_.empty()) {
      const Pending next = pending_.back();
      pending_.pop_back();
      switch (next.task) {
        case Task::finish_operation: finish_operation(next.at); break;
        case Task::close_bracket: out_ << (kLatex ? "\\right)" : ")"); break;
        case Task::close_brace: out_ << '}'; break;
      }
    }
  }

 private:
  static constexpr bool kLatex = Notation == Style::latex;

  /// What is left to write once an operand is done. A stack of these stands in for recursion, which
  /// a long chain of terms would overflow.
  // NOLINTNEXTLINE(performance-enum-size): so that `Pending` has no padding, and moves as one word
  enum class Task : std::uint32_t { finish_operation, close_bracket, close_brace };
  struct Pending {
    Task task;
    Tree::Index at = 0;
  };

  static bool is_fraction(const Node& node) { return kLatex && node.is(Operator::divide); }

  /// `sqrt(x)` and `\sqrt{x}` enclose their operand, as `√x` does not.
  static bool is_call(const Node& node) {
    return Notation != Style::unicode && node.is(Operator::square_root);
  }

  static bool needs_brackets(const Node& node, Place place) {
    if (node.is_leaf() || is_call(node)) return false;
    if (is_fraction(node)) return place.binds >= Precedence::power;
    if (Notation == Style::full) return true;
    if (traits(node.op).grouping == Grouping::none && is_binary(node.op)) return place.is_operand;
    return node.precedence() < place.binds ||
           (node.precedence() == place.binds && place.refuses_equal);
  }

  static Place left_of(const OperatorTraits& op) {
    return {op.precedence, op.grouping != Grouping::left};
  }

  [[nodiscard]] Place right_of(const OperatorTraits& op) const {
    // Whatever binds more tightly than a sign still takes one on its right: `2 ^ -3`.
    if (op.grouping == Grouping::right) return {std::min(op.precedence, Precedence::sign)};
    // `a + (b - c)` is `a + b - c`, and likewise for a product.
    return {op.precedence, keep_tree_ || !op.commutative || !is_basic(op.op)};
  }

  /// `-(a * b)` is `-a * b`, so a sign shields a product only where the product would have needed
  /// brackets without it. Before a sum, two minus signs cancel: `a - -(b + c)` is `a - -b + c`.
  [[nodiscard]] Place after_minus(Place place) const {
    if (keep_tree_) return {Precedence::sign};
    if (place.binds == Precedence::sum) return {Precedence::sum, !place.refuses_equal};
    return place.binds > Precedence::product ? Place{Precedence::sign} : place;
  }

  /// Nothing shows where a `√` ends, so it takes only a number or another root without brackets.
  static Place under_root(const Node& operand) {
    const bool is_root = operand.is(Operator::square_root) || operand.is(Operator::cube_root);
    return {is_root ? Precedence::sign : Precedence::atom};
  }

  /// Opens the brackets of a call or a typeset exponent.
  Place enclose() {
    out_ << (kLatex ? '{' : '(');
    pending_.push_back({kLatex ? Task::close_brace : Task::close_bracket});
    return {.is_operand = false};
  }

  void write_symbol(Operator op) {
    for (const char c : symbol_of(op, Notation)) out_ << c;
  }

  void write_spaced(std::string_view symbol) {
    constexpr std::string_view kSpace = " ";
    // A length that the compiler knows needs no call of memcpy.
    if (symbol.size() == 1) {
      out_.write_short(kSpace, std::string_view(symbol.data(), 1), kSpace);
    } else {
      out_.write_short(kSpace, symbol, kSpace);
    }
  }

  /// Writes everything up to the leftmost number under `at`.
  void descend(Tree::Index at, Place place) {
    while (!tree_[at].is_leaf()) {
      const Node& node = tree_[at];
      if (needs_brackets(node, place)) {
        out_ << (kLatex ? "\\left(" : "(");
        pending_.push_back({Task::close_bracket});
        place = {};
      }
      const OperatorTraits& op = traits(node.op);
      if (op.fixity == Fixity::prefix) {
        write_symbol(node.op);
        if (node.op == Operator::negate) {
          place = after_minus(place);
        } else {
          place = is_call(node) ? enclose() : under_root(tree_[Tree::right(at)]);
        }
      } else {
        if (is_fraction(node)) out_ << "\\frac{";
        pending_.push_back({Task::finish_operation, at});
        place = is_fraction(node) ? Place{} : left_of(op);
      }
      at = op.fixity == Fixity::infix ? tree_.left(at) : Tree::right(at);
    }
    if (tree_[at].kind == NodeKind::card) return write_card(tree_.card(tree_[at]), place);
    write_number(out_, tree_, tree_[at]);
  }

  /// `(8/3)` is one card and `8 / 3` is two, in every style.
  [[gnu::noinline]] void write_card(Card card, Place place) {
    const bool in_brackets =
        place.is_operand && (card.is_negative() || !kLatex || place.binds >= Precedence::power);
    const auto numerator = static_cast<std::uint64_t>(std::abs(card.numerator()));
    const auto denominator = static_cast<std::uint64_t>(card.denominator());
    if (in_brackets) out_ << (kLatex ? "\\left(" : "(");
    if (card.is_negative()) write_symbol(Operator::negate);
    if (denominator == 1) {
      out_ << numerator;
    } else if (kLatex) {
      out_ << "\\frac{" << numerator << "}{" << denominator << '}';
    } else {
      out_ << numerator << '/' << denominator;
    }
    if (in_brackets) out_ << (kLatex ? "\\right)" : ")");
  }

  void finish_operation(Tree::Index at) {
    const Node& node = tree_[at];
    if (is_fraction(node)) {
      out_ << "}{";
      pending_.push_back({Task::close_brace});
      descend(Tree::right(at), {});
      return;
    }
    if (!is_binary(node.op)) return write_symbol(node.op);
    if (kLatex && node.op == Operator::power) {
      write_symbol(node.op);
      return descend(Tree::right(at), enclose());
    }
    const Node& right = tree_[Tree::right(at)];
    if (Notation == Style::unicode && node.op == Operator::power && right.kind == NodeKind::integer)
      return write_raised(out_, right.integer());
    write_spaced(symbol_of(node.op, Notation));
    descend(Tree::right(at), right_of(traits(node.op)));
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
    if (node.is_leaf()) {
      append_number(out, tree, node);
    } else {
      out += traits(node.op).token;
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
