// Cuts a text into tokens, and drops its quotes and its markup.
#include <algorithm>
#include <array>
#include <utility>

#include "support/text/utf8.hpp"
#include "verify/extract/templates.hpp"
#include "verify/extract/vocabulary.hpp"

namespace make24::prose {
namespace {

struct CharacterRange {
  char32_t first;
  char32_t last;
  Kind kind;
  Roles roles = 0;
};

// clang-format off
/// For what the vocabulary does not list. The first that fits counts, and all else is a sign.
constexpr auto kCharacterRanges = std::to_array<CharacterRange>({
    {U'×', U'×', Kind::sign},    {U'÷', U'÷', Kind::sign},    {U'π', U'π', Kind::sign},
    {U'¼', U'¾', Kind::number},  {U'⅐', U'⅞', Kind::number},
    // Spaces, and the invisible marks that set a direction or draw a sign as an emoji.
    {0xA0, 0xA0, Kind::blank},     {0x2000, 0x200F, Kind::blank}, {0x202A, 0x202F, Kind::blank},
    {0x205F, 0x2060, Kind::blank}, {0x2066, 0x2069, Kind::blank}, {0x20E3, 0x20E3, Kind::blank},
    {0x3000, 0x3000, Kind::blank}, {0xFE0E, 0xFE0F, Kind::blank}, {0xFEFF, 0xFEFF, Kind::blank},
    {0xC0, 0x1FFF, Kind::word},    {0x3040, 0xD7AF, Kind::word, role::ideograph},
    // Numbers in circles, dingbats and emoji.
    {0x2460, 0x27BF, Kind::ornament}, {0x2B00, 0x2BFF, Kind::ornament}, {0x1F000, 0x1FAFF, Kind::ornament},
});
// clang-format on

class Lexer {
 public:
  Lexer(Text text, Span part) : text_(text.substr(0, part.end)), at_(part.begin) {
    tokens_.reserve(std::min<std::size_t>((part.end - part.begin) * 2 / 3, 1U << 15U) +
                    2 * Tokens::kMargin);
    tokens_.resize(Tokens::kMargin, {.span = {part.begin, part.begin}});
  }

  std::vector<Token> run() && {
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (c == '\n') {
        take(1, Kind::line_break);
        skip_loop();
      } else if (is_space(c)) {
        ++at_;
      } else if (is_letter(c)) {
        word();
      } else if (const std::size_t length = may_start_number(c) ? length_of_number() : 0) {
        take(length, Kind::number);
      } else if (!ascii_sign(c)) {
        other();
      }
    }
    tokens_.resize(tokens_.size() + Tokens::kMargin, {.span = span_between(at_, at_)});
    return std::move(tokens_);
  }

 private:
  [[nodiscard]] char peek(std::size_t ahead) const {
    return at_ + ahead < text_.size() ? text_[at_ + ahead] : '\n';
  }
  [[nodiscard]] bool sees(Text word, std::size_t ahead = 0) const {
    return stands_at(text_, at_ + ahead, word);
  }

  /// The distance to just past the next `byte`, or 0 if it is far or on another line.
  [[nodiscard]] std::size_t distance_past(char byte) const {
    constexpr std::size_t kFarthest = 80;
    const Text near = text_.substr(at_, kFarthest);
    return near.substr(0, near.find('\n')).find(byte) + 1;
  }

  Token& take(std::size_t length, Kind kind, char value = 0) {
    Token& token = tokens_.emplace_back();
    token.span = span_between(at_, at_ + length);
    token.kind = kind;
    token.value = static_cast<std::uint8_t>(value);
    token.opens_box = std::exchange(opens_box_, false);
    at_ += length;
    return token;
  }

  bool take_if(bool is_there, Kind kind, char value = 0) {
    if (is_there) take(1, kind, value);
    return is_there;
  }

  /// A model that loops writes a few idle lines until it is cut off. After many lines in a row with
  /// no sign, those that were just seen are passed over, but for the last.
  void skip_loop() {
    constexpr std::size_t kLongestRun = 64;
    const auto line_at = [&](std::size_t at) {
      return text_.substr(at, text_.find('\n', at) - at + 1);
    };
    const auto is_seen = [&](Text line) {
      return std::ranges::find(idle_lines_, line) != idle_lines_.end();
    };
    const auto is_sign = [](const Token& token) {
      return token.is_arithmetic() && !token.is(Kind::number);
    };
    const bool is_idle = std::none_of(&tokens_[line_tokens_], &tokens_.back(), is_sign);
    idle_run_ = is_idle ? idle_run_ + 1 : 0;
    if (idle_run_ > kLongestRun) {
      const Text line = text_.substr(line_begin_, at_ - line_begin_);
      if (!is_seen(line)) idle_lines_[lines_kept_++ % idle_lines_.size()] = line;
      std::size_t next = at_;
      for (Text each; (each = line_at(next)).ends_with('\n') && is_seen(each); next += each.size())
        at_ = next;
    }
    line_begin_ = at_;
    line_tokens_ = tokens_.size();
  }

