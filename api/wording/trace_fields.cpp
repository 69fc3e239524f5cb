#include "api/wording/trace_fields.hpp"

#include <algorithm>

#include "api/wording/explain.hpp"
#include "api/wording/json.hpp"
#include "support/text/printable.hpp"
#include "verify/position.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestStepShown = 60;

std::size_t characters_between(const char* begin, const char* end) {
  const auto starts_one = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80U; };
  return static_cast<std::size_t>(std::count_if(begin, end, starts_one));
}

StepRemark outlook_of(const ReviewedStep& step) {
  if (!step.solvable) return StepRemark::undecided;
  if (!*step.solvable) return StepRemark::dead_end;
  return step.left.size() == 1 ? StepRemark::solved : StepRemark::solvable;
}

}  // namespace

std::vector<StepFields> fields_of(const Review& review, Voice voice) {
  std::vector<StepFields> all;
  all.reserve(review.steps.size());
  // Each place is counted from the last, since a long reasoning may stand before them all.
  const char* last = review.source.data();
  std::size_t begin = 0;
  for (const ReviewedStep& step : review.steps) {
    const char* const first = step.text.data();
    begin = first < last ? begin - characters_between(first, last)
                         : begin + characters_between(last, first);
    last = first;
    const std::size_t end = begin + characters_between(first, first + step.text.size());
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
