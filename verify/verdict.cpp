#include "verify/verdict.hpp"

#include "ast/print.hpp"
#include "support/text/printable.hpp"

namespace make24 {

Verdict verdict_for(const ParseError& error) {
  if (error.is_too_large()) return Verdict::too_large;
  return error.is_forbidden_operator() ? Verdict::forbidden_operator : Verdict::syntax_error;
}

std::optional<std::string> Judgement::minimal() const {
  return tree.empty() ? std::nullopt : std::optional(print(tree));
}

std::string brief(const Rational& value) { return compose(value); }

TextWriter& operator<<(TextWriter& out, const Rational& value) {
  if (!value.terms()) return out << abbreviate(value.to_string(), 60);
  value.write(out);
  return out;
}

}  // namespace make24
