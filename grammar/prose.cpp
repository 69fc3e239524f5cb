#include "grammar/prose.hpp"

#include "grammar/claim_rules.hpp"

namespace make24 {

bool claims_no_solution(std::string_view text) {
  grammar::Input input(text.data(), text.size(), "");
  return grammar::pegtl::parse<grammar::claim>(input);
}

}  // namespace make24
