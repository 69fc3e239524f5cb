#include "api/wording/json.hpp"
#include "tests/catch.hpp"
#include "verify/judge.hpp"

namespace make24 {
namespace {

TEST_CASE("a judgement as JSON") {
  const auto json = [](std::string_view answer) {
    std::string line;
    JsonObject(line).count("line", 1).judgement(judge(answer, {{1, 3}, 24}, {})).end();
    return line;
  };
  CHECK(
      json("(1)/-3") ==
      R"j({"line":1,"verdict":"wrong_value","correct":false,"answer":"(1)/-3","minimal":"1 / -3",)j"
      R"("value":"-1/3","message":"it makes -1/3, which is 73/3 less than 24",)"
      R"("found_by":"last","cut_off":false})");
  CHECK(json("") == R"({"line":1,"verdict":"no_answer","correct":false,"answer":"","minimal":null,)"
                    R"("value":null,"message":"there is no answer to judge",)"
                    R"("found_by":null,"cut_off":false})");
}

TEST_CASE("JSON escapes a special character at any position") {
  using Escape = std::pair<std::string, std::string>;
  for (const Escape& escape :
       {Escape{"\"", "\\\""}, Escape{"\\", "\\\\"}, Escape{"\n", "\\n"}, Escape{"\x1b", "\\u001b"},
        Escape{"\x7f", "\\u007f"}, Escape{"\xff", "\\ufffd"}, Escape{"\xe2\x80\xa8", "\\u2028"},
        Escape{"×", "×"}}) {
    for (std::size_t before = 0; before < 50; ++before) {
      for (const std::size_t after : {0, 1, 15, 16, 17, 40}) {
        std::string json;
        append_json_string(json, std::string(before, 'a') + escape.first + std::string(after, 'b'));
        REQUIRE(json ==
                '"' + std::string(before, 'a') + escape.second + std::string(after, 'b') + '"');
      }
    }
  }
}

}  // namespace

}  // namespace make24
