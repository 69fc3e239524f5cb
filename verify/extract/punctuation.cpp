// Settles what prose and arithmetic share: stars, letters, brackets, dashes and colons. Each stays
// arithmetic unless a rule here shows that it is harmless.
#include <utility>

#include "verify/extract/tokens.hpp"

namespace make24::prose {
namespace {

bool space_before(const Tokens& t, int at) {
  return t[at - 1].ends_line() || is_space(t.text[t[at].span.begin - 1]);
}
bool space_after(const Tokens& t, int at) {
  return t[at + 1].ends_line() || is_space(t.text[t[at].span.end]);
}

bool may_be_number(const Token& token) { return token.has(role::numeral | role::letter); }

/// Whether `at` follows the result of one step, as in `3-2=1 2) 1*6=6`.
bool follows_result(const Tokens& t, int at) {
  return t[at - 1].is(Kind::number) && t[at - 2].is(Kind::equals);
}

bool starts_calculation(const Tokens& t, int at) {
  return t[at].is(Kind::open, Kind::prefix) || (t[at].is(Kind::number) && t[at + 1].is(Kind::sign));
}

/// Stars between operands are operators, so `9**9` is a power and not bold.
void drop_emphasis(Tokens& t) {
  int italic = -1;
  bool dropped = false;
  const auto drop = [&](int at) {
    t[at].kind = Kind::blank;
    t[at + 1].opens_box = t[at + 1].opens_box || t[at].opens_box;
    dropped = true;
  };
  for (int at = 0; at < t.size(); ++at) {
    if (t[at].ends_line()) italic = -1;
    if (!t[at].is_sign('*') || t.text[t[at].span.begin] != '*') continue;
    if (italic < 0 && t[at - 1].ends_operand() && t[at + 1].starts_operand() &&
        t.spelling(at).size() == 1)
      continue;
    const bool left = t[at - 1].ends_operand() || may_be_number(t[at - 1]);
    const bool right =
        t[at + 1].starts_operand() || may_be_number(t[at + 1]) || t[at + 1].is_sign('-');
    const bool may_open = !space_after(t, at);
    const bool may_close = !space_before(t, at) && !(right && may_open);
    if (t.spelling(at).size() > 1) {
      const bool stands_apart = !may_open && !may_close;
      if (!left || may_close || !(right || stands_apart)) drop(at);
    } else if (italic >= 0 && may_close) {
      drop(std::exchange(italic, -1));
      drop(at);
    } else if (may_open && !(left && right)) {
      italic = at;
    }
  }
  if (dropped)
    std::erase_if(t.with_margins, [](const Token& each) { return each.is(Kind::blank); });
}

/// `Step 2:`, `Q3)` or `Target: 24`
void settle_label(Tokens& t, int at) {
  const bool has_colon = t[at + 1].is(Kind::colon);
  const int number = at + (has_colon ? 2 : 1);
  const bool has_dash = !has_colon && t[number + 1].is_sign('-') && space_after(t, number + 1) &&
                        starts_calculation(t, number + 2);
  if (!t[number].is(Kind::number) || (t[number + 1].is(Kind::sign, Kind::equals) && !has_dash) ||
      (has_colon && !t[number + 1].is_punctuation()) ||
      (t[number + 1].has(role::letter) && !space_before(t, number + 1)))
    return;
  t[at].kind = t[number].kind = Kind::pause;
  t[at].roles &= role::tries;
  if (has_dash) t[number + 1].kind = Kind::pause;
}

/// `a` and `A` are also words, so they need more than a number beside them.
bool is_card(const Tokens& t, int at, const Token& left) {
  const Token& right = t[at + 1];
  const bool leads_words = right.is(Kind::word) && !may_be_number(right);
  const bool is_article = t.spelling(at) == "a" || (t.spelling(at) == "A" && !right.is(Kind::open));
  return right.is(Kind::sign) || equal_ignoring_case(t.spelling(at + 1), "x") ||
         (left.is_arithmetic() && !left.is(Kind::open) && !leads_words && !right.is(Kind::colon)) ||
         (right.starts_operand() && !is_article && t[at + 2].is_arithmetic());
}

/// `K`, `x` and `three` are arithmetic only beside arithmetic.
void settle_word(Tokens& t, int at) {
  Token& word = t[at];
  if (word.has(role::numeral)) {
    const int units = at + (t.spelling(at + 1) == "-" && word.touches(t[at + 1]) ? 2 : 1);
    if (word.value >= 10 && word.value % 10 == 0 && t[units].has(role::numeral) &&
        t[units].value < 10) {
      // The last token of `twenty-four` stands for it all.
      t[units].value += word.value;
      t[units].span.begin = word.span.begin;
      for (int each = at; each < units; ++each) t[each].kind = Kind::blank;
      return;
    }
  }
  int before = at - 1;
  while (t[before].is(Kind::blank)) --before;
  const Token& left = t[before];
  const Token& right = t[at + 1];
  if (word.has(role::numeral)) {
    const bool is_result =
        left.has(role::yields | role::then) && right.is_punctuation() && !right.is(Kind::colon);
    word.respelt = is_result || left.is(Kind::sign, Kind::equals, Kind::number) ||
                   right.is(Kind::sign, Kind::equals, Kind::number);
    if (word.respelt) word.kind = Kind::number;
  } else if (to_lower(t.spelling(at)[0]) == 'x') {
    if (left.ends_operand() || right.starts_operand()) word.kind = Kind::sign;
  } else if (is_card(t, at, left)) {
    word.kind = Kind::number;
  }
  if (!word.is(Kind::word)) word.roles = 0;
}

/// `floor 8/3` or `the floor of 8/3`
bool has_argument(const Tokens& t, int at) {
  const int next = at + (t.spelling(at + 1) == "of" ? 2 : 1);
  return t[next].starts_operand() || may_be_number(t[at + 1]) ||
         (t[next].is_sign('-') && t[next].touches(t[next + 1]));
}

void settle_words(Tokens& t) {
  bool dropped = false;
  for (int at = 0; at < t.size(); ++at) {
    if (t[at].has(role::label) ||
        (t[at].is(Kind::ornament) && t.spelling(at) == "#" && !t[at - 1].ends_operand()))
      settle_label(t, at);
    if (t[at].is(Kind::prefix) && t[at].value == kFunctionName && !has_argument(t, at))
      t[at].kind = Kind::word;
    if (t[at].is(Kind::word) && may_be_number(t[at])) settle_word(t, at);
    dropped = dropped || t[at].is(Kind::blank);
  }
  if (dropped)
    std::erase_if(t.with_margins, [](const Token& each) { return each.is(Kind::blank); });
}

/// Whether an item of a list could start at `at`, with the number at `number`.
bool is_numbering(const Tokens& t, int at, int number) {
  return t[number].is(Kind::number) && t.spelling(number).size() <= 2 &&
         (t[at - 1].is_punctuation() || follows_result(t, at)) && !t[number + 2].ends_line() &&
         !t[number + 2].is(Kind::sign, Kind::equals, Kind::suffix);
}

/// Brackets around words or a list are punctuation, and so are those of `2)`, `(2)` and `:)`.
void settle_brackets(Tokens& t) {
  struct Open {
    int at;
    bool holds_prose;
  };
  std::vector<Open> open;
  const auto pause = [&](int first, int last) {
    for (int at = first; at <= last; ++at) t[at].kind = Kind::pause;
  };
  for (int at = 0; at < t.size(); ++at) {
    const Token& token = t[at];
    if (token.is(Kind::open)) {
      open.push_back({at, false});
    } else if (!token.is(Kind::close)) {
      const bool in_number = token.is(Kind::comma) && t[at - 1].is(Kind::number) &&
                             t[at + 1].is(Kind::number) && token.touches(t[at + 1]);
      if (!open.empty() && !in_number && token.is(Kind::word, Kind::equals, Kind::comma))
        open.back().holds_prose = true;
    } else if (open.empty()) {
      if (is_numbering(t, at - 1, at - 1)) pause(at - 1, at);
      if (!t[at - 1].is_arithmetic() && !t[at - 1].ends_sentence()) pause(at, at);
    } else {
      const Open pair = open.back();
      open.pop_back();
      const Token& name = t[pair.at - 1];
      const bool is_call = name.is(Kind::word) && name.roles == 0 && name.touches(t[pair.at]);
      if (pair.holds_prose && !is_call) {
        t[pair.at].kind = t[at].kind = Kind::pause;
        if (!open.empty()) open.back().holds_prose = true;
      } else if (pair.at == at - 2 && is_numbering(t, pair.at, at - 1) &&
                 t[at + 1].is(Kind::number)) {
        pause(pair.at, at);
      }
    }
  }
  for (const Open& unclosed : open) {
    const bool goes_on = t[unclosed.at - 1].is_arithmetic() && !t[unclosed.at + 1].is(Kind::word);
    if (!goes_on && !t[unclosed.at + 1].is_arithmetic() && !t[unclosed.at - 1].is(Kind::sign))
      pause(unclosed.at, unclosed.at);
  }
}

/// Whether the number before `at` ends a phrase or a list, as in `to make 24` or `2, 3, 4, 6`.
bool ends_phrase(const Tokens& t, int at) {
  const int number = at - (t[at - 1].is(Kind::close) ? 2 : 1);
  const Token& before = t[number - 1];
  const bool leads_in =
      before.has(role::yields | role::so | role::marker) && !before.has(role::make);
  return t[number].is(Kind::number) &&
         (before.is(Kind::number, Kind::comma) || (before.is(Kind::word) && !leads_in) ||
          before.is_operator_word());
}

/// A sign that starts a line is a bullet, unless it could carry on from the line above.
bool is_bullet(const Tokens& t, int at, int line_above) {
  if (!t[at - 1].ends_line() || !space_after(t, at) || t.spelling(at).size() != 1) return false;
  int end = at;
  while (!t[end].ends_line()) ++end;
  const bool is_operand = end == at + 2 || t[at + 2].is(Kind::equals, Kind::stop);
  if (is_operand && t[at + 1].is(Kind::number)) return false;
  while (t[end].is(Kind::line_break)) ++end;
  if (t.spelling(end) == t.spelling(at) || t.spelling(line_above) == t.spelling(at)) return true;
  int above = at - 1;
  while (t[above].is(Kind::line_break)) --above;
  if (t[above].is(Kind::edge)) return !t[at + 1].is_arithmetic();
  return !t[above].is_arithmetic() || ends_phrase(t, above + 1);
}

/// `Easy - 3*8` and `3*8 - done`, but not `it is - 3*8` or `3*8 - n`.
bool is_dash(const Tokens& t, int at) {
  const auto is_prose = [&](int word) {
    return t[word].is(Kind::word) && !t[word].has(role::modifies | role::numeral) &&
           (t.spelling(word).size() > 1 || t[word].has(role::small));
  };
  const bool is_hyphen = t[at - 1].touches(t[at]) && !t[at - 1].has(role::ideograph);
  return is_prose(at + 1) || (is_prose(at - 1) && !t[at - 1].has(role::yields | role::so) &&
                              (is_hyphen || space_after(t, at)));
}

/// A colon between operands divides, unless it is spaced as punctuation after a phrase or a step.
bool divides(const Tokens& t, int at) {
  if (!t[at - 1].ends_operand() || !t[at + 1].starts_operand()) return false;
  const bool is_wide = t.spelling(at).size() > 1;
  if (space_before(t, at) || !(is_wide || space_after(t, at))) return true;
  return !ends_phrase(t, at) && !(follows_result(t, at) && starts_calculation(t, at + 1));
}

/// The kind that the token at `at` has in its place. `line` starts its line, and `line_above` the
/// last before it that is not empty.
Kind kind_in_place(const Tokens& t, int at, int line, int line_above) {
  const Token& token = t[at];
  const Token& left = t[at - 1];
  const Token& right = t[at + 1];
  switch (token.kind) {
    case Kind::sign: {
      if (token.in_words || (left.ends_operand() && right.starts_operand() && token.value != 0))
        return Kind::sign;
      const bool is_rule = left.ends_line() && right.ends_line() && token.value == '-' &&
                           t.spelling(at).starts_with("--");
      const bool in_table =
          t.spelling(at) == "|" && t.spelling(line) == "|" && space_after(t, line);
      const bool is_harmless =
          is_rule || in_table || (token.value == '-' && is_dash(t, at)) ||
          (token.value != 0 && token.value != '/' && is_bullet(t, at, line_above));
      return is_harmless ? Kind::pause : Kind::sign;
    }
    case Kind::colon: return divides(t, at) ? Kind::sign : Kind::colon;
    case Kind::ornament: {
      const bool parts_steps = follows_result(t, at) && starts_calculation(t, at + 1);
      const Token& next = right.is(Kind::ornament) ? t[at + 2] : right;
      const bool is_infix = (left.ends_operand() || left.is(Kind::sign)) && next.starts_operand();
      return is_infix && !parts_steps ? Kind::sign : Kind::ornament;
    }
    case Kind::suffix:
      return token.value != '!' || left.ends_operand() ||
                     (left.is_punctuation() && right.starts_operand() && token.touches(right))
                 ? Kind::suffix
                 : Kind::stop;
    case Kind::number: {
      if (!left.ends_line() && !right.is(Kind::stop)) return Kind::number;
      const bool has_point =
          t.spelling(at + 1) == "." && (left.ends_line() || follows_result(t, at));
      const bool is_keycap = left.ends_line() && right.starts_operand() &&
                             stands_at(t.text, token.span.end, "\uFE0F\u20E3 ");
      return is_keycap || (has_point && is_numbering(t, at, at)) ? Kind::pause : Kind::number;
    }
    case Kind::word: {
      const bool is_stuck = (left.ends_operand() && left.touches(token)) ||
                            (right.starts_operand() && token.touches(right));
      return is_stuck && (token.roles == 0 || t.spelling(at).size() == 1) ? Kind::stray
                                                                          : Kind::word;
    }
    default: return token.kind;
  }
}

}  // namespace

void settle_punctuation(Tokens& t) {
  drop_emphasis(t);
  settle_words(t);
  settle_brackets(t);
  int line = -1;
  int line_above = -1;
  for (int at = 0; at < t.size(); ++at) {
    if (t[at - 1].ends_line() && !t[at].ends_line()) line_above = std::exchange(line, at);
    t[at].kind = kind_in_place(t, at, line, line_above);
  }
}

}  // namespace make24::prose
