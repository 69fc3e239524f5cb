#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>

#include "repl/render.hpp"
#include "report/explain.hpp"
#include "report/say.hpp"
#include "support/text/printable.hpp"
#include "terminal/carets.hpp"
#include "terminal/display_width.hpp"
#include "terminal/draw_cards.hpp"
#include "terminal/layout.hpp"
#include "verify/position.hpp"

namespace make24 {
namespace {

using Kind = Reply::Kind;

constexpr std::string_view kIndent = "  ";

std::string seconds(Seconds time) { return fmt::format("{:.1f} s", time.count()); }

/// `8/3 (2.6666...)`
std::string with_decimal(const Rational& value) {
  if (value.is_integer()) return value.to_string();
  return fmt::format("{} ({})", value.to_string(), value.to_decimal());
}

std::string describe(const FoundSoFar& tally) {
  std::string standing =
      tally.same_as ? "the same as " + *tally.same_as + ", found before" : "a new solution";
  if (tally.remaining > 0) {
    return fmt::format("{}; {}{} more to find", standing, tally.complete ? "" : "at least ",
                       with_commas(tally.remaining));
  }
  if (!tally.complete) return standing;
  if (tally.found == 1) return standing + "; there is no other";
  return fmt::format("{}; all {} are found", standing, with_commas(tally.found));
}

std::string describe(const RoundEnd& end) {
  constexpr auto kCauses =
      std::to_array<std::string_view>({"", "time is up; ", "skipped; ", "that ends the round; "});
  std::vector<std::string> awards;
  for (const Award& award : end.awards) {
    awards.push_back(fmt::format("{} to {} in {}", counted(award.points, "point"), award.player,
                                 seconds(award.time)));
  }
  if (awards.empty()) awards.emplace_back("no points");
  return fmt::format("{}{}", kCauses[static_cast<std::size_t>(end.cause)],
                     fmt::join(awards, ", and "));
}

std::string headline(const Standings& standings) {
  std::string text = fmt::format("{} after {}", standings.game_over ? "game over" : "scores",
                                 counted(standings.rounds.size(), "round"));
  const std::vector<Score>& scores = standings.scores;
  if (!standings.game_over || scores.size() == 1) return text;
  return text +
         (scores[0].points == scores[1].points ? ": a draw" : ": " + scores[0].player + " wins");
}

std::vector<Row> round_rows(const Standings& standings) {
  std::vector<Row> rows{{"round", "cards", "won by", "time"}};
  for (const RoundEnd& end : standings.rounds) {
    const Row start{std::to_string(end.round), abbreviate(print_hand(end.puzzle.cards), 20)};
    for (const Award& award : end.awards) {
      rows.push_back({start[0], start[1], award.player, seconds(award.time)});
    }
    if (end.awards.empty()) rows.push_back({start[0], start[1], "-", "-"});
  }
  return rows;
}

std::vector<Row> score_rows(const Standings& standings) {
  std::vector<Row> rows{{"player", "points", "won", "best", "mean"}};
  for (const auto& [player, points, times] : standings.scores) {
    const Seconds total = std::accumulate(times.begin(), times.end(), Seconds{});
    rows.push_back({player, std::to_string(points), std::to_string(times.size()),
                    times.empty() ? "-" : seconds(std::ranges::min(times)),
                    times.empty() ? "-" : seconds(total / times.size())});
  }
  return rows;
}

/// Writes one event. A pipe gets its remarks joined on the first line; a terminal gets a line for
/// each, and the pictures and advice that a program has no use for.
class Page {
 public:
  Page(const Terminal& terminal, PrintOptions print_options)
      : terminal_(terminal), print_options_(print_options) {}

  [[nodiscard]] std::string text() const {
    if (terminal_.present) return body_ + '\n';
    return wrap("", 0, fmt::format("{}", fmt::join(remarks_, "; ")), terminal_) + body_;
  }

  void write(const Reply& reply) {
    if (reply.judgement) write(*reply.judgement, reply.has_verdict());
    if (reply.puzzle) show_cards(reply, *reply.puzzle);
    if (reply.kind == Kind::error) {
      mark(Colour::red, "error: " + reply.message);
    } else {
      remark(reply.message);
    }
    if (reply.tally) remark(describe(*reply.tally));
    for (const std::string& line : reply.lines) list(line);
    if (!reply.changed) list(reply.entries);
    advise(reply.advice);
  }

  void write(const RoundStart& start) {
    heading(fmt::format("round {} of {}", start.round, start.rounds));
    show_hand(start.puzzle);
    if (start.round == 1) remark(start.goal);
    advise(start.advice);
  }

  void write(const RoundEnd& end) {
    mark(end.awards.empty() ? Colour::yellow : Colour::green, describe(end),
         end.awards.empty() ? "•" : "★", "*");
    if (end.cause == RoundEnd::Cause::solved) return;
    if (!end.solution) return remark("there was no solution");
    const bool drawing = end.solution->find('\n') != std::string::npos;
    remark(drawing ? "a solution:" : "a solution: " + *end.solution);
    if (drawing) list(*end.solution);
  }

