// The operand of `rules`, read against the table of options.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "api/request.hpp"

namespace make24 {

struct RuleChange {
  const Option& rule;
  std::string value;
};

/// `use some`, `--use=some`, `keep-order` or `countdown`. Throws InputError.
RuleChange read_rule_change(std::string_view operand, const Request& present);

/// The words that may follow `rules` and then `operand`, which is a rule's name or nothing.
std::vector<std::string_view> rule_words(std::string_view operand = {});

}  // namespace make24
