#include "verify/extract/statements.hpp"

#include <algorithm>
#include <utility>

#include "verify/extract/modifiers.hpp"

namespace make24::prose {
namespace {

class StatementReader {
 public:
  StatementReader(const Passage& passage, bool after_marker) : p_(passage) {
    if (after_marker) heading_ = Stance::marked;
  }

  std::vector<Statement> run() && {
    for (std::size_t begin = 0; begin < p_.size();) {
      Run sentence{begin, begin};
      while (!p_[sentence.end].ends_sentence()) ++sentence.end;
      begin = sentence.end + 1;
      while (sentence.size() > 0 && p_[sentence.begin].is(Kind::bullet, Kind::pause, Kind::colon))
        ++sentence.begin;
      if (sentence.size() > 0) {
        read(sentence);
      } else if (p_[sentence.end].box != 0 && p_[sentence.end].box != box_) {
        add_other({sentence.end, begin});
      }
    }
    return std::move(statements_);
  }

 private:
  /// `run` without the `=` of `result = 3*8` or of `3*8 = ?`.
  [[nodiscard]] Run without_loose_equals(Run run) const {
    if (p_[run.begin].is(Kind::equals) && p_[run.begin - 1].is(Kind::word)) ++run.begin;
    if (run.size() > 1 && p_[run.end - 1].is(Kind::equals)) --run.end;
    return run;
  }

  /// A step that is cut short, as in `1+; 4*6`, must not be lost.
  [[nodiscard]] bool is_calculation(Run run) const {
    if (p_.calculates(run)) return true;
    return run.size() > 1 && p_[run.end - 1].is(Kind::infix) && p_[run.end - 2].ends_operand() &&
           p_[run.end].is(Kind::semicolon, Kind::comma, Kind::colon) &&
           !equal_ignoring_case(p_.spelling(run.end - 1), "times");
  }

  [[nodiscard]] Run next_calculation(std::size_t at, std::size_t end) const {
    for (; at < end; ++at) {
      const Run run = p_.math_from(at);
      if (is_calculation(run)) return run;
      if (run.size() > 0) at = run.end - 1;
    }
    return {end, end};
  }

  void read(Run sentence) {
    const std::optional<Stance> heading = std::exchange(heading_, std::nullopt);
    const bool follows_calculation = joint_ >= Joint::line;
    Run run = next_calculation(sentence.begin, sentence.end);
    // A claim may go on to give its reason, but a calculation cannot be its subject.
    const Run head{sentence.begin, run.size() == 0
                                       ? sentence.end
                                       : p_.clause_before(sentence.begin, run.begin).begin};
    const bool gives_reason = run.size() > 0 && p_.has({sentence.begin, run.begin}, role::reason);
    if (!read_words(gives_reason ? Run{sentence.begin, run.begin} : head, heading,
                    run.size() == 0) &&
        run.size() == 0) {
      joint_ = std::min(joint_, Joint::prose);
    }
    const bool is_bare =
        run.size() > 0 &&
        std::none_of(&p_[sentence.begin], &p_[sentence.end - 1] + 1, [](const Token& t) {
          return t.is(Kind::word) && !t.has(role::then | role::label | role::right);
        });
    std::optional<Stance> inherited = heading;
    for (std::size_t from = sentence.begin; run.size() > 0;) {
      const Run next = next_calculation(run.end, sentence.end);
      add_calculation({from, run.begin}, run, {run.end, next.begin}, inherited, is_bare);
      inherited =
          statements_.back().stance == Stance::aside ? std::optional(Stance::aside) : std::nullopt;
      if (next.size() == 0 && run.end < sentence.end) read_tail({run.end, sentence.end});
      from = run.end;
      run = next;
    }
    joint_ = std::min(joint_, Joint::line);
    if (p_[sentence.end - 1].has(role::either) &&
        (joint_ == Joint::line || (follows_calculation && sentence.size() == 1))) {
      joint_ = Joint::either;
    }
    note_heading(sentence, heading);
  }

