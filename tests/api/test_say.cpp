#include "api/wording/explain.hpp"
#include "api/wording/say.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

using Texts = std::vector<std::string>;

TEST_CASE("a sentence agrees with the length of its list") {
  CHECK(say({Finding::unused, Texts{"3"}}) == "3 is not used");
  CHECK(say({Finding::unused, Texts{"3", "4", "8"}}) == "3, 4 and 8 are not used");
}

TEST_CASE("a value is never read as a sentence or let through to the terminal") {
  CHECK(say({Phrase::at_place, "{1}\x1b", Message(PuzzleError::bad_target, "{0}\n")}) ==
        R"({1}\x1b: the target '{0}\n' is not a number such as 24, -7, 1/3 or 2.5)");
}

}  // namespace

}  // namespace make24
