#include "verify/extract/calculations.hpp"

#include <span>

#include "ast/hand.hpp"
#include "verify/extract/working.hpp"

namespace make24::prose {
namespace {

/// What stands between a calculation and the next run of arithmetic.
struct Gap {
  bool is_bridged = true;  ///< by nothing but punctuation and words such as `and then`
  bool is_blank = true;    ///< only line breaks
  bool has_words = false;
  bool introduces = false;  ///< a colon or an opening tag
  bool yields = false;      ///< `which equals`, or an arrow
  bool ends_sentence = false;

  Gap(const Tokens& t, Run gap) {
    for (int at = gap.begin; at < gap.end && is_bridged; ++at) {
      const Token& token = t[at];
      is_bridged = token.is_punctuation() || token.is(Kind::note) ||
                   (token.has(role::small | role::then | role::yields) && !token.has(role::marker));
      is_blank = is_blank && token.is(Kind::line_break);
      has_words = has_words || token.is(Kind::word);
      introduces =
          introduces || token.is(Kind::colon) || (token.is(Kind::tag) && t.spelling(at)[1] != '/');
      yields = yields || token.has(role::yields);
      ends_sentence = ends_sentence || token.ends_sentence();
    }
  }
};

class CalculationReader {
 public:
  explicit CalculationReader(Passage& passage) : passage_(passage), t_(passage.tokens) {}

  void run() {
    for (int at = 0; at < t_.size();) {
      if (!t_[at].is_arithmetic()) {
        ++at;
        continue;
      }
      const Run run{at, end_of_run(at)};
      at = run.end;
      if (Calculation next = measured(run); next.operands > 0 || next.has_result()) add(next);
    }
  }

 private:
  [[nodiscard]] Calculation measured(Run run) const {
    Calculation found{.run = run};
    int signs = 0;
    int numbers = 0;
    bool has_unary = false;
    for (int at = run.begin; at < run.end; ++at) {
      const Token& token = t_[at];
      if (token.is(Kind::equals) && at + 1 < run.end) found.result = {at + 1, run.end};
      numbers += token.is(Kind::number) ? 1 : 0;
      if (found.result.end == 0) found.operands = numbers;
      const bool multiplies = token.is(Kind::open) && at > run.begin && t_[at - 1].ends_operand();
      signs += token.is(Kind::sign) || multiplies ? 1 : 0;
      has_unary = has_unary || token.is(Kind::prefix, Kind::suffix);
    }
    found.is_number = !has_unary && (signs == 0 || numbers < 2);
    if (numbers == 0) found.result = {};
    return found;
  }

  [[nodiscard]] bool is_true(Run run) const { return work_out(passage_, {.run = run}).is_true(); }

  /// In `3-2=1 6*4=24` or `86+28=114,31-13=18`, the next step starts at `at`. Where the digits
  /// could be one number, as in `1,875` or `2 2/3`, the arithmetic decides.
  [[nodiscard]] bool starts_next_step(Run so_far, int at) const {
    if (!t_[so_far.end - 1].is(Kind::number)) return false;
    if (!t_[at].is(Kind::number) || !t_[at + 1].is(Kind::sign)) return false;
    return (t_.spelling(at).size() != 3 && !t_[at + 1].is_sign('/')) || is_true(so_far);
  }

  /// The grammar reads `1,875` as thousands. From an equation such as `15/8=1,875` on, it is a
  /// decimal. `equation` is where one starts that this number is the result of, or negative.
  void settle_comma(int equation, int comma) {
    if (t_.spelling(comma + 1).size() != 3) return;
    t_[comma].value = '.';
    t_[comma].respelt = true;
    has_decimal_commas_ = has_decimal_commas_ || (equation >= 0 && is_true({equation, comma + 2}));
    t_[comma].respelt = has_decimal_commas_;
  }

  /// Arithmetic runs on until a word or a harmless sign. An operator reaches over any punctuation
  /// for its operand.
  int end_of_run(int begin) {
    bool has_equals = false;
    bool has_sign = false;
    bool has_operand = t_[begin].is_sign('-') || t_[begin].is(Kind::prefix);
    for (int at = begin;; ++at) {
      const Token& token = t_[at];
      const Token& last = t_[at - 1];
      if (at > begin && token.is(Kind::comma) && t_.spelling(at) == "," && last.is(Kind::number) &&
          t_[at + 1].is(Kind::number) && last.touches(token) && token.touches(t_[at + 1])) {
        if (has_equals && starts_next_step({begin, at}, at + 1)) return at;
        settle_comma(has_equals ? begin : -1, at++);
      } else if (token.is_arithmetic()) {
        const bool is_new_box = token.opens_box && token.starts_operand() && last.ends_operand();
        if ((has_sign && is_new_box) || (has_equals && starts_next_step({begin, at}, at)))
          return at;
        has_equals = has_equals || token.is(Kind::equals);
        has_sign = has_sign || token.is(Kind::sign);
        has_operand = has_operand || token.is(Kind::number);
      } else {
        if (!has_operand || !last.is(Kind::sign, Kind::prefix, Kind::open, Kind::equals)) return at;
        int next = at;
        while (t_[next].is(Kind::line_break) ||
               (t_[next].is_punctuation() && !t_[next].is(Kind::edge) && !last.is(Kind::equals)))
          ++next;
        if (!t_[next].starts_operand()) return at;
        for (; at < next; ++at) t_[at].skipped = t_[at].is(Kind::line_break);
        --at;
      }
    }
  }

