#include "verify/extract/statements.hpp"

#include <string>
#include <unordered_set>
#include <utility>

#include "verify/extract/claims.hpp"

namespace make24::prose {
namespace {

constexpr Roles kStartsClause = role::so | role::but | role::either | role::reason | role::corrects;

/// The words since the last statement.
struct Lead {
  int words = 0;    ///< that are more than `then` or `the`
  int either = -1;  ///< how many of those came before an `or`
  int lines = 0;
  bool has_comma = false;
  bool new_sentence = false;
  bool is_check = false;
  bool afresh = false;
  bool corrects = false;

  void read(const Token& token, const Token& before) {
    if (token.has(role::either) && !(token.has(role::tries) && new_sentence)) either = words;
    const bool is_idle = token.is_punctuation() || token.is(Kind::note) ||
                         token.has(role::small | role::then | role::either);
    words += is_idle ? 0 : 1;
    lines += token.is(Kind::line_break) ? 1 : 0;
    has_comma = has_comma || token.is(Kind::comma);
    corrects = corrects || token.has(role::corrects);
    afresh = afresh || token.has(role::corrects | role::tries | role::check);
    // A check that is announced by a heading goes on below it.
    const bool ends_heading =
        token.ends_line() && (before.is_punctuation() || before.has(role::check));
    if (token.has(role::so | role::tries) || (token.ends_sentence() && !ends_heading))
      is_check = false;
    is_check = is_check || token.has(role::check) || (token.has(role::reason) && !new_sentence);
    new_sentence = new_sentence || token.ends_sentence();
  }

  [[nodiscard]] Joint joint() const {
    constexpr int kMostWordsAfterOr = 4;
    if (either == words || (either == 0 && words <= kMostWordsAfterOr)) return Joint::either;
    if (afresh) return Joint::afresh;
    if (words > 0) return Joint::prose;
    return has_comma || !new_sentence ? Joint::comma : Joint::line;
  }
};

class StatementReader {
 public:
  explicit StatementReader(const Passage& passage) : t_(passage.tokens) {
    for (const Calculation& each : passage.calculations) {
      if (!each.is_number) calculations_.push_back(&each);
    }
    statements_.reserve(calculations_.size());
  }

  std::vector<Statement> run() && {
    for (int at = 0; at < t_.size(); at = sentence_.end + 1) {
      survey_sentence(at);
      while (at < sentence_.end) at = read_clause(at);
      lead_.read(t_[sentence_.end], t_[sentence_.end - 1]);
    }
    take_back_copies();
    return std::move(statements_);
  }

 private:
  [[nodiscard]] bool starts_calculation(std::size_t next, int at) const {
    return next < calculations_.size() && calculations_[next]->run.begin == at;
  }

  void survey_sentence(int begin) {
    is_wish_ = false;
    has_doubt_ = false;
    int at = begin;
    for (std::size_t next = next_; !t_[at].ends_sentence();) {
      if (starts_calculation(next, at)) {
        at = calculations_[next++]->run.end;
        continue;
      }
      if (t_[at].has(role::supposes)) {
        const Roles following =
            t_[at].roles | t_[at + 1].roles | t_[at + 2].roles | t_[at + 3].roles;
        is_wish_ = is_wish_ || (following & role::unreal) != 0;
      }
      has_doubt_ = has_doubt_ || t_[at].has(role::doubts) ||
                   (t_[at].has(role::either) && next == next_ && hedges(at));
      ++at;
    }
    sentence_ = {begin, at};
    has_doubt_ = has_doubt_ || t_[at].is(Kind::question);
  }

  /// Whether an `or` leads neither to a calculation nor to the end of a list, as in `plus or
  /// minus,`.
  [[nodiscard]] bool hedges(int at) const {
    const bool ends_list = t_[at + 2].is_punctuation() && !t_[at + 1].has(role::impossible);
    return !ends_list && !starts_calculation(next_, at + 1);
  }

  /// Reads up to the next punctuation or calculation, and returns where it stopped.
  int read_clause(int begin) {
    int end = begin;
    for (; end < sentence_.end && !starts_calculation(next_, end); ++end) {
      const bool in_list = t_[end - 1].is(Kind::number) && t_[end + 1].is(Kind::number);
      const bool starts_another =
          t_[end].has(kStartsClause) || (t_[end].has(role::then) && t_[end + 1].has(role::small));
      if ((t_[end].is_punctuation() && !in_list) || (end > begin && starts_another)) break;
    }
    const Run clause{begin, end};
    const bool follows = !statements_.empty() && statements_.back().run.end == begin;
    const bool leads = starts_calculation(next_, end);
    std::optional<Claim> claim = (follows && !t_[begin].has(role::either)) || leads || has_doubt_
                                     ? std::nullopt
                                     : read_claim(t_, clause);
    if (!claim && !has_doubt_) claim = boxed_claim(clause);
    for (int at = begin; at < (claim ? claim->run.begin : end); ++at)
      lead_.read(t_[at], t_[at - 1]);

    if (claim) {
      add({.run = claim->run, .target = claim->target});
    } else if (!follows && negates_next(clause)) {
      is_negated_ = true;
    } else if (!statements_.empty() && denies(clause)) {
      statements_.back().is_taken_back = true;
    }
    if (leads) {
      add({.run = calculations_[next_]->run, .calculation = calculations_[next_]});
      return calculations_[next_++]->run.end;
    }
    if (end == sentence_.end || !t_[end].is_punctuation()) return end;
    lead_.read(t_[end], t_[end - 1]);
    return end + 1;
  }

