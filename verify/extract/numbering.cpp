#include "verify/extract/numbering.hpp"

#include <charconv>

namespace make24::prose {
namespace {

class Numbering {
 public:
  explicit Numbering(Passage& passage) : p_(passage) {}

  void settle() {
    bool starts_line = true;
    for (std::size_t at = 0; at < p_.size(); ++at) {
      const Token& token = p_[at];
      if (token.is(Kind::number) && !label(at)) item(at, starts_line);
      if (starts_line && is_one_of(p_.spelling(at), ">")) p_.tokens[at].kind = Kind::bullet;
      if (token.is(Kind::open)) ++depth_;
      if (token.is(Kind::close) && depth_ > 0) --depth_;
      if (token.is(Kind::line_break)) {
        starts_line = !p_[at - 1].is(Kind::infix, Kind::open, Kind::equals);
        if (starts_line) depth_ = 0;
      } else if (!token.is(Kind::bullet, Kind::stars, Kind::nothing, Kind::open) &&
                 !token.is_minus()) {
        starts_line = false;
      }
    }
  }

 private:
  /// `Step 2` is a label, but the number in `solution 2 * 12` is not.
  bool label(std::size_t at) {
    const Token& next = p_[at + 1];
    const bool after_hash = p_.spelling(at - 1) == "#" && p_[at - 1].touches(p_[at]);
    if (!(p_[at - 1].has(role::label) || after_hash) || p_.spelling(at).size() > 2) return false;
    const bool punctuated =
        (next.is(Kind::colon, Kind::stop) || (next.is(Kind::close) && depth_ == 0)) &&
        p_[at].touches(next);
    const bool is_step = stands_at(p_.spelling(at - 1), 0, "step") || p_.spelling(at - 1) == "步骤";
    const bool divides = next.is(Kind::colon) && p_.spelling(at + 1) == ":" &&
                         next.touches(p_[at + 2]) && p_[at + 2].starts_operand();
    const bool set_off =
        !p_[at].touches(next) && (next.starts_operand() || next.is_minus() || next.is(Kind::colon));
    if (is_step ? !(punctuated || set_off || p_.spelling(at + 1) == "**")
                : !punctuated || divides || next.is(Kind::stop)) {
      return false;
    }
    p_.tokens[at].kind = Kind::nothing;
    if (punctuated || next.is_minus()) p_.tokens[at + 1].kind = Kind::colon;
    return true;
  }

  /// Within a line, or with a weaker sign than `.` or `)`, an item must also have the next number.
  void item(std::size_t at, bool starts_line) {
    if (!starts_line && p_[at + 1].is(Kind::infix, Kind::stars, Kind::equals)) return;
    const Text digits = p_.spelling(at);
    unsigned number = 0;
    const char* const end =
        std::from_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    const auto length = static_cast<std::size_t>(end - digits.data());
    if (length == 0 || length > 3) return;
    const bool in_turn = number == last_ + 1 || number == 1;
    if (length < digits.size()) {
      if (starts_line && in_turn && digits[length] == '.') split_off(at, number, length + 1);
      return;
    }
    const Token& sign = p_[at + 1];
    const Token& next = p_[at + 2];
    if (starts_line && stands_at(p_.text, p_[at].span.end, "\uFE0F\u20E3 ") &&
        (sign.starts_operand() || sign.is(Kind::word))) {
      return p_.fuse({at, at + 1}, Kind::bullet);  // a number on an emoji key
    }
    if (!p_[at].touches(sign) || next.ends_sentence() ||
        next.is(Kind::infix, Kind::equals, Kind::close) ||
        (next.is(Kind::stars) && p_.spelling(at + 2).size() == 1)) {
      return;
    }
    const bool bracketed = p_[at - 1].is(Kind::open) && sign.is(Kind::close) && depth_ == 1;
    const Token& before = p_[at - (bracketed ? 2 : 1)];
    const bool strong = p_.spelling(at + 1) == "." || (sign.is(Kind::close) && depth_ == 0);
    const bool weak =
        (bracketed && !next.is(Kind::open)) ||
        (p_.spelling(at + 1) == "、" && has_equation(at + 2)) ||
        (sign.is(Kind::colon) && !sign.touches(next) && (last_ > 0 || next_line_starts(at, "2:")));
    const bool follows_item =
        !before.is(Kind::infix, Kind::equals, Kind::stars, Kind::open, Kind::word) &&
        (number > 1 || !before.is_math());
    if (starts_line ? !(strong || (weak && in_turn))
                    : !(in_turn && follows_item && (strong || (weak && bracketed))))
      return;
    if (!bracketed && p_[at - 1].is(Kind::open)) return;
    if (bracketed) depth_ = 0;
    p_.fuse({bracketed ? at - 1 : at, at + 2}, Kind::bullet);
    last_ = number;
  }

  /// `1.13-9=4`, when the next line starts with `2.`
  void split_off(std::size_t at, unsigned number, std::size_t length) {
    if (number == 1 && !next_line_starts(at, "2.")) return;
    p_.tokens[at].span.begin += static_cast<std::uint32_t>(length);
    last_ = number;
  }

  [[nodiscard]] bool next_line_starts(std::size_t at, Text start) const {
    constexpr std::size_t kLongestLine = 200;
    const Text rest = p_.text.substr(p_[at].span.end, kLongestLine);
    return stands_at(rest, rest.find('\n') + 1, start);
  }

  [[nodiscard]] bool has_equation(std::size_t at) const {
    return p_[at + 1].is(Kind::infix, Kind::stars) || p_[at].is(Kind::word, Kind::open);
  }

  Passage& p_;
  unsigned last_ = 0;
  std::size_t depth_ = 0;
};

}  // namespace

void settle_numbering(Passage& passage) { Numbering(passage).settle(); }

}  // namespace make24::prose