  /// `Final answer` or `Check:` on a line of its own speaks of the next line.
  void note_heading(Run sentence, std::optional<Stance> heading) {
    const Token& last = p_[sentence.end - 1];
    if (p_[sentence.end].is(Kind::question) || last.is_math()) return;
    const bool announces = last.is(Kind::colon) || last.has(role::copula) ||
                           (sentence.size() <= 3 && p_[sentence.end].is(Kind::line_break) &&
                            last.has(role::solution | role::aside));
    const Run clause =
        p_.clause_before(sentence.begin, last.is(Kind::colon) ? sentence.end - 1 : sentence.end);
    if (announces && !read_claim(p_, sentence)) {
      const Stance stance = stance_from(p_, {clause.begin, sentence.end});
      if (stance != Stance::plain && stance != Stance::denied) heading_ = stance;
    } else if (p_[sentence.begin].has(role::aside) ||
               (p_[sentence.begin].has(role::doubts) && p_.has(sentence, role::aside))) {
      if (next_calculation(sentence.begin, sentence.end).size() == 0) heading_ = Stance::aside;
    }
    if (heading == Stance::marked && !heading_ && last.is(Kind::colon) &&
        is_lead_in({sentence.begin, sentence.end - 1}))
      heading_ = heading;
  }

  [[nodiscard]] bool is_lead_in(Run words) const {
    return p_.skip(words.begin, kLeadIn) >= words.end;
  }

  /// Whether a box opens in `run`.
  bool opens_box(Run run) {
    const std::uint32_t before = box_;
    for (std::size_t at = run.begin; at < run.end; ++at) box_ = std::max(box_, p_[at].box);
    return box_ != before;
  }

  void add_calculation(Run before, Run run, Run after, std::optional<Stance> inherited,
                       bool is_bare) {
    Statement statement{
        .joint = joint_after(before), .run = without_loose_equals(run), .is_bare = is_bare};
    before.end = statement.run.begin;
    statement.has_equals = std::any_of(&p_[statement.run.begin], &p_[statement.run.end - 1] + 1,
                                       [](const Token& t) { return t.is(Kind::equals); });
    Stance stance = stance_from(p_, before);
    if (inherited && stance >= Stance::plain &&
        (*inherited != Stance::marked || is_lead_in(before))) {
      stance = *inherited == Stance::aside && stance < Stance::named ? Stance::aside
                                                                     : std::max(stance, *inherited);
    }
    statement.leads = stance == Stance::marked;
    statement.tries_again = std::any_of(&p_[before.begin], &p_[before.end], [](const Token& t) {
      return t.has(role::tries) && t.has(role::corrects);
    });
    if (opens_box(run) || p_[run.end - 1].box != 0) {
      // A box around only the result closes the steps, and starts nothing.
      statement.leads =
          statement.leads || (p_[run.begin].box != 0 && p_[run.begin].box != p_[last_].box);
      if (stance != Stance::denied) stance = Stance::marked;
    }
    const std::optional<Stance> verdict = verdict_after(p_, after, statement.has_equals);
    if (verdict == Stance::denied || (verdict == Stance::missed && stance != Stance::marked))
      stance = std::min(stance, *verdict);
    if (verdict == Stance::named && stance >= Stance::plain && !is_bare)
      stance = std::max(stance, Stance::named);
    statement.stance = stance;
    statement.run = {
        start_with_modifiers(p_, before.begin, statement.run),
        statement.run.end == run.end ? end_with_modifiers(p_, run) : statement.run.end};
    statements_.push_back(statement);
    joint_ = Joint::comma;
    last_ = run.begin;
  }

  [[nodiscard]] Joint joint_after(Run words) const {
    if (p_[words.end - 1].resumes) return Joint::resumed;
    if (joint_ == Joint::either || (p_.has(words, role::either) && joint_ >= Joint::line))
      return Joint::either;
    for (std::size_t at = words.begin; at < words.end; ++at) {
      if (p_[at].has(role::tries | role::corrects) && !p_[at].has(role::limits)) return Joint::none;
    }
    const bool semicolon = joint_ == Joint::comma && p_[words.begin].is(Kind::semicolon);
    return semicolon ? Joint::semicolon : joint_;
  }

  /// The words after the last calculation of a sentence: ", so the answer is 24".
  void read_tail(Run words) {
    std::size_t at = words.begin;
    while (at < words.end && !p_[at].has(role::concludes | role::marker) && p_[at].box <= box_)
      ++at;
    if (at < words.end) read_words({at, words.end}, std::nullopt, true);
  }

