// What the judge says of one answer. api/wording/explain.hpp puts it into words.
#pragma once

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "ast/print.hpp"
#include "eval/rules/scope.hpp"
#include "verify/fault.hpp"

namespace make24 {

struct Judgement {
  std::string answer;  ///< the text that was judged
  Verdict verdict = Verdict::no_answer;
  std::optional<Fault> fault;  ///< set unless the verdict is `correct`
  std::optional<Span> place;   ///< where the fault lies, within `answer`
  std::size_t step = 0;        ///< the step that has the fault, from 1; 0 if none has
  std::optional<Span> choice;  ///< of several answers side by side, the one that has the fault
  Origin origin;               ///< maps places in `answer` to the text that was given
  std::vector<Span> parts;     ///< where the steps lie, if `answer` is a list of them
  Rational target;
  Tree tree;                      ///< the expression that was judged; empty if there is none
  std::uint32_t tree_offset = 0;  ///< where in `answer` its spans count from
  bool keep_tree = false;         ///< dropping its brackets would break a rule
  std::optional<Rational> value;  ///< its exact value
  Scope scope;                    ///< what a true "no solution" covers
  FoundBy found_by = FoundBy::nothing;
  /// The output stops inside its reasoning, or the caller knows it was cut.
  bool cut_off = false;
  /// The reasoning never closed. There can still be an answer, if a complete tag ends the text.
  bool unclosed_reasoning = false;
  /// The reply has arithmetic that `answer` does not account for, so its writer may have meant
  /// more.
  bool partly_understood = false;

  [[nodiscard]] bool correct() const { return verdict == Verdict::correct; }

  /// `tree` must not be empty.
  [[nodiscard]] std::string minimal(PrintOptions options = {}) const {
    options.keep_tree = options.keep_tree || keep_tree;
    return print(tree, options);
  }

  void accept() {
    verdict = Verdict::correct;
    fault.reset();
    place.reset();
  }

  /// Makes this the judgement of `whole`, in which what was judged stands at `part`.
  void widen(std::string whole, Span part) {
    if (auto* unparsed = fault ? std::get_if<fault::Unparsed>(&*fault) : nullptr) {
      unparsed->error.span = unparsed->error.span.shifted(part.begin);
    }
    answer = std::move(whole);
    tree_offset += part.begin;
    for (Span& each : parts) each = each.shifted(part.begin);
    if (place) place = place->shifted(part.begin);
  }

  /// Returns true, so that a search for faults can end with it.
  template <typename Kind>
  bool reject(Kind found, std::optional<Span> where = {}) {
    verdict = found.verdict();
    fault.emplace(std::move(found));
    place = where;
    return true;
  }
};

/// For a row or a line that held nothing to give to the judge.
inline Judgement refusal(Verdict verdict, Message why) {
  Judgement judgement;
  judgement.reject(fault::Unread{verdict, std::move(why)});
  return judgement;
}

}  // namespace make24
