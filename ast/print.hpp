// Trees as text.
#pragma once

#include <cstdint>
#include <string>

#include "ast/tree.hpp"
#include "support/text/text_writer.hpp"

namespace make24 {

enum class Style : std::uint8_t { plain, unicode, latex, full, rpn, tree };

struct PrintOptions {
  Style style = Style::plain;
  /// Keep the brackets that the tree needs to read back as itself, not only those that its value
  /// needs.
  bool keep_tree = false;
  /// Draw `Style::tree` without box-drawing characters.
  bool ascii = false;
};

constexpr std::string_view symbol_of(Operator op, Style style) {
  if (style == Style::unicode) return traits(op).unicode;
  return style == Style::latex ? traits(op).latex : traits(op).plain;
}

/// By default, the minimal form. No style ends with a line break.
std::string print(const Tree& tree, PrintOptions options = {});

/// The plain style, as part of a longer text.
void write_minimal(TextWriter& out, const Tree& tree, bool keep_tree = false);

void append_integer(std::string& out, std::uint64_t number);
void append_number(std::string& out, const Tree& tree, const Node& number);

}  // namespace make24