  /// A box sets a claim apart from the rest of its clause, unless that denies it.
  [[nodiscard]] std::optional<Claim> boxed_claim(Run clause) const {
    int begin = clause.begin;
    for (; begin < clause.end && !t_[begin].opens_box; ++begin) {
      if (t_[begin].has(role::negation)) return std::nullopt;
    }
    int end = begin;
    while (end < clause.end && t_[end].enclosed) ++end;
    return end > begin ? read_claim(t_, {begin, end}) : std::nullopt;
  }

  void add(Statement statement) {
    statement.joint = statements_.empty() ? Joint::afresh : lead_.joint();
    const bool goes_on_checking = statement.joint >= Joint::line && lead_.lines < 2 &&
                                  statements_.back().is_check && statement.has_result();
    statement.is_check = lead_.is_check || goes_on_checking;
    statement.corrects = lead_.corrects;
    statement.is_negated = std::exchange(is_negated_, false) || is_wish_;
    statements_.push_back(statement);
    lead_ = {};
  }

  /// `not 3*8`, `I don't think it is 3*8`, `Wrong: 3*8`
  [[nodiscard]] bool negates_next(Run clause) const {
    if (!starts_calculation(next_, clause.end)) {
      return t_[clause.end].is(Kind::colon) && starts_calculation(next_, clause.end + 1) &&
             clause.size() > 0 && t_[clause.begin].has(role::wrong);
    }
    int others = 0;
    for (int at = clause.end - 1; at >= clause.begin && others <= 1; --at) {
      if (t_[at].has(role::negation | role::wrong)) return true;
      others += t_[at].has(role::small) ? 0 : 1;
    }
    return false;
  }

  /// Whether the clause says no more than that what came before is wrong.
  [[nodiscard]] bool denies(Run clause) const {
    if (clause.size() == 0 || has_doubt_ || t_[clause.begin].has(role::reason)) return false;
    // `Fractions: no` and `Error: none` are about their headings.
    const bool has_heading = t_[clause.begin - 1].is(Kind::colon) &&
                             t_[clause.begin - 2].is(Kind::word) &&
                             !t_[clause.begin - 2].has(role::small);
    if (has_heading || (clause.size() == 1 && t_[clause.end].is(Kind::colon))) return false;
    if (clause.size() == 1 && t_[clause.begin].has(role::no)) return true;
    int at = clause.begin;
    while (at < clause.end && t_[at].has(role::small | role::solution | role::make | kStartsClause))
      ++at;
    if (at == clause.end || t_[at].has(role::wrong)) return at < clause.end;
    if (!t_[at].has(role::negation)) return false;
    if (t_[clause.begin].has(role::but)) return true;
    // `= 24, not 25` only insists on its result.
    if (at == clause.begin && t_[at - 1].is(Kind::comma) && statements_.back().has_result() &&
        t_[at + 1].is(Kind::number))
      return false;
    for (++at; at < clause.end; ++at) {
      if (t_[at].has(role::right | role::make) || t_[at].is(Kind::number)) return true;
      if (!t_[at].has(role::small)) return false;
    }
    return true;
  }

  /// To deny a calculation takes it back wherever it stood before.
  void take_back_copies() {
    std::unordered_set<std::string> denied;
    for (auto each = statements_.rbegin(); each != statements_.rend(); ++each) {
      const bool is_denied = each->is_negated || each->is_taken_back;
      if (!is_denied && denied.empty()) continue;
      std::string expression;
      for (int at = each->run.begin;
           at < each->run.end && !(t_[at].is(Kind::equals) && at > each->run.begin + 1); ++at)
        expression += t_.spelling(at);
      if (denied.contains(expression)) each->is_taken_back = true;
      if (is_denied) denied.insert(std::move(expression));
    }
  }

  const Tokens& t_;
  std::vector<const Calculation*> calculations_;
  std::size_t next_ = 0;  ///< of `calculations_`
  std::vector<Statement> statements_;
  Lead lead_;
  Run sentence_;
  bool is_wish_ = false;
  bool has_doubt_ = false;
  bool is_negated_ = false;
};

}  // namespace

std::vector<Statement> read_statements(const Passage& passage) {
  return StatementReader(passage).run();
}

}  // namespace make24::prose