  /// Words with no calculation. Returns whether they state anything.
  bool read_words(Run words, std::optional<Stance> heading, bool fill_sentence) {
    if (words.size() == 0) return false;
    const auto marker = find_marker(words);
    if (const std::optional<Claim> claim = read_claim(p_, words)) {
      const bool marked = opens_box(words) || marker || heading == Stance::marked;
      const Run said{marker && *marker < words.end ? *marker : words.begin, words.end};
      return add({.type = Statement::claim,
                  .stance = marked ? Stance::marked : Stance::plain,
                  .run = said,
                  .denial = *claim});
    }
    if (takes_back(p_, words)) return add({.type = Statement::retraction, .run = words});
    if (!fill_sentence) return false;
    if (read_number(words, heading)) return true;
    if (p_[words.end - 1].box > box_ || p_[words.begin].box > box_) return add_other(words);
    if (marker ? *marker < words.end
               : heading == Stance::marked && !p_[words.end - 1].is(Kind::colon)) {
      return add({.type = Statement::other, .run = {marker.value_or(words.begin), words.end}});
    }
    if (p_.has(words, role::corrects)) return add({.type = Statement::doubt, .run = words});
    if (p_.has(words, role::tries)) joint_ = Joint::none;
    return false;
  }

  /// The place after the last `Answer:` in `words`.
  [[nodiscard]] std::optional<std::size_t> find_marker(Run words) const {
    for (std::size_t at = words.end; at-- > words.begin + 1;) {
      if (p_[at].is(Kind::colon) && p_[at - 1].has(role::marker)) return at + 1;
    }
    return std::nullopt;
  }

  /// A number in a box, after a name, or alone in its sentence.
  bool read_number(Run words, std::optional<Stance> heading) {
    std::optional<Statement> found;
    for (std::size_t at = words.begin; at < words.end; ++at) {
      const Run math = p_.math_from(at);
      if (math.size() == 0) continue;
      at = math.end;
      const Run run = without_loose_equals(math);
      if (!std::any_of(&p_[math.begin], &p_[math.end - 1] + 1,
                       [](const Token& t) { return t.is(Kind::number); }))
        continue;
      const Run before = p_.clause_before(
          words.begin,
          run.begin - (p_[run.begin - 1].is(Kind::colon) && run.begin > words.begin ? 1 : 0));
      const Run lead{before.begin, run.begin};
      const bool ends_clause = (p_[run.end].ends_clause() && !p_[run.end + 1].is(Kind::number)) ||
                               p_[run.end].ends_sentence() ||
                               p_[run.end].has(role::ideograph | role::right);
      const bool alone = before.begin == words.begin && is_lead_in(before) && math.end == words.end;
      Stance stance = ends_clause ? name_in(p_, lead).value_or(Stance::denied) : Stance::denied;
      if (stance == Stance::named && !p_.has(lead, role::marker)) stance = Stance::denied;
      if (alone && heading == Stance::marked) stance = Stance::marked;
      if (alone && lead.size() == 0 && stance == Stance::denied) stance = Stance::plain;
      const bool is_outcome =
          lead.size() == 2 && p_[lead.begin].has(role::outcome) && math.end == words.end;
      if (is_outcome && stance == Stance::denied) stance = Stance::plain;
      if (opens_box(run)) stance = Stance::marked;
      if (stance == Stance::denied || is_denied_before(p_, lead)) continue;
      found = {.type = Statement::number,
               .stance = stance,
               .joint = joint_,
               .run = {run.begin, end_with_modifiers(p_, run)}};
    }
    return found && add(*found);
  }

  bool add_other(Run run) {
    opens_box(run);
    while (run.begin > 0 && p_[run.begin].box != box_ && run.size() > 1) ++run.begin;
    while (p_[run.end].box == box_) ++run.end;
    return add({.type = Statement::other, .stance = Stance::marked, .run = run});
  }

  bool add(const Statement& statement) {
    statements_.push_back(statement);
    joint_ = Joint::none;
    return true;
  }

  const Passage& p_;
  std::vector<Statement> statements_;
  std::optional<Stance> heading_;
  Joint joint_ = Joint::none;    ///< what has come since the last calculation
  std::size_t last_ = kNowhere;  ///< where that starts
  std::uint32_t box_ = 0;        ///< the last box that has been read
};

}  // namespace

std::vector<Statement> read_statements(const Passage& passage, bool after_marker) {
  return StatementReader(passage, after_marker).run();
}

}  // namespace make24::prose