  [[nodiscard]] std::size_t length_of_digit(std::size_t ahead) const {
    const char first = peek(ahead);
    if (first != "０"[0]) return is_digit(first) ? 1 : 0;
    const CodePoint c = first_code_point(text_.substr(at_ + ahead));
    return c.value >= U'０' && c.value <= U'９' ? c.length : 0;
  }

  static bool may_start_number(char c) { return is_digit(c) || c == '.' || c == "０"[0]; }

  /// A plain comma between digits has two readings, so it is left for a later stage.
  [[nodiscard]] std::size_t length_of_number() const {
    std::size_t length = 0;
    for (;;) {
      while (const std::size_t digit = length_of_digit(length)) length += digit;
      const char next = peek(length);
      if (next == ' ' || (next >= '(' && next <= '+') || next == '\n' ||
          (length == 0 && next != '.'))
        return length;
      if (length == 0 && at_ > 0 && (text_[at_ - 1] == '.' || ends_word())) return 0;
      const std::size_t before = length;
      for (const Text mark : {".", "．", "{,}", ",\\!", "\\,", "\u2009", "\u202F"}) {
        if (next == mark[0] && sees(mark, before) && length_of_digit(before + mark.size()) > 0)
          length += mark.size();
      }
      if (length == before) return length;
    }
  }

  [[nodiscard]] bool ends_word() const {
    return is_letter(text_[at_ - 1]) && !tokens_.back().has(role::letter);
  }

  /// The signs that need more than a row in the vocabulary, and the commonest.
  bool ascii_sign(char c) {
    std::size_t repeats = 1;
    switch (c) {
      case '+':
      case '/': take(1, Kind::sign, c); return true;
      case ')': take(1, Kind::close); return true;
      case ',': take(1, Kind::comma); return true;
      case ':': take(1, Kind::colon); return true;
      case '=': return take_if(peek(1) == ' ' && peek(2) != '~', Kind::equals);
      case '(':
        if (!note()) take(1, Kind::open);
        return true;
      case '-':
      case '*':
      case '_':
        while (peek(repeats) == c) ++repeats;
        if (c == '-' && repeats < 3 && peek(repeats) == '>') return false;
        // Underscores that stand alone are a gap to fill in, and any others are emphasis.
        if (c == '_' && (peek(repeats) != ' ' || (at_ > 0 && !is_space(text_[at_ - 1])))) {
          at_ += repeats;
        } else {
          take(repeats, Kind::sign, c);
        }
        return true;
      case '!':
        // `4!=24` has a factorial.
        return take_if(tokens_.back().ends_operand() && tokens_.back().span.end == at_,
                       Kind::suffix, c);
      case '{':
        braces_.emplace_back();
        take(1, Kind::open);
        return true;
      case '}': close_brace(); return true;
      case '\\': return escape();
      case '<': return tag();
      case '~': return struck_out();
      default: return false;
    }
  }

  bool note() {
    const std::size_t length = sees("(left") || sees("(remain") ? distance_past(')') : 0;
    if (length == 0 || text_.substr(at_ + 1, length - 1).find('(') != kNowhere) return false;
    take(length, Kind::note);
    return true;
  }

  void close_brace() {
    const Token markup = braces_.empty() ? Token{} : braces_.back();
    if (!braces_.empty()) braces_.pop_back();
    if (markup.is(Kind::edge)) {
      take(1, Kind::close);
      return;
    }
    ++at_;
    if (markup.value == 'u' && sees("_{"))
      at_ += distance_past('}');  // the caption of an `\underbrace`
  }

  /// Markdown's escapes, JSON's, and LaTeX's line break.
  bool escape() {
    const char next = peek(1);
    const bool before_command = is_letter(peek(2)) && is_letter(peek(3));
    if (is_space(next) || Text("*_+-./=\"#").find(next) != kNowhere ||
        (next == '\\' && before_command)) {
      ++at_;
    } else if (next == '\\' || (next == 'n' && (peek(2) < 'a' || peek(2) > 'z'))) {
      take(2, Kind::line_break);
    } else {
      return false;
    }
    return true;
  }

