#include "repl/reply.hpp"

namespace make24 {

std::string print_values(std::span<const Rational> values) {
  std::string text;
  for (const Rational& value : values) text.append(text.empty() ? "" : " ").append(brief(value));
  return text;
}

}  // namespace make24