  void write(const Standings& standings) {
    heading(headline(standings));
    if (!standings.rounds.empty()) body_ += draw_table(round_rows(standings), "><<>", terminal_);
    if (!standings.rounds.empty() && terminal_.present) body_ += '\n';
    body_ += draw_table(score_rows(standings), "<>>>>", terminal_);
  }

 private:
  void write(const Judgement& judgement, bool judged) {
    const bool drawing = print_options_.style == Style::tree && !judgement.tree.empty();
    std::string equation;
    if (!judgement.tree.empty()) {
      equation = judgement.minimal(drawing ? PrintOptions{} : print_options_);
      if (judgement.value) equation += " = " + with_decimal(*judgement.value);
    }
    // The equation already says that a right answer makes the target.
    const std::string why = judgement.correct() && !equation.empty() ? "" : say(explain(judgement));
    std::string verdict(name_of(judgement.verdict));
    const std::string carets =
        judgement.place ? draw_carets(judgement.answer, *judgement.place,
                                      {.width = std::max<std::size_t>(terminal_.width, 4) - 4,
                                       .ascii = !terminal_.unicode})
                        : "";
    if (!terminal_.present) {
      remark(equation);
      remark(why);
      if (judged) remarks_.front().insert(0, verdict + ": ");
      body_ += carets;
    } else {
      body_ += carets;
      if (!equation.empty()) body_ += paint_lines(Colour::bold, indented(equation));
      std::ranges::replace(verdict, '_', ' ');
      if (!why.empty()) verdict = why.starts_with(verdict) ? why : verdict + ": " + why;
      if (judged && judgement.correct()) mark(Colour::green, verdict, "✓", "+");
      if (!judgement.correct()) mark(Colour::red, verdict);
    }
    if (drawing) list(print(judgement.tree, print_options_));
  }

  void show_cards(const Reply& reply, const Puzzle& puzzle) {
    const bool played = reply.kind == Kind::step && !reply.has_verdict();
    if (!played && reply.kind != Kind::hand && reply.kind != Kind::undo) return;
    if (reply.table.empty()) return show_hand(puzzle);
    if (!terminal_.present) return remark("left: " + print_values(reply.table));
    body_ += draw_tiles(reply.table, puzzle.target, terminal_);
  }

  void show_hand(const Puzzle& puzzle) {
    if (!terminal_.present) return remark(print_puzzle(puzzle));
    body_ += draw_cards(puzzle, terminal_);
  }

  [[nodiscard]] std::string indented(std::string_view text) const {
    return wrap(kIndent, kIndent.size(), text, terminal_);
  }

  /// The last line break stays outside the colour.
  [[nodiscard]] std::string paint_lines(Colour colour, std::string_view lines) const {
    return terminal_.paint(colour, lines.substr(0, lines.size() - 1)) + '\n';
  }

  void remark(const std::string& text) {
    if (text.empty()) return;
    if (terminal_.present) {
      body_ += indented(text);
    } else {
      remarks_.push_back(text);
    }
  }

  void heading(const std::string& text) {
    if (!terminal_.present) return remark(text);
    body_ += paint_lines(Colour::bold, wrap("", 0, text, terminal_));
  }

  void mark(Colour colour, const std::string& text, std::string_view sign = "✗",
            std::string_view ascii_sign = "x") {
    if (!terminal_.present) return remark(text);
    const std::string lead = fmt::format("{}{} ", kIndent, terminal_.unicode ? sign : ascii_sign);
    body_ += paint_lines(colour, wrap(lead, display_width(lead), text, terminal_));
  }

  void advise(const std::string& text) {
    if (terminal_.present && !text.empty()) body_ += paint_lines(Colour::dim, indented(text));
  }

  /// `item` may be a drawing of several lines.
  void list(std::string_view item) {
    while (!item.empty()) {
      const std::string_view line = item.substr(0, item.find('\n'));
      body_.append(terminal_.present ? kIndent : "").append(kIndent).append(line).append("\n");
      item.remove_prefix(std::min(line.size() + 1, item.size()));
    }
  }

  void list(const std::vector<Reply::Entry>& entries) {
    std::size_t width = 0;
    for (const Reply::Entry& entry : entries) width = std::max(width, entry.name.size() + 2);
    for (const Reply::Entry& entry : entries) {
      const std::string name = fmt::format("{}{:<{}}", kIndent, entry.name, width);
      body_ += wrap(terminal_.paint(Colour::cyan, name), name.size(), entry.text, terminal_);
    }
  }

  const Terminal& terminal_;
  PrintOptions print_options_;
  std::vector<std::string> remarks_;
  std::string body_;
};

}  // namespace

std::string to_text(const Event& event, const Terminal& terminal, PrintOptions print_options) {
  Page page(terminal, print_options);
  std::visit([&](const auto& each) { page.write(each); }, event);
  return page.text();
}

}  // namespace make24