  bool tag() {
    if (sees(kBoxTokens.open) || sees(kBoxTokens.close)) {
      opens_box_ = sees(kBoxTokens.open);
      at_ += distance_past('>');
      return true;
    }
    const std::size_t length = is_letter(peek(peek(1) == '/' ? 2 : 1)) ? distance_past('>') : 0;
    if (length == 0 || look_up(text_, at_).span.end == at_ + length) return false;
    take(length, Kind::tag);
    return true;
  }

  bool struck_out() {
    const std::size_t end = sees("~~") ? text_.find("~~", at_ + 2) : kNowhere;
    if (end != kNowhere) take(end + 2 - at_, Kind::pause);
    return end != kNowhere;
  }

  void drop_markup(const Token& markup) {
    at_ = markup.span.end;
    if (markup.is(Kind::setting)) {
      at_ += peek(0) == '{' ? distance_past('}') : 0;
      // The columns of an array
      if (sees("{l") || sees("{c") || sees("{r")) at_ += distance_past('}');
    }
    if (!markup.is(Kind::blank) && (sees("{") || sees(" {"))) {
      at_ += distance_past('{');
      braces_.push_back(markup);
      opens_box_ = opens_box_ || markup.value == 'b';
    }
  }

  bool listed() {
    const Token found = look_up(text_, at_);
    const std::size_t length = found.span.end - found.span.begin;
    if (length == 0) return false;
    if (found.kind >= Kind::blank) {
      drop_markup(found);
      return true;
    }
    Token& token = take(length, found.kind, static_cast<char>(found.value));
    token.roles = found.roles;
    token.respelt = found.respelt;
    return true;
  }

  void word() {
    std::size_t length = 1;
    while (is_letter(peek(length))) ++length;
    const Text letters = text_.substr(at_, length);
    if (length > 1 && is_product_of_letters(letters)) {
      while (length-- > 0) take(1, Kind::word).roles = role::letter;
    } else if (at_ >= 3 && ends_at(text_, at_, "```") && peek(length) == '\n') {
      at_ += length;  // the language of a block of code
    } else if (!listed()) {
      take_letters(length);
    } else if (tokens_.back().span.end == at_) {
      tokens_.back().in_words = true;
    }
  }

  /// Letters that are not listed, as one word with any that they touch: `más`.
  void take_letters(std::size_t length) {
    Token& last = tokens_.back();
    if (!last.is(Kind::word) || last.span.end != at_ || last.has(role::ideograph)) {
      take(length, Kind::word);
      return;
    }
    at_ += length;
    last = {span_between(last.span.begin, at_), 0, Kind::word};
  }

  /// `KxQ`, or the `xJ` of `2xJ`
  static bool is_product_of_letters(Text word) {
    for (std::size_t at = 1; at < word.size(); ++at) {
      if ((to_lower(word[at - 1]) == 'x') == (to_lower(word[at]) == 'x')) return false;
    }
    return word.find_first_not_of("AJQKTajqktxX") == kNowhere;
  }

  void other() {
    const CodePoint c = first_code_point(text_.substr(at_));
    CharacterRange range{0, 0, Kind::sign};
    if (c.length > 1) {
      const auto holds = [&](const CharacterRange& r) {
        return c.value >= r.first && c.value <= r.last;
      };
      const auto found = std::ranges::find_if(kCharacterRanges, holds);
      if (found != kCharacterRanges.end()) range = *found;
    }
    if (!listed()) {
      std::size_t length = c.length;
      while (c.value == '\\' && is_letter(peek(length))) ++length;
      if (range.kind == Kind::blank) {
        at_ += length;
      } else if (range.kind == Kind::word && range.roles == 0) {
        take_letters(length);
      } else {
        take(length, range.kind);
      }
    }
    if (range.roles != 0) {
      tokens_.back().roles |= range.roles;
      tokens_.back().in_words = true;
    }
  }

  Text text_;
  std::size_t at_;
  std::vector<Token> tokens_;
  std::vector<Token> braces_;  ///< for each that is open, the markup that it belongs to, if any
  bool opens_box_ = false;
  // For `skip_loop`.
  std::size_t line_begin_ = at_;
  std::size_t line_tokens_ = 0;
  std::size_t idle_run_ = 0;
  std::array<Text, 16> idle_lines_;
  std::size_t lines_kept_ = 0;
};

}  // namespace

Tokens tokenize(Text text, Span part) { return {text, Lexer(text, part).run()}; }

}  // namespace make24::prose
