#include <tao/pegtl/contrib/analyze.hpp>

#include "grammar/claim_rules.hpp"
#include "grammar/expression_rules.hpp"
#include "grammar/hand_rules.hpp"
#include "grammar/line_rules.hpp"
#include "grammar/markup_rules.hpp"
#include "tests/support/catch.hpp"

namespace make24::grammar {

TEST_CASE("no grammar can loop without taking input") {
  CHECK(pegtl::analyze<equation>() == 0);
  CHECK(pegtl::analyze<expression>() == 0);
  CHECK(pegtl::analyze<hand>() == 0);
  CHECK(pegtl::analyze<claim>() == 0);
  CHECK(pegtl::analyze<list_item>() == 0);
  CHECK(pegtl::analyze<step_text>() == 0);
  CHECK(pegtl::analyze<markup>() == 0);
  CHECK(pegtl::analyze<operand_on_this_line>() == 0);
}

}  // namespace make24::grammar
