#include "cli/verify_class.hpp"

#include <fmt/core.h>

#include "api/files/marks/marks_wording.hpp"
#include "api/files/results/wording.hpp"
#include "api/files/results/writers.hpp"
#include "api/wording/explain.hpp"
#include "repl/terminal/columns.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

constexpr std::size_t kMostPupilsShown = 100;
constexpr std::size_t kMostQuestionsInGrid = 30;
constexpr std::size_t kLongestUnreadShown = 200;

std::string headed_table(std::span<const Cells> rows, std::string_view alignment,
                         const Terminal& terminal) {
  return draw_table(rows, alignment, terminal) + '\n';
}

std::string painted_mark(const ClassAnswer* answer, const Terminal& terminal) {
  switch (answer == nullptr ? Mark::blank : answer->mark()) {
    case Mark::right: return terminal.paint(Colour::green, "1");
    case Mark::wrong: return terminal.paint(Colour::red, "0");
    case Mark::unread: return terminal.paint(Colour::yellow, "?");
    default: return terminal.paint(Colour::dim, "-");
  }
}

std::string describe_grid(const Gradebook& book, const Terminal& terminal, Voice voice) {
  if (book.pupils.size() > kMostPupilsShown || book.questions.size() > kMostQuestionsInGrid) {
    return say(MarksText::grid_not_shown, voice) + "\n\n";
  }
  std::vector<Cells> rows{{say(MarksText::name_heading, voice)}};
  for (const ClassQuestion& each : book.questions) rows[0].push_back(std::to_string(each.number));
  rows[0].push_back(say(MarksText::total_heading, voice));
  const std::vector<MarkCounts> totals = book.by_pupil();
  const Gradebook::Grid grid = book.grid();
  for (std::size_t pupil = 0; pupil < grid.size(); ++pupil) {
    Cells& row = rows.emplace_back(1, printable(abbreviate(book.pupils[pupil])));
    for (const ClassAnswer* answer : grid[pupil]) row.push_back(painted_mark(answer, terminal));
    row.push_back(std::to_string(totals[pupil][Mark::right]));
  }
  return headed_table(rows, "<>", terminal);
}

std::string describe_questions(const Gradebook& book, const JudgeOptions& options,
                               const Terminal& terminal, Voice voice) {
  if (book.questions.size() > kMostGridQuestions) return {};
  const auto word = [&](const Message& message) { return say(message, voice); };
  std::vector<Cells> rows{{word(MarksText::question_heading), word(MarksText::hand_heading),
                           word(MarksText::right_heading), "", word(MarksText::unread_heading),
                           word(MarksText::mistake_heading)}};
  const std::vector<MarkCounts> counts = book.by_question();
  const std::vector<std::optional<CommonMistake>> mistakes = book.common_mistakes();
  for (std::size_t at = 0; at < book.questions.size(); ++at) {
    const auto& [number, exercise] = book.questions[at];
    const MarkCounts& marks = counts[at];
    Cells& row = rows.emplace_back(Cells{
        std::to_string(number), exercise == nullptr ? "" : print_puzzle_briefly(exercise->puzzle),
        fmt::format("{}/{}", marks[Mark::right], marks.marked()),
        marks.marked() == 0 ? "" : percent(marks[Mark::right], marks.marked()),
        std::to_string(marks[Mark::unread]), ""});
    if (const std::optional<CommonMistake>& mistake = mistakes[at]) {
      const Judgement judgement = mistake->example->judgement(options);
      row.back() = word({MarksText::mistake, name_of(judgement.verdict), mistake->pupils,
                         abbreviate(judgement.answer)});
    }
  }
  return headed_table(rows, "<<>>><", terminal);
}

}  // namespace

std::string describe_pile(const Gradebook& book, const JudgeOptions& options,
                          const Terminal& terminal, Voice voice) {
  std::string text;
  for (const auto& alike : book.pile()) {
    const std::string why = say(explain(alike[0]->judgement(options)), voice);
    for (const ClassAnswer* answer : alike) {
      const Submission& row = book.submissions[answer->submission];
      append_place(text, book.file, row.sheet, row.line);
      text += fmt::format(
          ": {}: {}  [{}, {}, {}]\n",
          terminal.paint(Colour::yellow, say(MarksText::to_mark, voice)), why,
          printable(abbreviate(book.pupils[answer->pupil])),
          say({MarksText::question, book.questions[answer->question].number}, voice),
          say({ResultDetail::answer, abbreviate(answer->text, kLongestUnreadShown)}, voice));
    }
  }
  return text;
}

std::string describe_class(const Gradebook& book, const JudgeOptions& options,
                           const Terminal& terminal, Voice voice) {
  const MarkCounts marks = book.totals();
  const Message size(MarksText::class_size, book.pupils.size(), book.questions.size());
  const Message counts(marks[Mark::unread] == 0 ? MarksText::counts : MarksText::counts_with_pile,
                       size, marks[Mark::right], marks[Mark::wrong], marks[Mark::blank],
                       marks[Mark::unread]);
  return '\n' + describe_grid(book, terminal, voice) +
         describe_questions(book, options, terminal, voice) +
         terminal.paint(Colour::bold, say(counts, voice)) + '\n';
}

}  // namespace make24
