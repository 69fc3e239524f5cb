// Any text gives a tree or a located error, and a tree reads back from every infix style.
#include "api/wording/say.hpp"
#include "eval/rules/game.hpp"
#include "tests/fuzz/properties.hpp"

namespace make24::fuzz {
namespace {

void try_dialect(std::string_view text, const Dialect& dialect) {
  const Parsed<Equation> parsed = parse_equation(text, dialect);
  if (parsed.error) {
    require(lies_in(parsed.error->span, text), "an error lies in the text");
    require(!say(describe(*parsed.error, text)).empty(), "an error has a message");
    require(parse_expression(text, dialect).error.has_value(), "an expression is an equation");
    return;
  }
  for (const Side& side : parsed.value) {
    const std::optional<Rational> value = evaluate(side.tree).value;
    for (const Style style : {Style::plain, Style::unicode, Style::latex, Style::full}) {
      require_reads_back(side.tree, value, style);
    }
    const Parsed<Tree> kept = parse_expression(print(side.tree, {.keep_tree = true}), dialect);
    require(kept.error ? kept.error->is_too_large() : kept.value == side.tree,
            "keep_tree reads back as the same tree");
  }
}

}  // namespace

void try_text(std::string_view text) {
  try_dialect(text, {});
  try_dialect(text, Game::year().rules.dialect());
}

}  // namespace make24::fuzz