  /// `24`, `-4` or `8/3`
  [[nodiscard]] bool is_one_number(Run run) const {
    if (t_[run.begin].is_sign('-')) ++run.begin;
    const bool is_fraction = run.size() == 3 && t_[run.begin + 1].is_sign('/');
    return t_[run.begin].is(Kind::number) && (run.size() == 1 || is_fraction);
  }

  /// Drops an `=` that waits for its result, and the `!` of `= 24!`.
  void trim_end(Calculation& found) {
    Run run = found.run;
    if (t_[run.end - 1].is(Kind::equals)) --run.end;
    int bare = run.end;
    while (t_[bare - 1].is(Kind::suffix) && t_[bare - 1].value == '!') --bare;
    const bool follows_equals = bare - 2 >= run.begin && t_[bare - 2].is(Kind::equals);
    if (bare < run.end && t_[bare - 1].is(Kind::number) &&
        (follows_equals || bare == run.begin + 1)) {
      constexpr int kLargestFactorial = 20;
      const std::optional<int> number = to_integer<int>(t_.spelling(bare - 1));
      if (!number || *number > kLargestFactorial || is_true({run.begin, bare})) {
        for (; run.end > bare; --run.end) t_[run.end - 1].kind = Kind::stop;
      }
    }
    if (run.end != found.run.end) found = measured(run);
  }

  /// Whether `next` states the result of `last`, as in `3*8, which is 24` or on a line below it.
  [[nodiscard]] bool states_result(const Calculation& last, const Gap& gap, Run next) const {
    if (last.is_number || !is_one_number(next)) return false;
    if (gap.is_blank)
      return !last.has_result() && next.size() == 1 &&
             (t_[next.end].ends_line() || t_[next.end].is(Kind::tag));
    const bool ends_clause = !t_[next.end].is(Kind::word) && !starts_list(t_, next.end);
    return gap.yields && (ends_clause || !(gap.ends_sentence || last.has_result()));
  }

  /// Whether one of the last steps made the negative number at `at`.
  [[nodiscard]] bool is_earlier_result(int at) const {
    const std::span<const Calculation> all = passage_.calculations;
    return std::ranges::any_of(all.last(std::min(all.size(), kLargestHand)),
                               [&](const Calculation& step) {
                                 const int result = step.result.begin;
                                 return step.has_result() && t_[result].is_sign('-') &&
                                        t_.spelling(result + 1) == t_.spelling(at + 1);
                               });
  }

  /// Whether `next` goes on from `last`, as `, times 4` or `- 1` on the next line does.
  [[nodiscard]] bool carries_on(const Calculation& last, const Gap& gap,
                                const Calculation& next) const {
    const auto [begin, end] = next.run;
    const Token& first = t_[begin];
    if (first.is(Kind::equals)) return !gap.has_words || is_one_number(next.result);
    if (!first.is(Kind::sign, Kind::close, Kind::suffix)) return false;
    const bool is_sign_of_number =
        first.is_sign('-') && !first.in_words && first.touches(t_[begin + 1]);
    if (is_sign_of_number &&
        (gap.introduces || first.opens_box || (last.is_number && !gap.is_blank)))
      return false;
    if (last.is_number && next.is_number && !gap.is_blank) return false;
    const bool is_phrase =
        t_[end].is(Kind::word) && !t_[end].has(role::then | role::yields | role::so);
    if ((first.in_words || gap.has_words) && next.is_number && (is_phrase || starts_list(t_, end)))
      return false;
    // What is true by itself, such as `-4+6=2` or `subtract 10-4=6`, is a step of its own.
    if (!last.has_result()) return true;
    if (!next.has_result())
      return !(is_sign_of_number && next.operands > 1 && is_earlier_result(begin));
    return !(is_sign_of_number && is_true(next.run)) &&
           !(next.operands > 1 && is_true({begin + 1, end}));
  }

  /// Takes the gap before `next` into `last`, and `next` with it.
  void extend(Calculation& last, const Calculation& next) {
    for (int at = last.run.end; at < next.run.begin; ++at) t_[at].skipped = true;
    if (!last.has_result() && !t_[next.run.begin].is(Kind::equals)) last.operands += next.operands;
    last.run.end = next.run.end;
    last.result = next.result;
    last.is_number = last.is_number && next.is_number && t_[next.run.begin].is(Kind::equals);
  }

