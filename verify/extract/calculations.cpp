#include "verify/extract/calculations.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "verify/extract/working.hpp"

namespace make24::prose {
namespace {

/// How far a rule looks along a sentence. The bound keeps the whole linear.
constexpr std::size_t kReach = 40;

/// Copies tokens from `in_` to `out_`. Each rule looks at the token in hand, and either deals with
/// it and returns true, or leaves it to the next rule.
class Joiner {
 public:
  explicit Joiner(const Passage& passage) : in_(passage), out_{passage.text, passage.dialect} {
    out_.tokens.reserve(passage.size() + 4);
  }

  Passage run() && {
    while (at_ < in_.size()) {
      if (in_[at_].is_math()) {
        part_from_last();
        put(in_[at_++]);
      } else if (!comma_in_number() && !colon_divides() && !result_in_words() && !goes_on() &&
                 !step_in_words()) {
        put(in_[at_++]);
      }
    }
    return std::move(out_);
  }

 private:
  // ---- The calculation so far, which ends `out_`

  [[nodiscard]] Run current() const { return {begin_, out_.size()}; }
  [[nodiscard]] const Token& last() const { return out_[out_.size() - 1]; }
  [[nodiscard]] bool is_open() const { return current().size() > 0 && last().ends_operand(); }
  [[nodiscard]] bool has_result() const { return side_ > begin_; }
  [[nodiscard]] Run last_side() const { return {side_, out_.size()}; }

  void put(const Token& token) {
    calculates_ =
        calculates_ || token.is(Kind::prefix) || (is_open() && token.is(Kind::infix, Kind::open));
    out_.tokens.push_back(token);
    out_.tokens.back().glued = std::exchange(glue_next_, false);
    if (token.is(Kind::equals)) {
      worked_ = {side_, out_.size() - 1};
      side_ = out_.size();
    } else if (!token.is_math()) {
      begin_ = side_ = out_.size();
      calculates_ = false;
    }
  }

  /// Puts `sign` for the tokens up to `end`.
  void put_sign(Kind kind, std::uint16_t sign, std::size_t end) {
    Token token{{in_[at_].span.begin, in_[std::max(end, at_ + 1) - 1].span.end}, kind, sign};
    token.respelt = true;
    put(token);
    at_ = end;
  }

  void put_break(Kind kind) { put({{last().span.end, last().span.end}, kind}); }

  /// Whether the short last side is the value of the side before it.
  [[nodiscard]] bool result_is_true() const {
    if (!has_result() || last_side().size() > 4) return false;
    const std::optional<Rational> value = arithmetic_of(out_, last_side()).value;
    return value && value == arithmetic_of(out_, worked_).value;
  }

  [[nodiscard]] bool equals_ahead(std::size_t from) const {
    for (std::size_t at = from; at < from + kReach && in_[at].is_math(); ++at) {
      if (in_[at].is(Kind::equals)) return in_.calculates({from, at});
    }
    return false;
  }

  [[nodiscard]] bool is_group_of_three(std::size_t at) const {
    return in_[at].is(Kind::number) && in_.spelling(at).size() == 3 &&
           std::ranges::all_of(in_.spelling(at), is_digit);
  }

  // ---- The rules

  /// `13-9=4 10-4=6` is two steps, `1 875` may be one number, and a box stands apart from a result.
  void part_from_last() {
    const Token& next = in_[at_];
    if (last().is(Kind::note) && current().size() > 0) return put_break(Kind::pause);
    if (!is_open() || !next.starts_operand()) return;
    const bool starts_step = has_result() && !last().touches(next) && equals_ahead(at_) &&
                             (next.is(Kind::number) || last_side().size() == 1) &&
                             (!is_group_of_three(at_) || result_is_true());
    if (starts_step ||
        (next.box != last().box && (calculates_ || last().box != 0) && has_result())) {
      put_break(Kind::pause);
    } else if (is_group_of_three(at_) && last().is(Kind::number) &&
               last().span.end + 1 == next.span.begin &&
               (has_result() || in_[at_ + 1].is(Kind::infix) || calculates_)) {
      glue_next_ = true;
    }
  }

  /// A comma between digits is part of the number, unless a result ends there. `1,875` has a mark
  /// of thousands, unless the text has worked it out as a decimal.
  bool comma_in_number() {
    const Token& digits = in_[at_ + 1];
    if (in_.spelling(at_) != "," || !is_open() || !last().is(Kind::number) ||
        !last().touches(in_[at_]) || !in_[at_].touches(digits) || !digits.is(Kind::number) ||
        !is_digit(in_.spelling(at_ + 1).front())) {
      return false;
    }
    if (result_is_true()) return false;
    const Token whole = last();
    const Text joined = Span{whole.span.begin, digits.span.end}.in(in_.text);
    out_.tokens.back().span.end = digits.span.end;
    const bool is_true = result_is_true();
    if (!is_true && is_group_of_three(at_ + 1)) {
      out_.tokens.back() = whole;
      if (read_as_decimal(joined)) return true;
      out_.tokens.back().span.end = digits.span.end;
    } else if (!is_true && ((has_result() && equals_ahead(at_ + 1)) ||
                            (!calculates_ && in_.spelling(at_ + 2) == ","))) {
      out_.tokens.back() = whole;
      return false;
    }
    at_ += 2;
    return true;
  }

