#include "eval/rules/rules.hpp"

namespace make24 {

static_assert(std::ranges::all_of(kOperators,
                                  [](const OperatorTraits& each) {
                                    return each.extra < static_cast<Extra>(kExtraNames.size());
                                  }),
              "an Extra has no name in kExtraNames");

std::string OperatorSet::to_string() const {
  std::string text;
  for (const OperatorTraits& each : kOperators) {
    if (contains(each.op)) text += each.plain;
  }
  return text;
}

std::string Extras::to_string() const {
  std::string text;
  for (std::size_t each = 0; each < kExtraNames.size(); ++each) {
    if (contains(static_cast<Extra>(each)))
      text.append(text.empty() ? "" : ",").append(kExtraNames[each]);
  }
  return text;
}

}  // namespace make24
