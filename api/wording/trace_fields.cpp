#include "api/wording/trace_fields.hpp"

#include "api/wording/explain.hpp"
#include "api/wording/json.hpp"
#include "support/text/character_places.hpp"
#include "support/text/printable.hpp"
#include "verify/position.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestStepShown = 60;

StepRemark outlook_of(const ReviewedStep& step) {
  if (!step.solvable) return StepRemark::undecided;
  if (!*step.solvable) return StepRemark::dead_end;
  return step.left.size() == 1 ? StepRemark::solved : StepRemark::solvable;
}

}  // namespace

std::vector<StepFields> fields_of(const Review& review, Voice voice) {
  std::vector<StepFields> all;
  all.reserve(review.steps.size());
  CharacterPlaces places(review.source);
  for (const ReviewedStep& step : review.steps) {
    const auto [begin, end] = places.of(step.text);
    all.push_back({step.text, "legal", step.left, step.solvable, begin, end});
    if (step.refusal) {
      all.back().verdict = name_of(step.refusal->verdict);
      all.back().message = say(explain(*step.refusal), voice);
    }
  }
  return all;
}

void append_trace_json(std::string& out, const Review& review, Voice voice) {
  out += '[';
  for (const StepFields& step : fields_of(review, voice)) {
    append_json_string(out += out.back() == '[' ? R"({"text":)" : R"(,{"text":)", step.text);
    out.append(R"(,"verdict":")").append(step.verdict).append(R"(","left":[)");
    for (const Rational& value : step.left) {
      out.append(out.back() == '[' ? "\"" : ",\"").append(value.to_string()) += '"';
    }
    out += R"(],"solvable":)";
    out += step.solvable ? (*step.solvable ? "true" : "false") : "null";
    append_integer(out += R"(,"span":[)", step.begin);
    append_integer(out += ',', step.end);
    out += R"(],"message":)";
    if (step.message) {
      append_json_string(out, *step.message);
    } else {
      out += "null";
    }
    out += '}';
  }
  out += ']';
}

void append_trace_text(std::string& out, const Review& review, const Rational& target,
                       Voice voice) {
  std::size_t number = 0;
  for (const ReviewedStep& step : review.steps) {
    const std::string text = abbreviate(step.text, kLongestStepShown);
    ++number;
    append_message(out += "  ",
                   step.refusal ? Message(StepRemark::refused, number, text, explain(*step.refusal))
                                : Message(outlook_of(step), number, text, print_values(step.left),
                                          brief(target)),
                   voice);
    out += '\n';
  }
}

}  // namespace make24