  bool read_as_decimal(Text joined) {
    Token point = in_[at_];
    point.kind = Kind::stray;
    point.value = '.';
    point.respelt = true;
    out_.tokens.insert(out_.tokens.end(), {point, in_[at_ + 1]});
    if (std::ranges::find(decimals_, joined) == decimals_.end()) {
      if (decimals_.size() == kReach || !result_is_true()) {
        out_.tokens.resize(out_.size() - 2);
        return false;
      }
      decimals_.push_back(joined);
    }
    at_ += 2;
    return true;
  }

  /// A colon between operands divides. But one that is set as in prose, close to what it follows,
  /// ends a result, or a phrase such as `to make 24:` or `3 3 8 8:`.
  bool colon_divides() {
    const Token& colon = in_[at_];
    if (!colon.is(Kind::colon) || !is_open() || !in_.operand_at(at_ + 1)) return false;
    const bool as_prose =
        last().touches(colon) && (!colon.touches(in_[at_ + 1]) || in_.spelling(at_) != ":");
    if (as_prose && has_result() && last_side().size() == 1) return false;
    if (as_prose && !calculates_ &&
        (current().size() > 1 ? last().is(Kind::number) && out_[out_.size() - 2].is(Kind::number)
                              : ends_phrase())) {
      return false;
    }
    Token sign = colon;
    sign.kind = Kind::infix;
    put(sign);
    ++at_;
    return true;
  }

  /// Whether the lone number before the colon closes a phrase, or names the result of what follows.
  [[nodiscard]] bool ends_phrase() const {
    const Token& before = out_[begin_ - 1];
    const bool leads_in =
        before.has(role::copula | role::concludes | role::marker | role::believes | role::then)
            ? !before.has(role::link)
            : before.has(role::yields) && out_[begin_ - 2].has(role::self | role::subject);
    if (before.is(Kind::word) ? !leads_in
                              : before.is(Kind::comma) && out_[begin_ - 2].is(Kind::number))
      return true;
    Run rest{at_ + 1, at_ + 1};
    while (rest.size() < kReach && in_[rest.end].is_math()) ++rest.end;
    return in_.calculates(rest) &&
           arithmetic_of(in_, rest).result() == arithmetic_of(out_, current()).value;
  }

  /// Where a result starts, if words from `at` lead to one: `, which is equal to`.
  [[nodiscard]] std::optional<std::size_t> result_after(std::size_t at) const {
    if (in_[at].is(Kind::arrow))
      return in_.operand_at(at + 1) ? std::optional(at + 1) : std::nullopt;
    if (in_[at].is(Kind::comma, Kind::pause)) ++at;
    constexpr Roles kPhrase =
        role::small | role::subject | role::yields | role::copula | role::outcome | role::link;
    const Run words{at, in_.skip(at, kPhrase)};
    if (!in_.has(words, role::yields | role::copula) || !in_.operand_at(words.end))
      return std::nullopt;
    // `is 1 way` and `makes 2 more than` give no result.
    const Token& after = in_[words.end + 1];
    const bool counts =
        after.has(role::modifies | role::solution) ||
        (after.is(Kind::word) && !after.has(role::ideograph) && !in_.has(words, role::yields) &&
         (after.roles == 0 || in_.spelling(words.end + 1) == "of" ||
          in_.spelling(words.end + 1).ends_with('s')) &&
         !after.has(role::small));
    return counts ? std::nullopt : std::optional(words.end);
  }

  /// `8*3 makes 24` and `8*3 -> 24` are equations, but an arrow after a result leads to the next
  /// step.
  bool result_in_words() {
    if (!is_open() || !calculates_) return false;
    const std::optional<std::size_t> result = result_after(at_);
    if (!result) return false;
    const Run next{*result, std::min(*result + 3, in_.size())};
    const bool starts_calculation =
        in_[*result].is(Kind::open, Kind::prefix) || in_[*result + 1].is(Kind::infix);
    const bool is_settled = has_result() && !out_.calculates(last_side());
    if (starts_calculation &&
        (is_settled || (in_[at_].is(Kind::comma) && in_.has({at_, next.begin}, role::subject))))
      return false;
    // `= 24, making 24` adds nothing, and `= 4, leaving 4, 6` is a note.
    if (is_settled &&
        (in_[*result + 1].is(Kind::comma, Kind::number) || in_[*result + 1].has(role::then)))
      return false;
    put_sign(Kind::equals, '=', *result);
    return true;
  }

