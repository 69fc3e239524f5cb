#include "support/text/byte_block.hpp"
#include "support/text/printable.hpp"
#include "support/text/text_writer.hpp"
#include "support/text/utf8.hpp"
#include "support/text/words.hpp"
#include "tests/catch.hpp"

namespace make24 {
namespace {

TEST_CASE("a writer keeps pieces of every length in order") {
  std::string written = "start";
  std::string expected = written;
  TextWriter out(written);
  for (std::uint64_t length = 0; length < 300; ++length) {
    const std::string piece(length, 'a');
    out << piece << length << ' ' << UINT64_MAX;
    expected += piece + std::to_string(length) + " 18446744073709551615";
  }
  out.flush();
  CHECK(written == expected);
}

TEST_CASE("whatever could steer a terminal is escaped") {
  CHECK(printable("a\x1b[0m\n\xff") == R"(a\x1b[0m\n\xff)");
  CHECK(printable("\u200e\u200f\u061c×") == R"(\u200e\u200f\u061c×)");
}

TEST_CASE("damaged UTF-8 is taken a byte at a time") {
  CHECK(first_code_point("÷x").value == U'÷');
  CHECK(column_of("８÷x", {5, 6}) == 3);
  // Cut off, too long, a surrogate, and past the last character.
  for (const char* damaged : {"\xe4\xb8", "\xc0\xaf", "\xed\xa0\x80", "\xf4\x90\x80\x80"}) {
    CHECK_FALSE(first_code_point(damaged).valid);
    CHECK(first_code_point(damaged).length == 1);
  }
}

TEST_CASE("a list keeps its empty items") {
  CHECK(split_at_commas(" a, b,,") == std::vector<std::string_view>{"a", "b", "", ""});
}

TEST_CASE("a byte is found at every place in and after a block of each width") {
  for (const std::size_t size : {0, 1, 15, 16, 17, 33, 48, 255, 256, 257, 300}) {
    CHECK(first_beyond_ascii(std::string(size, '\x7F')) == size);
    for (std::size_t at = 0; at < size; ++at) {
      std::string text(size, ' ');
      text[at] = text.back() = '\x80';
      CHECK(first_beyond_ascii(text) == at);
      for (const char stop : {'\x1F', '"'}) {
        text.front() = '\xFF';
        text[at] = stop;
        const auto is_stop = [](auto byte) { return (byte < ' ') | (byte == '"'); };
        CHECK(with_widest_block(
                  size, [&]<typename Block> { return find_byte<Block>(text, 0, is_stop); }) == at);
      }
    }
  }
}

}  // namespace

}  // namespace make24
