#include "api/wording/working_fields.hpp"

#include <algorithm>
#include <utility>

#include "api/wording/json.hpp"
#include "support/text/character_places.hpp"
#include "support/text/printable.hpp"

namespace make24 {

void append_working_json(std::string& out, const WorkingAudit& audit) {
  CharacterPlaces places(audit.text);
  const auto open_excerpt = [&](Span span) {
    append_json_string(out += R"({"text":)", span.in(audit.text));
    const Span place = places.of(span.in(audit.text));
    append_integer(out += R"(,"span":[)", place.begin);
    append_integer(out += ',', place.end);
    out += ']';
  };
  out += R"({"equations":[)";
  for (const AuditedEquation& equation : audit.equations) {
    if (out.back() != '[') out += ',';
    open_excerpt(equation.span);
    out += equation.is_true ? R"(,"true":true})" : R"(,"true":false})";
  }
  out += R"(],"first_solution":)";
  if (audit.first_solution) open_excerpt(*audit.first_solution);
  out += audit.first_solution ? "}}" : "null}";
}

void append_working_text(std::string& out, const WorkingAudit& audit, Voice voice) {
  constexpr std::size_t kLongestShown = 120;
  const auto add_line = [&](const Message& line) {
    append_message(out += "  ", line, voice);
    out += '\n';
  };
  std::size_t line = 1;
  std::uint32_t counted = 0;
  const auto add_excerpt = [&](WorkingText kind, Span span) {
    line += std::ranges::count(Span{std::exchange(counted, span.begin), span.begin}.in(audit.text),
                               '\n');
    add_line({kind, line, abbreviate(span.in(audit.text), kLongestShown)});
  };
  add_line({WorkingText::count, audit.equations.size(), audit.count_false()});
  for (const AuditedEquation& equation : audit.equations) {
    if (!equation.is_true) add_excerpt(WorkingText::false_equation, equation.span);
  }
  if (!audit.first_solution) return add_line(WorkingText::no_solution);
  line = 1;
  counted = 0;
  add_excerpt(WorkingText::first_solution, *audit.first_solution);
}

}  // namespace make24
