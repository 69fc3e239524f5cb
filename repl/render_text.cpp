#include <fmt/core.h>

#include <algorithm>

#include "api/wording/explain.hpp"
#include "api/wording/explain_match.hpp"
#include "api/wording/explain_play.hpp"
#include "api/wording/prompt_remarks.hpp"
#include "api/wording/scope_text.hpp"
#include "api/wording/solution_text.hpp"
#include "repl/render.hpp"
#include "repl/score_tables.hpp"
#include "repl/terminal/carets.hpp"
#include "repl/terminal/display_width.hpp"
#include "repl/terminal/draw_cards.hpp"

namespace make24 {
namespace {

using Kind = Reply::Kind;

constexpr std::string_view kIndent = "  ";

/// `8/3 (2.6666...)`
std::string with_decimal(const Rational& value) {
  if (value.is_integer()) return value.to_string();
  return fmt::format("{} ({})", value.to_string(), value.to_decimal());
}

/// Writes one event. A pipe gets its remarks joined on the first line; a terminal gets a line for
/// each, and the pictures and advice that a program has no use for.
class Page {
 public:
  Page(const Terminal& terminal, PrintOptions print_options, Voice voice)
      : terminal_(terminal), print_options_(print_options), voice_(voice) {}

  [[nodiscard]] std::string text() const {
    if (terminal_.present) return body_ + '\n';
    return terminal_.wrapped("", label_ + (remarks_ ? words(*remarks_) : ""), 0) + body_;
  }

  void write(const Reply& reply) {
    if (reply.judgement) write(*reply.judgement, reply.has_verdict());
    if (reply.puzzle) show_cards(reply, *reply.puzzle);
    if (reply.message && reply.kind == Kind::error) {
      mark(Colour::red, {PromptRemark::error, *reply.message});
    } else if (reply.message) {
      remark(*reply.message);
    }
    if (reply.tally) remark(explain(*reply.tally, print_options_));
    for (const Message& note : reply.notes) mark(Colour::yellow, note, "!", "!");
    for (const std::string& line : reply.lines) list(line);
    if (!reply.changed) list(reply.entries);
    advise(reply.advice);
  }

  void write(const RoundStart& start) {
    heading({MatchRemark::round, start.round, start.rounds});
    show_hand(start.puzzle);
    if (start.goal) remark(*start.goal);
    advise(start.advice);
  }

  void write(const RoundEnd& end) {
    mark(end.awards.empty() ? Colour::yellow : Colour::green, explain(end),
         end.awards.empty() ? "•" : "★", "*");
    if (end.cause == RoundEnd::Cause::solved) return;
    if (!end.solution) return remark(with_scope(MatchRemark::no_solution, end.scope));
    remark({MatchRemark::a_solution, print_as_grouped(*end.solution, on_one_line(print_options_))});
    draw_if_asked(*end.solution);
  }

  void write(const Standings& standings) {
    heading(explain(standings));
    body_ += draw_standings(standings, terminal_, voice_);
  }

 private:
  void write(const Judgement& judgement, bool judged) {
    std::string equation;
    if (!judgement.tree.empty()) {
      equation = judgement.minimal(on_one_line(print_options_));
      if (judgement.value) equation += " = " + with_decimal(*judgement.value);
    }
    // The equation already says that a right answer makes the target.
    const bool needs_reason = !judgement.correct() || equation.empty();
    if (judgement.place) {
      body_ += draw_carets(
          judgement.answer, *judgement.place,
          {.width = std::max<std::size_t>(terminal_.width, 4) - 4, .ascii = !terminal_.unicode});
    }
    if (terminal_.present) {
      if (!equation.empty()) body_ += paint_lines(Colour::bold, indented(equation));
      const Message verdict = needs_reason ? verdict_with_reason(judgement) : judgement.verdict;
      if (judged && judgement.correct()) mark(Colour::green, verdict, "✓", "+");
      if (!judgement.correct()) mark(Colour::red, verdict);
    } else {
      if (judged) label_ = fmt::format("{}: ", name_of(judgement.verdict));
      if (!equation.empty()) remark(as_written(equation));
      if (needs_reason) remark(explain(judgement));
    }
    if (!judgement.tree.empty()) draw_if_asked(judgement.tree);
  }

  /// The verdict is not said twice.
  [[nodiscard]] Message verdict_with_reason(const Judgement& judgement) const {
    Message reason = explain(judgement);
    if (words(reason).starts_with(words(judgement.verdict))) return reason;
    return {PromptRemark::with_reason, judgement.verdict, reason};
  }

  void draw_if_asked(const Tree& tree) {
    if (print_options_.style == Style::tree) list(print(tree, print_options_));
  }

  void show_cards(const Reply& reply, const Puzzle& puzzle) {
    const bool played = reply.kind == Kind::step && !reply.has_verdict();
    if (!played && reply.kind != Kind::hand && reply.kind != Kind::undo) return;
    if (reply.table.empty()) return show_hand(puzzle);
    if (!terminal_.present) return remark({PromptRemark::left, print_values(reply.table)});
    body_ += draw_tiles(reply.table, puzzle.target, terminal_);
  }

  void show_hand(const Puzzle& puzzle) {
    if (!terminal_.present) return remark(as_written(print_puzzle(puzzle)));
    body_ += draw_cards(puzzle, terminal_);
  }

  [[nodiscard]] std::string words(const Message& message) const { return say(message, voice_); }

  [[nodiscard]] std::string indented(std::string_view text) const {
    return terminal_.wrapped("", text, kIndent.size());
  }

  /// The last line break stays outside the colour.
  [[nodiscard]] std::string paint_lines(Colour colour, std::string_view lines) const {
    return terminal_.paint(colour, lines.substr(0, lines.size() - 1)) + '\n';
  }

  void remark(const Message& message) {
    if (terminal_.present) {
      body_ += indented(words(message));
    } else {
      remarks_ = remarks_ ? Message(PromptRemark::one_after_another, *remarks_, message) : message;
    }
  }

  void heading(const Message& message) {
    if (!terminal_.present) return remark(message);
    body_ += paint_lines(Colour::bold, terminal_.wrapped("", words(message), 0));
  }

  void mark(Colour colour, const Message& message, std::string_view sign = "✗",
            std::string_view ascii_sign = "x") {
    if (!terminal_.present) return remark(message);
    const std::string lead = fmt::format("{}{} ", kIndent, terminal_.unicode ? sign : ascii_sign);
    body_ += paint_lines(colour, terminal_.wrapped(lead, words(message), display_width(lead)));
  }

  void advise(const std::optional<Message>& advice) {
    if (terminal_.present && advice) body_ += paint_lines(Colour::dim, indented(words(*advice)));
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
    for (const auto& entry : entries) width = std::max(width, display_width(words(entry.name)));
    for (const auto& [name, text] : entries) {
      const std::string lead = std::string(kIndent) + terminal_.paint(Colour::cyan, words(name));
      body_ += terminal_.wrapped(lead, words(text), width + 2 * kIndent.size());
    }
  }

  const Terminal& terminal_;
  PrintOptions print_options_;
  Voice voice_;
  std::string label_;  ///< a verdict's name, which a program reads in every language
  std::optional<Message> remarks_;
  std::string body_;
};

}  // namespace

std::string to_text(const Event& event, const Terminal& terminal, PrintOptions print_options,
                    Voice voice) {
  Page page(terminal, print_options, voice);
  std::visit([&](const auto& each) { page.write(each); }, event);
  return page.text();
}

}  // namespace make24
