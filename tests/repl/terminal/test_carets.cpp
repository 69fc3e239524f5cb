#include "repl/terminal/carets.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

TEST_CASE("carets count display width") {
  CHECK(draw_carets("８÷x", {5, 6}) == "  ８÷x\n     ^\n");
  CHECK(draw_carets("one\n1 + 22\nthree", {8, 10}) == "  1 + 22\n      ^^\n");
}

}  // namespace

}  // namespace make24
