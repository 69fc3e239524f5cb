#include "repl/terminal/columns.hpp"
#include "repl/terminal/display_width.hpp"
#include "repl/terminal/wrap.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

TEST_CASE("text wraps at spaces, under a hanging indent") {
  CHECK(wrap("", "one two three", {}) == "one two three\n");
  CHECK(wrap("-a", "one two three", {4, 11}) == "-a  one two\n    three\n");
  CHECK(wrap("--all", "one two", {4, 11}) == "--all one\n    two\n");
  CHECK(wrap("--everything", "one", {4, 11}) == "--everything\n    one\n");
  CHECK(wrap("\x1b[1m-a\x1b[0m", "unbreakable a", {4, 8}) ==
        "\x1b[1m-a\x1b[0m  unbreakable\n    a\n");
}

TEST_CASE("Chinese wraps between characters, and keeps its punctuation with them") {
  CHECK(wrap("", "一二三四，五六", {0, 8}) == "一二三\n四，五六\n");
  CHECK(wrap("", "一二三（四）。", {0, 8}) == "一二三\n（四）。\n");
  CHECK(wrap("", "一二三“四”", {0, 7}) == "一二三\n“四”\n");
  CHECK(wrap("", "算出24680点", {0, 8}) == "算出\n24680点\n");
  CHECK(wrap("", "结果 24，对", {0, 8}) == "结果\n24，对\n");
}

TEST_CASE("columns line up by display width") {
  const std::vector<Cells> rows{{"name", "n", "share"}, {"小明", "10", "5%"}, {"Bo"}};
  CHECK(align_columns(rows, "<>") ==
        std::vector<std::string>{"name   n  share", "小明  10     5%", "Bo"});
}

}  // namespace
}  // namespace make24
