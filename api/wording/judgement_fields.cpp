#include "api/wording/judgement_fields.hpp"

#include <algorithm>
#include <cassert>

#include "api/wording/explain.hpp"

namespace make24 {
namespace {

using J = const Judgement&;

bool always(J /*judgement*/) { return true; }

}  // namespace

// clang-format off
constinit const std::array<JudgementField, 8> kJudgementFields{{
    {"verdict", FieldType::token, "Such as 'correct' or 'wrong_cards'.", always,
     [](TextWriter& out, J j, Voice) { out << name_of(j.verdict); }},
    {"correct", FieldType::boolean, "Whether the verdict is 'correct'.", always,
     [](TextWriter& out, J j, Voice) { j.correct() ? out << "true" : out << "false"; }},
    {"answer", FieldType::text, "The part of the text that was judged.", always,
     [](TextWriter& out, J j, Voice) { out << j.answer; }},
    {"minimal", FieldType::token, "The expression with the fewest brackets, if there is one.",
     [](J j) { return !j.tree.empty(); },
     [](TextWriter& out, J j, Voice) { write_minimal(out, j.tree, j.keep_tree); }},
    {"value", FieldType::exact, "The exact value, if there is one.",
     [](J j) { return j.value.has_value(); },
     [](TextWriter& out, J j, Voice) { if (j.value) j.value->write(out); }},
    {"message", FieldType::text, "One line that says what to change.", always,
     [](TextWriter& out, J j, Voice voice) { write_message(out, explain(j), voice); }},
    {"found_by", FieldType::token, "What chose the answer, such as 'tag' or 'last', if there is one.",
     [](J j) { return j.found_by != FoundBy::nothing; },
     [](TextWriter& out, J j, Voice) { out << name_of(j.found_by); }},
    {"cut_off", FieldType::boolean, "Whether the output is known to end before it was finished.", always,
     [](TextWriter& out, J j, Voice) { j.cut_off ? out << "true" : out << "false"; }},
}};
// clang-format on

bool JudgementField::append(std::string& out, const Judgement& judgement, Voice voice) const {
  if (!is_in(judgement)) return false;
  TextWriter writer(out);
  write(writer, judgement, voice);
  writer.flush();
  return true;
}

std::optional<std::string> JudgementField::of(const Judgement& judgement, Voice voice) const {
  std::string text;
  return append(text, judgement, voice) ? std::optional(std::move(text)) : std::nullopt;
}

const JudgementField& judgement_field(std::string_view name) {
  const auto field = std::ranges::find(kJudgementFields, name, &JudgementField::name);
  assert(field != kJudgementFields.end());
  return *field;
}

}  // namespace make24
