// The actions that run while markup_rules.hpp matches.
#include "verify/extract/scan_markup.hpp"

#include <algorithm>
#include <array>

#include "support/text/ascii.hpp"
#include "verify/extract/markup_rules.hpp"

namespace make24 {
namespace grammar {
namespace {

class Scanner {
 public:
  Scanner(std::string& text, Erase erase) : text_(text), unwrap_(erase == Erase::wrappers) {}

  [[nodiscard]] std::string_view text() const { return text_; }
  Markup found;

  void hide(Span where) {
    std::fill(text_.data() + where.begin, text_.data() + where.end, ' ');
    text_[where.end - 1] = '\n';
  }
  void hide_all_before(Span where) {
    hide({all_hidden_until_, where.end});
    all_hidden_until_ = where.end;
    found = {};
    open_tag_ = open_box_ = std::nullopt;
  }
  void unwrap(Span where) {
    if (unwrap_) std::fill(text_.data() + where.begin, text_.data() + where.end, ' ');
  }

  void open_tag(Span where) {
    open_tag_ = where.end;
    if (unwrap_) hide(where);
  }
  void close_tag(Span where) {
    if (unwrap_) hide(where);
    if (!open_tag_) return;
    const Span content{*std::exchange(open_tag_, std::nullopt), where.begin};
    const auto inside = [&](std::optional<Span> span) -> std::optional<Span> {
      if (!span || span->begin < content.begin) return std::nullopt;
      return Span{span->begin, std::min(span->end, content.end)};
    };
    found.in_text.tag = content;
    found.in_tag = {.boxed = inside(found.in_text.boxed), .marker = inside(found.in_text.marker)};
  }

  /// Only the latest box is followed, so any number of unclosed ones cost nothing.
  void open_box(Span where) {
    open_box_ = where.end;
    braces_in_box_ = 0;
  }
  void open_font(Span where) {
    unwrap(where);
    in_font_ = true;
  }
  void open_brace(Span /*where*/) { ++braces_in_box_; }
  void close_brace(Span where) {
    if (std::exchange(in_font_, false)) {
      unwrap(where);
    } else if (open_box_ && braces_in_box_-- == 0) {
      found.in_text.boxed = {*std::exchange(open_box_, std::nullopt), where.begin};
    }
  }

  void marker(Span where) {
    found.in_text.marker = {where.end, static_cast<std::uint32_t>(text_.size())};
  }

  /// As in Markdown, a mark opens before a word and closes after one. But stars before an operand
  /// close only a label, such as `**Answer:**`, so no expression loses any: `9**9**9` is not bold.
  [[gnu::noinline]] void mark(Span where) {
    const char sign = text_[where.begin];
    Span& open = open_marks_[std::min(kMarks.find(sign), kMarks.size())];
    const bool awaited = open.end > open.begin && open.begin >= line_start_;
    if (awaited && !is_space(before(where))) {
      if (open.end - open.begin != where.end - where.begin) return;
      if (sign == '*' && precedes_operand(where) && !follows_label(where)) return;
      unwrap(std::exchange(open, {}));
      unwrap(where);
    } else if (!is_space(text_[where.end]) && !is_letter(before(where)) &&
               !follows_operand(where)) {
      open = where;
    }
  }

  void end_sentence(Span where) {
    if (!unwrap_) return;
    if (text_[where.end - 1] != ' ') unwrap(where);
    text_[where.end - 1] = '\n';
  }
  /// A line of no-break spaces must be as empty as it looks.
  void wide_blanks(Span where) {
    const char next = text_[where.end];
    if (next == '\0' || next == '\r' || next == '\n' || next == '<') unwrap(where);
  }
  /// A line that ends in an operand and an operator goes on.
  void break_line(Span where) {
    const Span last = with_spaces_before(where);
    if (std::string_view("+-*/").find(before(last)) != std::string_view::npos &&
        follows_operand({last.begin - 1, last.end})) {
      return unwrap(where);
    }
    line_start_ = where.end;
  }

