#include "verify/extract/lexer.hpp"

#include <algorithm>

#include "support/text/utf8.hpp"
#include "verify/extract/landmarks.hpp"
#include "verify/extract/lexer_rules.hpp"
#include "verify/extract/marks.hpp"

namespace make24::prose {
namespace {

template <typename Rule>
std::size_t length_of_match(Text text) {
  grammar::Input input(text.data(), text.size(), "");
  return grammar::pegtl::parse<Rule>(input) ? input.current() - text.data() : 0;
}

bool is_ideograph(char32_t c) { return c >= 0x3040 && c <= 0xD7AF; }
/// The letters of alphabets other than ASCII's. A `π` may change a value.
bool is_foreign_letter(char32_t c) {
  return c >= 0xC0 && c < 0x2000 && c != U'×' && c != U'÷' && c != U'π';
}
bool is_decoration(char32_t c) {
  return (c >= 0x2500 && c <= 0x27BF) || (c >= 0x2B00 && c <= 0x2BFF) || c >= 0x1F000 ||
         (c >= 0x3000 && c < 0x3040) || c == U'～';
}

/// Digits before a sign or the end of a line, which need no search for a point or a fraction.
std::size_t length_of_plain_number(Text text) {
  std::size_t length = 0;
  while (length < text.size() && is_digit(text[length])) ++length;
  const std::size_t next = text.substr(length).starts_with(' ') ? length + 1 : length;
  return next < text.size() && is_one_of(text.substr(next, 1), "+-*/=)\n") ? length : 0;
}

class Lexer {
 public:
  Lexer(Text text, Span part, const Dialect& dialect)
      : passage_{text, dialect}, rest_(part.in(text)) {
    passage_.tokens.reserve(std::min<std::size_t>(rest_.size() / 2 + 4, 1024));
  }

  Passage run() && {
    while (!rest_.empty()) {
      const char c = rest_.front();
      if (c == '\n') {
        take(1, Kind::line_break);
      } else if (is_space(c)) {
        rest_.remove_prefix(1);
      } else if (is_letter(c)) {
        word();
      } else if (!number() && !plain_sign(c) && !brace(c) && !markup() && !punctuation() &&
                 !arithmetic()) {
        other();
      }
    }
    // A box that never closes marks nothing.
    if (box_ != 0) {
      for (Token& token : passage_.tokens) token.box = token.box == box_ ? 0 : token.box;
    }
    return std::move(passage_);
  }

 private:
  enum class Brace : std::uint8_t { bracket, wrapper, box };

  [[nodiscard]] std::size_t place() const { return rest_.data() - passage_.text.data(); }

  Token& take(std::size_t length, Kind kind, std::uint16_t value = 0) {
    Token& token = passage_.tokens.emplace_back();
    token = {span_between(place(), place() + length), kind, value};
    if (size_command_.end == token.span.begin && token.is(Kind::open, Kind::close)) {
      token.span.begin = size_command_.begin;
    }
    token.box = box_;
    token.quoted = quote_end_ == place();
    rest_.remove_prefix(length);
    return token;
  }

  template <typename Rule>
  bool take(Kind kind, std::uint16_t value = 0) {
    const std::size_t length = length_of_match<Rule>(rest_);
    if (length > 0) take(length, kind, value);
    return length > 0;
  }

  template <typename Rule>
  bool drop() {
    const std::size_t length = length_of_match<Rule>(rest_);
    rest_.remove_prefix(length);
    return length > 0;
  }

  Token& last() { return passage_.tokens.back(); }

  bool number() {
    const auto first = static_cast<unsigned char>(rest_.front());
    if (!is_digit(rest_.front()) && first != '.' && first < 0x80) return false;
    if (const std::size_t length = length_of_plain_number(rest_)) {
      take(length, Kind::number);
      return true;
    }
    const bool after_word = place() > 0 && is_letter(passage_.text[place() - 1]);
    if (rest_.front() == '.' && after_word && passage_.text[place() - 1] != 'x') return false;
    return take<grammar::unambiguous_numeral>(Kind::number);
  }

