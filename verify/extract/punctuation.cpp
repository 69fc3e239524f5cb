#include "verify/extract/punctuation.hpp"

#include <algorithm>

#include "verify/extract/lines.hpp"
#include "verify/extract/numbering.hpp"
#include "verify/extract/working.hpp"

namespace make24::prose {
namespace {

// ---- Words that may be arithmetic

bool is_operator(const Passage& p, std::size_t at) {
  return p[at].is(Kind::infix) || is_one_of(p.spelling(at), "*xX:");
}

/// `twenty-four`, `二十四`
void join_numerals(Passage& p) {
  for (std::size_t at = 0; at < p.size(); ++at) {
    if (!p[at].has(role::numeral) || p[at].value % 10 != 0 || p[at].value == 0) continue;
    const std::size_t units =
        p.spelling(at + 1) == "-" && p[at].touches(p[at + 1]) ? at + 2 : at + 1;
    if (!p[units].has(role::numeral) || p[units].value > 9) continue;
    p.tokens[units].value += p[at].value;
    p.fuse({at, units + 1}, Kind::word);
  }
  p.remove_dropped();
}

/// A card's letter or a number in words is an operand beside an operator.
void settle_operands(Passage& p) {
  for (std::size_t at = 0; at < p.size(); ++at) {
    const bool is_card = p[at].is(Kind::word) && is_one_of(p.spelling(at), "AJQKTajqkt");
    if (!is_card && !p[at].has(role::numeral)) continue;
    const bool word_follows =
        p[at + 1].is(Kind::word) && !is_operator(p, at + 1) &&
        !p[at + 1].has(role::yields | role::copula | role::then | role::ideograph);
    const bool after =
        (is_operator(p, at - 1) && !p[at - 1].is(Kind::colon)) || p[at - 1].is(Kind::equals);
    const bool before = is_operator(p, at + 1) && !p[at + 1].is(Kind::colon) &&
                        !(p[at + 1].is_minus() && p[at + 2].is(Kind::word) &&
                          p.spelling(at + 2).size() > 1 && !p[at + 2].has(role::numeral));
    const bool is_dash = p[at - 1].is_minus() && !p[at - 1].spelt_out;
    const bool is_object = !is_card && !word_follows && !p[at + 1].is(Kind::colon) &&
                           p[at - 1].has(role::verb | role::link | role::yields | role::copula |
                                         role::make | role::impossible);
    const bool is_prose = word_follows && (is_dash || p.spelling(at) == "a");
    const bool is_article = p.spelling(at) == "a" && p[at - 1].is(Kind::word);
    const bool multiplies = is_card && !is_article &&
                            ((p[at + 1].is(Kind::open) && p[at + 2].is_math()) ||
                             (p[at - 1].ends_operand() && p[at + 1].ends_sentence()));
    const bool counts =
        !is_card && p[at].value > 1 && !p[at].has(role::ideograph) && p[at + 1].starts_operand();
    if (!before && !is_object && !multiplies && !counts && (!after || is_prose)) continue;
    p.tokens[at].kind = Kind::number;
    p.tokens[at].respelt = !is_card;
  }
}

/// `x` multiplies after an operand. `times` or `plus` is only a word with no operand on either
/// side, and in `3 times and failed`.
void settle_operators(Passage& p) {
  for (std::size_t at = 0; at < p.size(); ++at) {
    Token& token = p.tokens[at];
    const bool after_operand =
        p[at - 1].ends_operand() || (p[at - 1].is(Kind::stars) && p[at - 2].ends_operand());
    if (token.is(Kind::word) && is_one_of(p.spelling(at), "xX") && after_operand) {
      token.kind = Kind::infix;
      token.value = '*';
    } else if (token.spelt_out && !p.operand_at(p.skip(at + 1, role::small | role::tries)) &&
               (!after_operand || p[at + 1].has(role::then | role::corrects))) {
      token.kind = Kind::word;
    }
  }
}

// ---- Brackets: a pair with words or a list in it is prose, unless it is an operand

void settle_brackets(Passage& p) {
  struct Opened {
    std::size_t at;
    bool has_prose;
  };
  std::vector<Opened> opened;
  for (std::size_t at = 0; at < p.size(); ++at) {
    const Token& token = p[at];
    if (token.is(Kind::open)) opened.push_back({at, false});
    if (opened.empty()) {
      if (token.is(Kind::close) && !p[at - 1].is_math() &&
          !p[at - 1].is(Kind::line_break, Kind::stars)) {
        p.tokens[at].kind = Kind::pause;
      }
      continue;
    }
    const bool lists = token.is(Kind::comma, Kind::semicolon, Kind::arrow) &&
                       !(p.spelling(at) == "," && token.touches(p[at + 1]) &&
                         p[at + 1].is(Kind::number) && p.spelling(at + 2) != ",");
    if (token.is(Kind::word, Kind::equals) || lists || (token.quoted && !token.is(Kind::open)))
      opened.back().has_prose = true;
    if (!token.is(Kind::close)) continue;

    const auto [open, has_prose] = opened.back();
    opened.pop_back();
    if (!has_prose) continue;
    if (!opened.empty()) opened.back().has_prose = true;
    const auto operates = [&](std::size_t sign) {
      return (p[sign].is(Kind::infix) && !p[sign].is_minus()) || p.spelling(sign) == "*";
    };
    if ((operates(open - 1) && p[open - 2].ends_operand()) ||
        (operates(at + 1) && p.operand_at(at + 2))) {
      for (std::size_t i = open; i < at && opened.empty(); ++i) {
        if (!p[i].is_math() && !p[i].is(Kind::stars)) p.tokens[i].kind = Kind::stray;
      }
    } else {
      p.tokens[open].kind = p.tokens[at].kind = Kind::pause;
    }
  }
  for (const Opened& each : opened) {
    if (p[each.at + 1].is(Kind::word) && !p[each.at - 1].is(Kind::infix, Kind::stars))
      p.tokens[each.at].kind = Kind::pause;
  }
}

// ---- Stars: between operands they are an operator, so `9**9**9` is not bold

void settle_stars(Passage& p) {
  std::size_t emphasis = 0;  // the length of the run that awaits its pair
  for (std::size_t at = 0; at < p.size(); ++at) {
    Token& token = p.tokens[at];
    if (token.is(Kind::line_break)) emphasis = 0;
    if (!token.is(Kind::stars)) continue;
    const std::size_t length = p.spelling(at).size();
    const Token& before = p[at - 1].is(Kind::nothing) ? p[at - 2] : p[at - 1];
    const bool closes = emphasis == length && p[at - 1].touches(token);
    const bool between =
        before.ends_operand() &&
        (closes ? p[at + 1].starts_operand() &&
                      !(p[at + 1].is(Kind::open) && length > 1 && p[at - 2].is(Kind::equals))
                : p.operand_at(at + 1));
    const bool opens = !before.ends_operand() &&
                       !is_space(p.text[std::min<std::size_t>(token.span.end, p.text.size() - 1)]);
    token.kind = Kind::infix;
    token.value = length == 1 ? u'*' : u'^';
    if (between) continue;
    if (emphasis == length && (closes || length > 1)) {
      emphasis = 0;
      token.kind = Kind::nothing;
    } else if (length > 1 &&
               (!before.ends_operand() || p[at + 1].is(Kind::word, Kind::infix, Kind::equals))) {
      emphasis = length;
      token.kind = Kind::nothing;
    } else if (opens && emphasis == 0) {
      // One star may be a slip, so it is emphasis only if the line has a star that can close it.
      constexpr std::size_t kLongestEmphasis = 100;
      for (std::size_t i = at + 1; i < at + kLongestEmphasis && !p[i].is(Kind::line_break); ++i) {
        if (p.spelling(i) != "*" || !p[i - 1].touches(p[i]) ||
            (p[i - 1].ends_operand() && p[i + 1].starts_operand()))
          continue;
        emphasis = 1;
        token.kind = Kind::nothing;
        break;
      }
    }
  }
}

// ---- Dashes, exclamation marks and litter

/// Whether the `!` at `at` makes its equation true, as in `4*6 = 4!`.
bool is_true_factorial(const Passage& p, std::size_t at) {
  constexpr std::size_t kLongestEquation = 256;
  Run equation{at, at};
  while (p[equation.begin - 1].is_math() && equation.size() < kLongestEquation) --equation.begin;
  const Arithmetic arithmetic = arithmetic_of(p, equation);
  const bool is_double = p.dialect.factorials && p[at + 1].value == '!';
  const Rational number = arithmetic.stated.value_or(0);
  const Outcome product =
      apply(is_double ? Operator::double_factorial : Operator::factorial, number);
  return product && number > (is_double ? 3 : 2) && arithmetic.value == *product;
}

/// A dash beside a word is a pause, and `!` after a word or a result closes the sentence.
void settle_dashes(Passage& p) {
  for (std::size_t at = 0; at < p.size(); ++at) {
    Token& token = p.tokens[at];
    const auto is_prose = [&](std::size_t i) {
      return p[i].is(Kind::word) && (p.spelling(i).size() > 1 || p[i].roles != 0) &&
             !p[i].has(role::modifies);
    };
    if (token.is_minus() && !token.spelt_out) {
      const bool leads_in = p[at - 1].has(role::copula | role::yields | role::concludes);
      const bool is_hyphen = p[at - 1].is(Kind::word) && p[at - 1].touches(token) &&
                             token.touches(p[at + 1]) && p[at + 1].is(Kind::word);
      const bool is_long =
          p.spelling(at) == "—" && (p.spelling(at + 1) == "—" || !p[at - 1].is_math());
      if (is_hyphen) {
        token.kind = Kind::nothing;
      } else if (is_prose(at + 1) || is_long ||
                 (is_prose(at - 1) && !leads_in && !token.touches(p[at + 1]))) {
        token.kind = Kind::pause;
      }
    } else if (token.is(Kind::suffix) && token.value == '!') {
      const bool after_result =
          p[at - 1].is(Kind::number) && (p[at - 2].is(Kind::equals, Kind::arrow) ||
                                         p[at - 2].has(role::yields | role::copula | role::make));
      const std::size_t next = p.dialect.factorials && p[at + 1].value == '!' ? at + 2 : at + 1;
      const bool is_raised =
          p.dialect.factorials && p[next].is(Kind::suffix) && p[next].value != '!';
      const bool goes_on =
          is_raised || (p[next].is(Kind::infix, Kind::equals, Kind::close) && !is_prose(next + 1));
      if (!p[at - 1].ends_operand() || (after_result && !goes_on && !is_true_factorial(p, at)))
        token.kind = Kind::stop;
    }
  }
}

/// How much of the end of `text` stands for a part that is left out.
std::size_t length_of_blank(Text text) {
  for (const Text blank : {"...", "…", "⋯", "?", "？", "_", "□", "☐", "○", "\\dots", "\\ldots",
                           "\\cdots", "\\square"}) {
    if (text.ends_with(blank)) return blank.size();
  }
  return 0;
}

/// In `... + 3*8` the `+` is no sign, and the calculation is not all there.
void settle_blanks(Passage& p) {
  for (std::size_t at = 0; at < p.size(); ++at) {
    Token& sign = p.tokens[at];
    if (!sign.is(Kind::infix) || p[at - 1].ends_operand() || !p.operand_at(at + 1)) continue;
    Text before = p.text.substr(0, sign.span.begin);
    while (before.ends_with(' ') || before.ends_with(')')) before.remove_suffix(1);
    const std::size_t length = length_of_blank(before);
    if (length == 0) continue;
    before.remove_suffix(length);
    // `Hmm... -3*-8` has a sign, and `2.66... * 9` a decimal that goes on.
    const bool ends_words =
        !before.empty() && before.back() != ' ' && before.back() != '\n' && before.back() != '(';
    if (ends_words && (sign.is_minus() || is_digit(before.back()))) continue;
    std::size_t first = at;
    while (first > 0 && p[first - 1].span.end > before.size()) --first;
    p.fuse({first, at + 1}, Kind::infix);
    sign.span.begin = std::min(sign.span.begin, static_cast<std::uint32_t>(before.size()));
    sign.respelt = false;
  }
}

/// A sign that we do not know may change a value, so it stays where it touches a calculation or
/// stands inside one. Elsewhere it is litter, as is the half of a broken tag.
void settle_strays(Passage& p) {
  for (std::size_t at = 0; at < p.size(); ++at) {
    Token& token = p.tokens[at];
    const Token& before = p[at - 1];
    const Token& after = p[at + 1];
    const Text sign = p.spelling(at);
    if (token.is(Kind::stop) && (sign == "..." || sign == "…") && before.is(Kind::number) &&
        after.is(Kind::infix, Kind::equals)) {
      token.kind = Kind::nothing;  // of a decimal that goes on
    }
    if (!token.is(Kind::stray)) continue;
    const bool inside = before.is_math() && after.is_math() && sign != "|";
    const bool touches =
        (before.is_math() && before.touches(token)) || (after.is_math() && token.touches(after));
    if (sign == "~" && !before.ends_operand()) {
      token.kind = Kind::nothing;
    } else if (!inside &&
               (is_one_of(sign, "<>~") || (!touches && (sign == "|" || !after.is_math())))) {
      token.kind = Kind::pause;
    }
  }
}

}  // namespace

void settle_punctuation(Passage& passage) {
  settle_numbering(passage);
  passage.remove_dropped();
  join_numerals(passage);
  settle_operands(passage);
  settle_operators(passage);
  settle_brackets(passage);
  settle_stars(passage);
  passage.remove_dropped();
  settle_lines(passage);
  passage.remove_dropped();
  settle_blanks(passage);
  passage.remove_dropped();
  settle_dashes(passage);
  settle_strays(passage);
  passage.remove_dropped();
}

}  // namespace make24::prose