  /// Returns whether `next` became part of `last`.
  bool join(Calculation& last, Calculation& next) {
    const Gap gap(t_, {last.run.end, next.run.begin});
    if (!gap.is_bridged || last.run.end == next.run.begin) return false;
    if (states_result(last, gap, next.run)) {
      // The last token of the gap stands for all of it.
      next.result = next.run;
      Token& equals = t_[--next.run.begin];
      equals = {{t_[last.run.end].span.begin, equals.span.end}, 0, Kind::equals, '=', true};
    } else if (!carries_on(last, gap, next)) {
      return false;
    } else if (last.has_result() && !t_[next.run.begin].is(Kind::equals)) {
      next.carried = last.result;
      next.is_number = false;
      ++next.operands;
      return false;
    } else if (!t_[next.run.begin].is(Kind::equals)) {
      t_[next.run.begin].takes_all = !gap.is_blank && !last.is_number;
    }
    extend(last, next);
    return true;
  }

  void add(Calculation next) {
    trim_end(next);
    std::vector<Calculation>& all = passage_.calculations;
    if (!all.empty() && join(all.back(), next)) return;
    // Nothing comes before the sign of `x = 3*8` or the verb of `add 3+8`.
    const Token& first = t_[next.run.begin];
    const bool has_verb = first.is(Kind::sign) && first.has(role::verb) && !next.is_number;
    if (next.carried.size() == 0 && (first.is(Kind::equals) || has_verb))
      next = measured({next.run.begin + 1, next.run.end});
    all.push_back(next);
  }

  Passage& passage_;
  Tokens& t_;
  bool has_decimal_commas_ = false;
};

/// The space between two tokens is kept as typed, unless it holds markup or a line break.
void write_gap(const Tokens& t, const Token& last, const Token& next, Excerpt& out) {
  const Span gap{last.span.end, std::max(last.span.end, next.span.begin)};
  const Text typed = gap.in(t.text);
  if (!typed.empty() && typed.find_first_not_of(' ') == kNowhere) return out.append(typed, gap);
  const bool would_fuse =
      last.kind == next.kind && last.is(Kind::number, Kind::sign, Kind::word) && !typed.empty();
  const auto was_words = [](const Token& token) {
    return token.respelt && token.is(Kind::equals, Kind::number);
  };
  if (would_fuse || was_words(last) || was_words(next) || typed.find_first_of(" \n") != kNowhere)
    out.append(" ", gap);
}

/// The end of the tokens from `at` on that the grammar can have as they stand, as it usually can.
int end_of_typed(const Tokens& t, int at, int end) {
  for (++at; at < end; ++at) {
    const std::uint32_t gap = t[at].span.begin - t[at - 1].span.end;
    const bool is_spaced = gap == 0 || (gap == 1 && t.text[t[at - 1].span.end] == ' ');
    if (!is_spaced || t[at].skipped || t[at].respelt || t[at].takes_all) break;
  }
  return at;
}

void write_run(const Tokens& t, Run run, Excerpt& out) {
  const Token* last = nullptr;
  for (int at = run.begin; at < run.end; ++at) {
    const Token& token = t[at];
    if (token.skipped) continue;
    if (token.takes_all && last != nullptr) out.append(")", {last->span.end, last->span.end});
    if (last != nullptr) write_gap(t, *last, token, out);
    if (!token.respelt) {
      const Run typed{at, end_of_typed(t, at, run.end)};
      out.append(t.span_of(typed).in(t.text), t.span_of(typed));
      at = typed.end - 1;
    } else if (token.is(Kind::number)) {
      out.append(std::to_string(token.value), token.span);
    } else {
      out.append(std::string(1, static_cast<char>(token.value)), token.span);
    }
    last = &t[at];
  }
}

}  // namespace

bool starts_list(const Tokens& t, int at) {
  return t[at].is(Kind::comma, Kind::word) && !t[at].has(role::yields) &&
         t[at + 1].is(Kind::number) && !t[at + 2].is(Kind::sign);
}

void Passage::write(const Calculation& calculation, Run run, Excerpt& out) const {
  const Span start{tokens[run.begin].span.begin, tokens[run.begin].span.begin};
  for (int at = run.begin + 1; at < run.end; ++at) {
    if (tokens[at].takes_all) out.append("(", start);
  }
  if (const Run carried = calculation.carried; carried.size() > 0) {
    Excerpt result;
    write_run(tokens, carried, result);
    out.append(carried.size() > 1 ? '(' + result.text + ") " : result.text + ' ', start);
  }
  write_run(tokens, run, out);
}

Passage read_calculations(Text text, Span part, const Dialect& dialect) {
  Passage passage{tokenize(text, part), dialect};
  settle_punctuation(passage.tokens);
  CalculationReader(passage).run();
  return passage;
}

}  // namespace make24::prose