  /// The commonest signs, which need no search through the rest.
  bool plain_sign(char c) {
    const bool alone = rest_.size() == 1 || rest_[1] == ' ' || is_digit(rest_[1]);
    if (c == '(') {
      if (!take<grammar::step_note>(Kind::note)) take(1, Kind::open, c);
    } else if (c == ')' || c == ',') {
      take(1, c == ')' ? Kind::close : Kind::comma, c);
    } else if (c == '*') {
      take(std::min(rest_.find_first_not_of('*'), rest_.size()), Kind::stars);
    } else if (alone && is_one_of({&c, 1}, "+-/=")) {
      take(1, c == '=' ? Kind::equals : Kind::infix, c);
    } else {
      return take<grammar::wide<U'×'>>(Kind::infix, '*');
    }
    return true;
  }

  bool brace(char c) {
    if (const std::size_t length = c == '\\' ? box_opening_at(rest_, 0) : 0) {
      rest_.remove_prefix(length);
      braces_.push_back(Brace::box);
      open_box();
    } else if (c == '\\' && drop<grammar::font_open>()) {
      braces_.push_back(Brace::wrapper);
    } else if (rest_.starts_with(kBoxOpenToken)) {
      rest_.remove_prefix(kBoxOpenToken.size());
      open_box();
    } else if (rest_.starts_with(kBoxCloseToken)) {
      close_box(kBoxCloseToken.size());
    } else if (c == '{') {
      braces_.push_back(Brace::bracket);
      take(1, Kind::open, '{');
    } else if (c == '}' && !braces_.empty()) {
      const Brace kind = braces_.back();
      braces_.pop_back();
      if (kind == Brace::bracket) take(1, Kind::close, '}');
      if (kind == Brace::wrapper) rest_.remove_prefix(1);
      if (kind == Brace::box) close_box(1);
    } else {
      return false;
    }
    return true;
  }

  /// Two boxes side by side are two answers.
  void open_box() {
    if (!passage_.tokens.empty() && last().box != 0 && last().box != box_) take(0, Kind::stop);
    box_ = ++boxes_;
  }
  /// An empty box leaves an empty token, so that it still counts as the last answer.
  void close_box(std::size_t length) {
    if (box_ != 0 && (passage_.tokens.empty() || last().box != box_)) take(0, Kind::word);
    rest_.remove_prefix(length);
    box_ = 0;
  }

  bool markup() {
    if (drop<grammar::quotation_mark>()) {
      quote_end_ = place();
      return true;
    }
    if (rest_.starts_with("~~")) {
      const std::size_t end = rest_.find("~~", 2);
      take(end == kNowhere ? 2 : end + 2, Kind::pause);
      return true;
    }
    for (const auto& [escape, sign] :
         {std::pair<Text, char>{"\\u00d7", '*'}, {"\\u00f7", '/'}, {"\\u2212", '-'}}) {
      if (!stands_at(rest_, 0, escape)) continue;
      take(escape.size(), Kind::infix, sign).respelt = true;
      return true;
    }
    if (const std::size_t begin = place(); drop<grammar::bracket_size>()) {
      size_command_ = span_between(begin, place());
      return true;
    }
    return drop<grammar::wrapper>() || take<grammar::written_break>(Kind::line_break);
  }

  /// The dashes of `---4` and `4 * --- 6` are no rule across the page. Those of `see --- 4` are a
  /// pause.
  bool are_minus_signs() {
    if (!rest_.starts_with("---")) return false;
    // The first dash of a run settles it for all, which keeps the whole linear.
    if (place() < run_.end) return run_.are_signs;
    const bool after_word =
        !passage_.tokens.empty() && last().is(Kind::word) && !last().has(role::copula);
    const std::size_t end =
        std::min(rest_.find_first_not_of(after_word ? "-+" : "-+ "), rest_.size());
    run_ = {place() + end, length_of_match<grammar::operand_start>(rest_.substr(end)) > 0};
    return run_.are_signs;
  }

