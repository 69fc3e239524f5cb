#include "verify/extract/write_answer.hpp"

#include "verify/extract/neighbours.hpp"

namespace make24::prose {
namespace {

/// With the note that says what a step leaves.
Run with_note(const Tokens& t, Run run) {
  return {run.begin, run.end + (t[run.end].is(Kind::note) ? 1 : 0)};
}

/// What the writer put between two parts is kept if it is only a comma or a line break.
void write_joint(const Tokens& t, const Statement& above, const Statement& below, Answer& answer) {
  const Span gap{t.span_of(with_note(t, above.run)).end, t[below.run.begin].span.begin};
  const Text typed = gap.in(t.text);
  const bool is_plain = typed.size() < 8 && typed.find_first_not_of(",; \r\n") == kNowhere &&
                        typed.find_first_of(",;\n") != kNowhere;
  answer.append(is_plain ? typed : below.joint == Joint::either ? " or " : "; ", gap);
}

void write_with_neighbours(const Passage& passage, const Calculation& calculation, Answer& answer) {
  const Run reach = reach_of(passage, calculation);
  const bool has_words = reach.size() > calculation.run.size();
  passage.write(calculation, has_words ? reach : with_note(passage.tokens, reach), answer);
  answer.partly_understood = answer.partly_understood || has_words;
}

void write_claim(const Tokens& t, const Statement& claim, Answer& answer) {
  Run run = claim.run;
  if (t[run.end].is(Kind::stop) && t[run.end - 1].touches(t[run.end])) ++run.end;
  const Span typed = t.span_of(run);
  answer.append(typed.in(t.text), typed);
  if (claim.target >= 0)
    answer.target = {t[claim.target].span.begin - typed.begin,
                     t[claim.target].span.end - typed.begin};
}

void write_offer(const Offers& offers, const Offer& offer, Answer& answer) {
  const Passage& passage = offers.passage();
  const Statement* above = nullptr;
  for (const Chain& chain : offer.alternatives) {
    std::uint32_t start = 0;
    for (const int at : chain) {
      const Statement& statement = offers.statements()[at];
      if (above != nullptr) write_joint(passage.tokens, *above, statement, answer);
      above = &statement;
      const std::uint32_t begin = answer.size();
      if (at == chain.front()) start = begin;
      if (statement.calculation == nullptr) {
        write_claim(passage.tokens, statement, answer);
        answer.claims_no_solution = offer.alternatives.size() == 1;
      } else if (at == chain.back()) {
        write_with_neighbours(passage, *statement.calculation, answer);
      } else {
        // The words between two steps only describe them.
        passage.write(*statement.calculation, with_note(passage.tokens, statement.run), answer);
      }
      if (chain.size() > 1) answer.steps.push_back({begin, answer.size()});
    }
    if (offer.alternatives.size() > 1) answer.alternatives.push_back({start, answer.size()});
  }
}

/// Makes a bare result the last side of the answer.
void write_result(const Passage& passage, const Calculation& result, Answer& answer) {
  const std::uint32_t end = answer.size();
  const std::uint32_t place = passage.tokens[result.run.begin].span.begin;
  if (end > 0) answer.append(" = ", {place, place});
  write_with_neighbours(passage, result, answer);
  for (std::vector<Span>* const parts : {&answer.steps, &answer.alternatives}) {
    if (!parts->empty() && parts->back().end == end) parts->back().end = answer.size();
  }
}

bool has_other_arithmetic(const Offers& offers, const Offer& offer) {
  const Tokens& t = offers.passage().tokens;
  const std::span<const Statement> statements = offers.statements();
  const auto has_operator = [&](int begin, int end) {
    return std::any_of(&t[begin], &t[end], [](const Token& token) {
      return token.has(role::verb | role::modifies) || token.is_operator_word();
    });
  };
  return offer.last() - offer.first() + 1 < std::ssize(statements) ||
         has_operator(0, statements[offer.first()].run.begin) ||
         has_operator(statements[offer.last()].run.end, t.size());
}

}  // namespace

Answer as_typed(Text text, Span part, FoundBy found_by) {
  part = trimmed(text, part);
  Answer answer{{std::string(part.in(text)), Origin(part.begin)}};
  answer.found_by = found_by;
  return answer;
}

Answer write_answer(Offers& offers, const Choice& choice) {
  const Passage& passage = offers.passage();
  if (choice.text) return as_typed(passage.tokens.text, *choice.text, choice.found_by);
  Answer answer;
  answer.found_by = choice.found_by;
  answer.lack = Lack::taken_back;
  const Offer* offer = choice.offer;
  const Calculation* result = choice.result;
  if (offer != nullptr && result != nullptr) {
    // A result cannot point back to a claim, or to a calculation that states another.
    const Working& working = offers.working(offer->last());
    const std::optional<Rational> value = work_out(passage, *result).value;
    if (offers.statements()[offer->last()].calculation == nullptr ||
        (working.stated && working.stated != value)) {
      offer = nullptr;
    } else if (value && (working.stated || working.value == value) &&
               reach_of(passage, *result).size() == result->run.size()) {
      result = nullptr;
    }
  }
  if (offer != nullptr) write_offer(offers, *offer, answer);
  if (result != nullptr) write_result(passage, *result, answer);
  answer.partly_understood =
      answer.partly_understood ||
      (offer != nullptr ? has_other_arithmetic(offers, *offer) : !offers.statements().empty());
  return answer;
}

}  // namespace make24::prose