  /// Whether a calculation in signs follows in the sentence, and so says what the words only
  /// announce.
  [[nodiscard]] bool is_announcement(std::size_t at) const {
    const std::size_t limit = at + kReach;
    while (at < limit &&
           (in_[at].is(Kind::number) || in_[at].has(role::yields | role::small | role::link)))
      ++at;
    if (in_[at].is(Kind::pause)) return equals_ahead(at + 1);
    if (in_[at].is(Kind::infix)) return in_[at - 2].is(Kind::word) && equals_ahead(at - 1);
    return in_[at].is(Kind::colon);
  }

  /// `subtract 9 from 13` names the right operand first.
  [[nodiscard]] bool swaps_operands(std::size_t link) const {
    const auto is = [&](Text word) { return equal_ignoring_case(in_.spelling(link), word); };
    return is("from") || is("into") || is("than");
  }

  /// `, plus 1` and `. Then multiply by 4` work on all that came before.
  bool goes_on() {
    if (!is_open() || (!calculates_ && current().size() > 1)) return false;
    std::size_t at = at_;
    bool new_sentence = false;
    for (; at < at_ + 4 && in_[at].ends_clause() && !in_[at].is(Kind::colon, Kind::question);
         ++at) {
      new_sentence = new_sentence || in_[at].ends_sentence();
    }
    const Run lead{at, in_.skip(at, role::then | role::small | role::subject | role::self |
                                        role::corrects | role::outcome | role::right)};
    const Token& sign = in_[lead.end];
    if (!calculates_ &&
        (new_sentence || (sign.is(Kind::word) && lead.end > at_ && !in_.has(lead, role::then))))
      return false;
    std::size_t operand = in_.skip(lead.end + 1, role::small | role::tries);
    if (sign.has(role::verb)) {
      operand = in_.skip(operand, role::small | role::subject | role::outcome | role::link);
      if (!in_.operand_at(operand) || is_announcement(operand) || swaps_operands(operand - 1))
        return false;
      const bool has_own_operands =
          (in_[operand + 1].has(role::link) || in_[operand + 1].is(Kind::comma)) &&
          in_.operand_at(operand + 2);
      if (has_own_operands) return false;
      if (new_sentence && !in_.has(lead, role::then) && !result_after(operand + 1)) return false;
    } else {
      const bool is_sign = sign.is_minus() && !sign.spelt_out &&
                           (sign.touches(in_[operand]) || new_sentence) &&
                           (in_[operand + 1].is_math() || new_sentence);
      if (!sign.is(Kind::infix) || is_sign || !in_.operand_at(operand)) return false;
    }
    if (has_result() && !out_.calculates(last_side())) {
      start_from_result();
    } else if (sign.value != '+' && sign.value != '-') {
      enclose_last_side();
    }
    at_ = lead.end;
    put_sign(Kind::infix, sign.value, operand);
    if (sign.is(Kind::infix)) out_.tokens.back().respelt = sign.respelt;
    return true;
  }

  void start_from_result() {
    const Run result = last_side();
    put_break(Kind::semicolon);
    out_.tokens.back().resumes = true;
    for (std::size_t at = result.begin; at < result.end; ++at) put(Token(out_[at]));
  }

  void enclose_last_side() {
    // Past this length no hand could be meant, and the stray keeps it from being misread.
    if (last_side().size() > 16 * kReach) return put({in_[at_].span, Kind::stray});
    const std::uint32_t begin = out_[side_].span.begin;
    Token bracket{{begin, begin}, Kind::open, '('};
    bracket.respelt = true;
    out_.tokens.insert(out_.tokens.begin() + static_cast<std::ptrdiff_t>(side_), bracket);
    bracket = {{last().span.end, last().span.end}, Kind::close, ')'};
    bracket.respelt = true;
    put(bracket);
  }

  /// `Add 1 and 2 to get 3`, `subtract 9 from 13 to get 4`
  bool step_in_words() {
    const Token& verb = in_[at_];
    if (!verb.has(role::verb)) return false;
    const std::size_t first = in_.skip(at_ + 1, role::small);
    const std::size_t second = in_.skip(first + 2, role::small);
    if (!in_[first].is(Kind::number) || !in_[first + 1].has(role::link) ||
        !in_[second].is(Kind::number) || !result_after(second + 1) || is_announcement(second)) {
      return false;
    }
    const bool swapped = swaps_operands(first + 1);
    put_break(Kind::pause);
    put(in_[swapped ? second : first]);
    put_sign(Kind::infix, verb.value, at_ + 1);
    put(in_[swapped ? first : second]);
    at_ = second + 1;
    return true;
  }

  const Passage& in_;
  Passage out_;
  std::size_t at_ = 0;
  std::size_t begin_ = 0;  ///< of the calculation so far
  std::size_t side_ = 0;   ///< the start of its last side
  Run worked_;             ///< the side before that
  bool calculates_ = false;
  bool glue_next_ = false;
  std::vector<Text> decimals_;  ///< numbers such as `1,875` that have proved to be decimals
};

}  // namespace

Passage join_calculations(const Passage& passage) { return Joiner(passage).run(); }

}  // namespace make24::prose
