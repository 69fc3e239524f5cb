#include "verify/extract/prose.hpp"

#include "support/text/ascii.hpp"
#include "verify/extract/claim_rules.hpp"
#include "verify/extract/line_rules.hpp"

namespace make24 {
namespace grammar {
namespace {

class LineReader {
 public:
  explicit LineReader(std::string_view line) : line_(line) { reading.math = line; }

  [[nodiscard]] std::string_view text() const { return line_; }
  LineReading reading;

  void start_math(Span after) {
    reading.math = line_.substr(after.end);
    reading.has_separator = false;
  }
  void lead_in(Span where) {
    ++reading.words;
    start_math(where);
  }
  void colon(Span where) { reading.words > 0 ? start_math(where) : stray(where); }
  void word(Span where) {
    ++reading.words;
    stray(where);
  }
  void stray(Span /*where*/) { reading.math = {}; }
  void separator(Span /*where*/) { reading.has_separator = true; }
  void flourish(Span where) {
    if (!reading.math.empty()) reading.math.remove_suffix(where.end - where.begin);
  }

 private:
  std::string_view line_;
};

// clang-format off
template <typename Rule> struct Read : pegtl::nothing<Rule> {};
template <> struct Read<bullets> : Call<&LineReader::start_math> {};
template <> struct Read<lead_in> : Call<&LineReader::lead_in> {};
template <> struct Read<lead_in_colon> : Call<&LineReader::colon> {};
template <> struct Read<prose_word> : Call<&LineReader::word> {};
template <> struct Read<stray> : Call<&LineReader::stray> {};
template <> struct Read<step_separator> : Call<&LineReader::separator> {};
template <> struct Read<flourish> : Call<&LineReader::flourish> {};
// clang-format on

template <typename Rule>
bool matches(std::string_view text) {
  Input input(text.data(), text.size(), "");
  return pegtl::parse<Rule>(input);
}

}  // namespace
}  // namespace grammar

bool claims_no_solution(std::string_view text) { return grammar::matches<grammar::claim>(text); }

bool holds_denial(std::string_view text) {
  return grammar::matches<grammar::containing<grammar::denial>>(text);
}

bool holds_calculation(std::string_view text) {
  return grammar::matches<grammar::containing<grammar::calculation>>(text);
}

bool holds_symbol(std::string_view text) {
  return grammar::matches<grammar::containing<grammar::symbol>>(text);
}

bool holds_equals_sign(std::string_view text) {
  return grammar::matches<grammar::containing<grammar::equals_sign>>(text);
}

[[gnu::flatten]] LineReading read_line(std::string_view line, Bullets bullets) {
  grammar::LineReader reader(line);
  grammar::Input input(line.data(), line.size(), "");
  if (bullets == Bullets::skip) {
    grammar::pegtl::parse<grammar::list_item, grammar::Read>(input, reader);
  } else {
    grammar::pegtl::parse<grammar::line_body, grammar::Read>(input, reader);
  }
  reader.reading.math = trim(reader.reading.math);
  return reader.reading;
}

std::string_view take_step(std::string_view& math) {
  grammar::Input input(math.data(), math.size(), "");
  grammar::pegtl::parse<grammar::step_text>(input);
  const std::string_view step(math.data(), input.current());
  grammar::pegtl::parse<grammar::step_separator>(input);
  math = {input.current(), input.end()};
  return trim(step);
}

}  // namespace make24
