#include "verify/extract/neighbours.hpp"

#include "verify/extract/working.hpp"

namespace make24::prose {
namespace {

/// The arithmetic in a stretch of prose.
struct Wording {
  int numbers = 0;
  bool has_verb = false;
  bool modifies = false;

  void read(const Token& token) {
    numbers += token.is(Kind::number) || token.has(role::numeral) ? 1 : 0;
    has_verb = has_verb || token.has(role::verb) || token.is_operator_word();
    modifies = modifies || token.has(role::modifies) || token.is(Kind::prefix);
  }
  [[nodiscard]] bool changes_value() const { return modifies || (has_verb && numbers > 0); }
};

bool is_unlisted(const Token& token) {
  return token.is(Kind::word) && (token.roles & ~role::ideograph) == 0;
}

/// What a mark encloses is meant as the answer, so there only a listed word can be harmless.
bool is_meant(const Token& token) {
  return token.enclosed && is_unlisted(token) && token.value != kHarmlessWord;
}

class Neighbours {
 public:
  /// `around` is as far as the calculations on either side.
  Neighbours(const Passage& passage, const Calculation& calculation, Run around)
      : passage_(passage), t_(passage.tokens), calculation_(calculation), around_(around) {}

  [[nodiscard]] Run reach() const {
    const Run run = calculation_.run;
    const Run reach{calculation_.carried.size() > 0 ? run.begin : reach_back(), reach_forward()};
    // An operator that lacks an operand takes what stands there, as in `n + 3*8` or `3*8 + ...`.
    const Token& before = t_[run.begin - 1];
    const bool lacks_left =
        t_[run.begin].is(Kind::sign) && calculation_.carried.size() == 0 &&
        !(t_[run.begin].is_sign('-') && t_[run.begin].touches(t_[run.begin + 1])) &&
        !before.ends_line() && !before.is(Kind::colon, Kind::tag) &&
        !before.has(role::yields | role::so);
    const bool lacks_right =
        t_[run.end - 1].is(Kind::sign) && !t_[run.end].ends_line() && !t_[run.end].is(Kind::tag);
    const bool takes_left = lacks_left || (calculation_.carried.size() == 0 && is_meant(before));
    const bool takes_right = lacks_right || is_meant(t_[run.end]);
    return {std::min(reach.begin, run.begin - (takes_left ? 1 : 0)),
            std::max(reach.end, run.end + (takes_right ? 1 : 0))};
  }

 private:
  /// Any word that stands alone between it and a number may be an operator, as in `2 mal 3*8`,
  /// unless the number is its value.
  [[nodiscard]] bool may_be_operand(int word, int number) const {
    if (!t_[word].is(Kind::word) || !t_[number].is(Kind::number)) return false;
    const std::optional<std::int64_t> value = to_integer<std::int64_t>(t_.spelling(number));
    return !value || work_out(passage_, calculation_).value != Rational(*value);
  }

  /// To the start of its clause.
  [[nodiscard]] int reach_back() const {
    const int begin = calculation_.run.begin;
    const int from =
        begin - (t_[begin - 1].is(Kind::tag) && t_.spelling(begin - 1)[1] != '/' ? 1 : 0);
    if (from - 2 >= around_.begin &&
        (t_[from - 3].is_punctuation() || t_[from - 3].has(role::yields)) &&
        is_unlisted(t_[from - 1]) && may_be_operand(from - 1, from - 2))
      return from - 2;
    Wording wording;
    for (int at = from - 1; at >= around_.begin && !t_[at].is_punctuation(); --at) {
      if (t_[at].has(role::so | role::then | role::but) ||
          (t_[at].has(role::yields) && !t_[at + 1].has(role::puzzle)))
        break;
      wording.read(t_[at]);
      if (wording.changes_value() || (t_[at].is(Kind::number) && t_.spelling(from - 1) == "of"))
        return at;
    }
    // The number may come after it, as in `multiply 3*8 by 2`.
    const int end = calculation_.run.end;
    const bool has_object = t_[end].is(Kind::word) && !t_[end].has(role::yields) &&
                            t_[end + 1].is(Kind::number) && end + 1 < around_.end;
    return wording.has_verb && has_object ? begin - 1 : begin;
  }

  /// To the end of its sentence, or of the next if that says no more than `then double it`.
  [[nodiscard]] int reach_forward() const {
    const int end = calculation_.run.end;
    const int word = end + (t_[end].is(Kind::comma) ? 1 : 0);
    if (word + 1 < around_.end && t_[word + 2].is_punctuation() && !starts_list(t_, word + 2) &&
        !t_[word].has(role::negation) && may_be_operand(word, word + 1))
      return word + 2;
    // What leads up to the next calculation is about that one.
    int limit = around_.end;
    while (limit < t_.size() && limit > end && !t_[limit - 1].is_punctuation()) --limit;

    Wording wording;
    bool is_explaining = false;
    int at = end;
    for (; at < limit && !t_[at].ends_sentence(); ++at) {
      is_explaining =
          is_explaining || t_[at].has(role::reason | role::check | role::negation | role::no);
      if (t_[at].is(Kind::sign) && t_[at + 1].is(Kind::number) && t_[at + 2].is_punctuation() &&
          (t_[at].in_words || !t_[at].is_sign('-') || !t_[at].touches(t_[at + 1])))
        return at + 2;
      if (!is_explaining) wording.read(t_[at]);
      if (wording.changes_value()) return at + 1;
    }
    while (at < limit && t_[at].is_punctuation()) ++at;
    for (wording = {}; at < limit && !t_[at].ends_sentence(); ++at) {
      if (is_unlisted(t_[at])) return end;
      wording.read(t_[at]);
    }
    return wording.changes_value() && wording.numbers <= 1 ? at : end;
  }

  const Passage& passage_;
  const Tokens& t_;
  const Calculation& calculation_;
  Run around_;
};

}  // namespace

Run reach_of(const Passage& passage, const Calculation& calculation) {
  const Calculation* const first = passage.calculations.data();
  const Calculation* const last = first + passage.calculations.size();
  Run around{0, passage.tokens.size()};
  for (const Calculation* each = &calculation; each != first && around.begin == 0;) {
    if (!(--each)->is_number) around.begin = each->run.end;
  }
  for (const Calculation* each = &calculation + 1; each != last; ++each) {
    if (each->is_number) continue;
    around.end = each->run.begin;
    break;
  }
  return Neighbours(passage, calculation, around).reach();
}

}  // namespace make24::prose
