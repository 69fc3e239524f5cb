#include "web/binding/marking/marks_json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "api/wording/explain.hpp"
#include "api/wording/json.hpp"
#include "batch/messages.hpp"
#include "classroom/marking/messages.hpp"
#include "support/text/printable.hpp"

namespace make24::web {
namespace {

constexpr std::size_t kLongestNameShown = 120;
constexpr std::size_t kLongestAnswerShown = 1000;
constexpr std::size_t kRowsInPreview = 3;

/// `fill(object, place)` writes the fields of each.
template <typename Fill>
std::string list_json(std::size_t size, const Fill& fill) {
  std::string json = "[";
  for (std::size_t place = 0; place < size; ++place) {
    JsonObject object(json += place > 0 ? "," : "");
    fill(object, place);
    object.end();
  }
  return json + ']';
}

void add_exercise(JsonObject& object, const Exercise* exercise) {
  std::vector<std::string> cards;
  std::optional<Rational> target;
  if (exercise != nullptr) {
    for (const Card& card : exercise->puzzle.cards) cards.push_back(card.to_string());
    target = exercise->puzzle.target;
  }
  object.texts("cards", cards).exact("target", target);
}

std::string counts_json(const MarkCounts& marks) {
  std::string json;
  JsonObject object(json);
  for (std::size_t i = 0; i < kMarkNames.size(); ++i) object.count(kMarkNames[i], marks.counts[i]);
  object.end();
  return json;
}

/// Only all is 100, and only none is 0.
std::string percent_json(const MarkCounts& marks) {
  const std::size_t right = marks[Mark::right];
  const std::size_t all = marks.marked();
  if (all == 0) return "null";
  const std::size_t rounded = (100 * right + all / 2) / all;
  return std::to_string(
      std::clamp<std::size_t>(rounded, right > 0 ? 1 : 0, right < all ? 99 : 100));
}

std::string shown_name(const Gradebook& book, std::size_t pupil) {
  return printable(abbreviate(book.pupils[pupil], kLongestNameShown));
}

std::string columns_json(const MarkResult& result, Voice voice) {
  constexpr std::array kDoubtNames{"hand", "answers", "names"};
  const std::vector<ClassRow>& rows = result.table.rows();
  return list_json(result.layout.columns.size(), [&](JsonObject& object, std::size_t place) {
    const ClassColumn& column = result.layout.columns[place];
    std::vector<std::string> cells;
    for (std::size_t row = 0; row < std::min(rows.size(), kRowsInPreview); ++row) {
      cells.push_back(abbreviate(rows[row].typed(place), kLongestNameShown));
    }
    std::string doubt;
    if (column.doubt) {
      JsonObject(doubt)
          .text("kind", kDoubtNames.at(static_cast<std::size_t>(column.doubt->kind)))
          .text("why", say(column.doubt->why, voice))
          .end();
    }
    add_exercise(object, column.exercise ? &*column.exercise : nullptr);
    object.text("heading", abbreviate(result.table.headings()[place], kLongestAnswerShown))
        .texts("cells", cells)
        .text("role", kColumnRoleNames.at(static_cast<std::size_t>(column.role)))
        .raw("number", column.number ? std::to_string(*column.number) : "null")
        .raw("doubt", doubt.empty() ? "null" : doubt);
  });
}

std::string bad_codes_json(const Gradebook& book) {
  std::vector<std::size_t> rows;
  for (std::size_t row = 0; row < book.submissions.size(); ++row) {
    if (book.submissions[row].bad_code) rows.push_back(row);
  }
  return list_json(rows.size(), [&](JsonObject& object, std::size_t place) {
    const Submission& row = book.submissions[rows[place]];
    object.count("row", rows[place])
        .text("pupil", shown_name(book, row.pupil))
        .text("typed", abbreviate(*row.bad_code, kLongestNameShown));
  });
}

/// The page shows the layout itself, so it needs no note on that.
std::vector<std::string> warnings_of(const MarkResult& result, Voice voice) {
  std::vector<Message> notes = result.notes;
  if (result.book) notes.insert(notes.end(), result.book->notes.begin(), result.book->notes.end());
  std::vector<std::string> warnings;
  for (const Message& note : notes) {
    if (note.kind() == MarkingNote::form || note.kind() == MarkingNote::names_from ||
        note.kind() == MarkingNote::left_alone) {
      continue;
    }
    warnings.push_back(say(note, voice));
  }
  return warnings;
}

}  // namespace

std::string reading_json(const MarkResult& result, Voice voice) {
  std::optional<std::string> problem;
  if (result.layout.problem) problem = say(*result.layout.problem, voice);
  std::string json;
  JsonObject object(json);
  object.text("error", problem)
      .raw("columns", columns_json(result, voice))
      .boolean("marked", result.book.has_value())
      .texts("warnings", warnings_of(result, voice));
  if (result.book) {
    object.raw("badCodes", bad_codes_json(*result.book)).texts("codes", result.book->codes);
  }
  object.end();
  return json;
}

std::string failure_json(const Message& why, Voice voice) {
  std::string json;
  JsonObject(json)
      .text("error", std::optional(say(why, voice)))
      .boolean("needsEncoding", why.kind() == FileError::not_utf8)
      .end();
  return json;
}

std::string key_of(const ClassAnswer& answer) {
  return fmt::format("{} {}", answer.submission, answer.column);
}

std::string MarkedClass::answer_json(const ClassAnswer& answer) const {
  std::string json;
  JsonObject object(json);
  add_exercise(object, answer.exercise);
  object.text("key", key_of(answer))
      .text("pupil", shown_name(book, answer.pupil))
      .count("question", book.questions[answer.question].number)
      .text("text", abbreviate(answer.text, kLongestAnswerShown))
      .text("mark", name_of(answer.mark()))
      .text("judgesMark", name_of(answer.judges_mark))
      .text("verdict", name_of(answer.verdict))
      .boolean("byTeacher", answer.teachers_mark.has_value())
      .text("reason", say(explain(answer.judgement(judging)), voice))
      .end();
  return json;
}

std::string MarkedClass::answers_json(std::span<const ClassAnswer* const> answers) const {
  std::string json;
  for (const ClassAnswer* answer : answers) {
    if (answer != nullptr) json.append(json.empty() ? "" : ",").append(answer_json(*answer));
  }
  return '[' + json + ']';
}

std::string MarkedClass::pupils_json() const {
  const std::vector<MarkCounts> totals = book.by_pupil();
  return list_json(grid.size(), [&](JsonObject& object, std::size_t pupil) {
    std::string marks;
    for (const ClassAnswer* answer : grid[pupil]) {
      marks += name_of(answer == nullptr ? Mark::blank : answer->mark())[0];
    }
    object.text("name", shown_name(book, pupil))
        .text("marks", marks)
        .count("right", totals[pupil][Mark::right]);
  });
}

std::string MarkedClass::questions_json() const {
  const std::vector<MarkCounts> counts = book.by_question();
  const std::vector<std::optional<CommonMistake>> mistakes = book.common_mistakes();
  return list_json(counts.size(), [&](JsonObject& object, std::size_t place) {
    std::string mistake;
    if (mistakes[place]) {
      JsonObject(mistake)
          .count("pupils", mistakes[place]->pupils)
          .raw("example", answer_json(*mistakes[place]->example))
          .end();
    }
    add_exercise(object, book.questions[place].exercise);
    object.count("number", book.questions[place].number)
        .raw("counts", counts_json(counts[place]))
        .raw("percent", percent_json(counts[place]))
        .raw("mistake", mistake.empty() ? "null" : mistake);
  });
}

std::string MarkedClass::pile_json(std::size_t most) const {
  return list_json(std::min(pile.size(), most), [&](JsonObject& object, std::size_t place) {
    std::vector<std::string> pupils;
    std::vector<std::string> keys;
    // While any of them has no mark, so has the item.
    const ClassAnswer* first = pile[place][0];
    for (const ClassAnswer* answer : pile[place]) {
      pupils.push_back(shown_name(book, answer->pupil));
      keys.push_back(key_of(*answer));
      if (first->teachers_mark && !answer->teachers_mark) first = answer;
    }
    object.raw("first", answer_json(*first)).texts("pupils", pupils).texts("keys", keys);
  });
}

std::string MarkedClass::marks_json(std::size_t most_of_pile) const {
  std::string json;
  JsonObject(json)
      .raw("pupils", pupils_json())
      .raw("questions", questions_json())
      .raw("counts", counts_json(book.totals()))
      .raw("pile", pile_json(most_of_pile))
      .count("pileSize", pile.size())
      .end();
  return json;
}

}  // namespace make24::web