  bool punctuation() {
    using namespace grammar;
    // `4!=24` has a factorial, and so has `(1+3)!=24` in a game that has them.
    const char before = place() > 0 ? passage_.text[place() - 1] : ' ';
    const bool after_operand =
        is_digit(before) || (passage_.dialect.factorials && is_one_of({&before, 1}, ")]}!"));
    if (!(after_operand && rest_.front() == '!') && take<not_equals>(Kind::word)) {
      last().roles = role::negation;
      return true;
    }
    if (take<arrow>(Kind::arrow) || (!are_minus_signs() && take<horizontal_rule>(Kind::stop)))
      return true;
    if (take<double_equals>(Kind::equals, '=')) return last().respelt = true;
    return take<emoticon>(Kind::pause) || take<comma_sign>(Kind::comma) ||
           take<colon_sign>(Kind::colon, '/') || take<semicolon_sign>(Kind::semicolon) ||
           take<question_mark>(Kind::question) || take<stop_sign>(Kind::stop) ||
           take<list_sign>(Kind::bullet) || take<end_of_proof>(Kind::pause);
  }

  bool operator_sign() {
    using namespace grammar;
    return take<other_infix>(Kind::infix, '^') || take<plus_sign>(Kind::infix, '+') ||
           take<minus_sign>(Kind::infix, '-') || take<times_sign>(Kind::infix, '*') ||
           take<divide_sign>(Kind::infix, '/');
  }

  bool arithmetic() {
    using namespace grammar;
    if (is_ideograph(first_code_point(rest_).value)) return false;
    return take<step_note>(Kind::note) || take<any_open>(Kind::open, '(') ||
           take<any_close>(Kind::close, ')') || take<equals_sign>(Kind::equals, '=') ||
           operator_sign() || take<remainder_sign>(Kind::infix, '%') ||
           take<prefix_sign>(Kind::prefix) || take<factorial_sign>(Kind::suffix, '!') ||
           take<superscript>(Kind::suffix) || take<vulgar_fraction>(Kind::number) ||
           take<card_letter>(Kind::number);
  }

  /// A listed word, or an operator in words if that is longer.
  bool known_word() {
    const Word word = look_up(rest_);
    if (length_of_match<grammar::operator_word>(rest_) > word.length && operator_sign()) {
      last().spelt_out = true;
      return true;
    }
    if (word.length > 0) take(word.length, Kind::word, word.value).roles = word.roles;
    return word.length > 0;
  }

  void word() {
    std::size_t length = 1;
    while (length < rest_.size() && is_letter(rest_[length])) ++length;
    if (length > 1 && is_product_of_letters(rest_.substr(0, length))) {
      while (length-- > 0) take(1, Kind::word);
    } else if (!known_word() && !take<grammar::square_root_sign>(Kind::prefix)) {
      take(length, Kind::word);
    }
  }

  /// `KxQ`, or the `xJ` of `2xJ`
  static bool is_product_of_letters(Text word) {
    const auto is_times = [](char c) { return c == 'x' || c == 'X'; };
    const auto alike = [&](char a, char b) { return is_times(a) == is_times(b); };
    return word.find_first_not_of("AJQKTajqktxX") == kNowhere &&
           std::ranges::adjacent_find(word, alike) == word.end();
  }

  void other() {
    const CodePoint c = first_code_point(rest_);
    if (known_word()) {
      if (is_ideograph(c.value)) last().roles |= role::ideograph;
    } else if (c.valid && is_ideograph(c.value)) {
      take(c.length, Kind::word).roles = role::ideograph;
    } else if (c.valid && is_foreign_letter(c.value)) {
      take(c.length, Kind::word);
    } else if (c.valid && is_decoration(c.value)) {
      take(c.length, Kind::pause);
    } else if (!take<grammar::unknown_command>(Kind::stray)) {
      take(c.length, Kind::stray);
    }
  }

  Passage passage_;
  Text rest_;
  std::vector<Brace> braces_;
  std::uint32_t box_ = 0;
  std::uint32_t boxes_ = 0;
  Span size_command_;  ///< the last `\left` or the like, which stays with its bracket
  std::size_t quote_end_ = kNowhere;
  struct {
    std::size_t end = 0;
    bool are_signs = false;
  } run_;  ///< the last run of dashes
};

}  // namespace

Passage tokenize(Text text, Span part, const Dialect& dialect) {
  return Lexer(text, part, dialect).run();
}

}  // namespace make24::prose
