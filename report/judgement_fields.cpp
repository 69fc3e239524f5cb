#include "report/judgement_fields.hpp"

#include <algorithm>
#include <cassert>

#include "report/explain.hpp"

namespace make24 {
namespace {

bool append_verdict(std::string& out, const Judgement& judgement, Voice /*voice*/) {
  out += name_of(judgement.verdict);
  return true;
}

bool append_correct(std::string& out, const Judgement& judgement, Voice /*voice*/) {
  out += judgement.correct() ? std::string_view("true") : std::string_view("false");
  return true;
}

bool append_answer(std::string& out, const Judgement& judgement, Voice /*voice*/) {
  out += judgement.answer;
  return true;
}

bool append_minimal(std::string& out, const Judgement& judgement, Voice /*voice*/) {
  if (judgement.tree.empty()) return false;
  TextWriter writer(out);
  write_minimal(writer, judgement.tree, judgement.keep_tree);
  writer.flush();
  return true;
}

bool append_value(std::string& out, const Judgement& judgement, Voice /*voice*/) {
  if (!judgement.value) return false;
  TextWriter writer(out);
  judgement.value->write(writer);
  writer.flush();
  return true;
}

bool append_explanation(std::string& out, const Judgement& judgement, Voice voice) {
  append_message(out, explain(judgement), voice);
  return true;
}

}  // namespace

constinit const std::array<JudgementField, 6> kJudgementFields{{
    {"verdict", FieldType::token, "Such as 'correct' or 'wrong_cards'.", append_verdict},
    {"correct", FieldType::boolean, "Whether the verdict is 'correct'.", append_correct},
    {"answer", FieldType::text, "The part of the text that was judged.", append_answer},
    {"minimal", FieldType::token, "The expression with the fewest brackets, if there is one.",
     append_minimal},
    {"value", FieldType::exact, "The exact value, if there is one.", append_value},
    {"message", FieldType::text, "One line that says what to change.", append_explanation},
}};

const JudgementField& judgement_field(std::string_view name) {
  const auto field = std::ranges::find(kJudgementFields, name, &JudgementField::name);
  assert(field != kJudgementFields.end());
  return *field;
}

}  // namespace make24
