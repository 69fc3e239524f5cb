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

std::string_view verdict_name(const ReviewedStep& step) {
  return step.refusal ? name_of(step.refusal->verdict) : "legal";
}

std::pair<std::size_t, std::size_t> CharacterPlaces::of(std::string_view part) {
  const char* begin = part.data();
  characters_ = begin < at_ ? characters_ - characters_between(begin, at_)
                            : characters_ + characters_between(at_, begin);
  at_ = begin;
  return {characters_, characters_ + characters_between(begin, begin + part.size())};
}

void append_trace_json(std::string& out, const Review& review, Voice voice) {
  CharacterPlaces places(review.source);
  out += '[';
  for (const ReviewedStep& step : review.steps) {
    append_json_string(out += out.back() == '[' ? R"({"text":)" : R"(,{"text":)", step.text);
    out.append(R"(,"verdict":")").append(verdict_name(step)).append(R"(","left":[)");
    for (const Rational& value : step.left) {
      out.append(out.back() == '[' ? "\"" : ",\"").append(value.to_string()) += '"';
    }
    out += R"(],"solvable":)";
    out += step.solvable ? (*step.solvable ? "true" : "false") : "null";
    const auto [begin, end] = places.of(step.text);
    append_integer(out += R"(,"span":[)", begin);
    append_integer(out += ',', end);
    if (step.refusal) {
      append_json_string(out += R"(],"message":)", say(explain(*step.refusal), voice));
      out += '}';
    } else {
      out += R"(],"message":null})";
    }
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
