#include "rules/rules.hpp"

namespace make24 {

std::string OperatorSet::to_string() const {
  std::string text;
  for (const OperatorTraits& each : kOperators) {
    if (contains(each.op)) text += each.plain;
  }
  return text;
}

}  // namespace make24