 private:
  /// Each has a slot for the mark that awaits its pair, and the curly quotes share one more.
  static constexpr std::string_view kMarks = "*_`\"'";
  /// How far to look past spaces. Without a bound, erased text could be walked again and again.
  static constexpr std::uint32_t kSpacesSkipped = 4;
  static constexpr std::size_t kLongestCommand = 16;

  [[nodiscard]] char before(Span where) const {
    return where.begin == 0 ? '\n' : text_[where.begin - 1];
  }
  [[nodiscard]] Span with_spaces_before(Span where) const {
    const std::uint32_t limit = where.begin - std::min(where.begin, kSpacesSkipped);
    while (where.begin > limit && (before(where) == ' ' || before(where) == '\r')) --where.begin;
    return where;
  }
  [[nodiscard]] bool follows_operand(Span where) const {
    const char c = before(with_spaces_before(where));
    return is_digit(c) || c == ')' || c == ']' || c == '}';
  }
  [[nodiscard]] bool precedes_operand(Span where) const {
    Input rest(text_.data() + where.end, text_.size() - where.end, "");
    return pegtl::parse<operand_on_this_line>(rest);
  }
  [[nodiscard]] bool follows_label(Span where) const {
    const std::string_view head = text().substr(0, where.begin);
    const bool word = head.size() > 1 && is_letter(head.back()) &&
                      is_letter(head[head.size() - 2]) && (head[head.size() - 2] | 0x20) != 'x';
    const bool label = word || head.ends_with(':') || head.ends_with('.') || head.ends_with("：");
    return label && !ends_in_command(head);
  }
  /// Such as `\quad` or `\:`.
  static bool ends_in_command(std::string_view head) {
    const std::string_view tail = head.substr(head.size() - std::min(head.size(), kLongestCommand));
    const std::size_t start = tail.rfind('\\');
    if (start == std::string_view::npos) return false;
    return tail.substr(start) == "\\:" || std::ranges::all_of(tail.substr(start + 1), is_letter);
  }

  std::string& text_;
  bool unwrap_;
  std::uint32_t all_hidden_until_ = 0;
  std::uint32_t line_start_ = 0;
  std::optional<std::uint32_t> open_tag_;
  std::optional<std::uint32_t> open_box_;
  std::size_t braces_in_box_ = 0;
  bool in_font_ = false;
  std::array<Span, kMarks.size() + 1> open_marks_{};
};

// clang-format off
template <typename Rule> struct Scan : pegtl::nothing<Rule> {};
template <> struct Scan<reasoning> : Call<&Scanner::hide> {};
template <> struct Scan<lone_think_close> : Call<&Scanner::hide_all_before> {};
template <> struct Scan<end_token> : Call<&Scanner::hide> {};
template <> struct Scan<tag_open> : Call<&Scanner::open_tag> {};
template <> struct Scan<tag_close> : Call<&Scanner::close_tag> {};
template <> struct Scan<box_open> : Call<&Scanner::open_box> {};
template <> struct Scan<font> : Call<&Scanner::open_font> {};
template <> struct Scan<brace_open> : Call<&Scanner::open_brace> {};
template <> struct Scan<brace_close> : Call<&Scanner::close_brace> {};
template <> struct Scan<marker> : Call<&Scanner::marker> {};
template <> struct Scan<mark> : Call<&Scanner::mark> {};
template <> struct Scan<fence> : Call<&Scanner::unwrap> {};
template <> struct Scan<math_delimiter> : Call<&Scanner::unwrap> {};
template <> struct Scan<soft_break> : Call<&Scanner::unwrap> {};
template <> struct Scan<line_break> : Call<&Scanner::break_line> {};
template <> struct Scan<wide_blanks> : Call<&Scanner::wide_blanks> {};
template <> struct Scan<sentence_end> : Call<&Scanner::end_sentence> {};
// clang-format on

}  // namespace
}  // namespace grammar

[[gnu::flatten]] Markup scan_markup(std::string& text, Erase erase) {
  grammar::Scanner scanner(text, erase);
  grammar::Input input(text.data(), text.size(), "");
  grammar::pegtl::parse<grammar::markup, grammar::Scan>(input, scanner);
  return scanner.found;
}

}  // namespace make24
