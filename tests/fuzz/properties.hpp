// What the fuzz targets assert besides the sanitizers' silence.
#pragma once

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "api/wording/explain.hpp"
#include "api/wording/say.hpp"
#include "ast/print.hpp"
#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"
#include "support/text/printable.hpp"
#include "verify/judgement.hpp"

namespace make24::fuzz {

/// Each target defines this.
void try_text(std::string_view text);

inline void require(bool holds, const char* property) {
  if (holds) return;
  std::fprintf(stderr, "broken property: %s\n", property);
  std::abort();
}

inline bool lies_in(Span span, std::string_view text) {
  return span.begin <= span.end && span.end <= text.size();
}

inline void require_reads_back(const Tree& tree, const std::optional<Rational>& value,
                               Style style) {
  const Parsed<Tree> again = parse_expression(print(tree, {style}));
  // A style may add levels of brackets, or a 0 before a point.
  if (again.error && again.error->is_too_large()) return;
  require(!again.error, "what is printed parses");
  require(evaluate(again.value).value == value, "what is printed has the same value");
}

inline void require_well_formed(const Judgement& judgement) {
  require(!say(explain(judgement)).empty(), "a verdict has a message");
  require(printable(say(explain(judgement))) == say(explain(judgement)),
          "a message is safe for a terminal");
  if (judgement.place) {
    require(lies_in(*judgement.place, judgement.answer), "a place lies in the answer");
  }
  if (!judgement.tree.empty()) require_reads_back(judgement.tree, judgement.value, Style::plain);
}

}  // namespace make24::fuzz

// NOLINTNEXTLINE(misc-definitions-in-headers): each target is one file
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  make24::fuzz::try_text({reinterpret_cast<const char*>(data), size});
  return 0;
}
