#include "ast/print_tree.hpp"

#include <vector>

#include "ast/print.hpp"

namespace make24 {
namespace {

/// Deeper levels are counted, not indented, or a long chain would take quadratic space.
constexpr std::size_t kLevelsDrawn = 32;

struct Strokes {
  std::string_view branch, last_branch, trunk;
};
constexpr Strokes kBoxStrokes{"├── ", "└── ", "│   "};
constexpr Strokes kAsciiStrokes{"|-- ", "`-- ", "|   "};

/// `is_last` tells, for each level down to the node, whether it is its operator's last operand.
void indent(std::string& out, const std::vector<bool>& is_last, const Strokes& strokes) {
  const std::size_t depth = is_last.size();
  const std::size_t first = depth > kLevelsDrawn ? depth - kLevelsDrawn : 0;
  if (first > 0) out += "[+" + std::to_string(first) + "] ";
  for (std::size_t level = first; level + 1 < depth; ++level) {
    out += is_last[level] ? "    " : strokes.trunk;
  }
  out += is_last.back() ? strokes.last_branch : strokes.branch;
}

}  // namespace

std::string draw_tree(const Tree& tree, bool ascii) {
  struct Line {
    Tree::Index at;
    std::size_t depth;
    bool is_last;
  };
  std::string out;
  std::vector<bool> is_last;
  std::vector<Line> pending{{tree.root(), 0, true}};
  while (!pending.empty()) {
    const Line line = pending.back();
    pending.pop_back();
    if (line.depth > 0) {
      is_last.resize(line.depth);
      is_last.back() = line.is_last;
      out += '\n';
      indent(out, is_last, ascii ? kAsciiStrokes : kBoxStrokes);
    }
    const Node& node = tree[line.at];
    if (node.is_leaf()) {
      append_number(out, tree, node);
      continue;
    }
    pending.push_back({Tree::right(line.at), line.depth + 1, true});
    if (is_binary(node.op)) pending.push_back({tree.left(line.at), line.depth + 1, false});
    out += traits(node.op).token;
  }
  return out;
}

}  // namespace make24
