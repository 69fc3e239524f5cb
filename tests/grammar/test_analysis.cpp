#if __has_include(<tao/pegtl/debug/analyze.hpp>)
#include <tao/pegtl/debug/analyze.hpp>
#else
#include <tao/pegtl/contrib/analyze.hpp>
#endif

#include "grammar/expression_rules.hpp"
#include "grammar/hand_rules.hpp"
#include "tests/catch.hpp"

namespace make24::grammar {

TEST_CASE("no grammar can loop without taking input") {
  CHECK(pegtl::analyze<equation>() == 0);
  CHECK(pegtl::analyze<expression>() == 0);
  CHECK(pegtl::analyze<hand>() == 0);
}

}  // namespace make24::grammar
