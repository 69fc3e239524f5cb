#include "api/worksheet/worksheet_html.hpp"

#include <algorithm>

#include "api/wording/html.hpp"
#include "api/wording/solution_text.hpp"
#include "api/worksheet/worksheet_style.hpp"
#include "api/worksheet/worksheet_wording.hpp"

namespace make24 {
namespace {

constexpr std::string_view kBeforeCode = R"(<meta name="make24-worksheet" content=")";

constexpr std::string_view kBeforeSeal = "<!-- checksum ";

/// The last line of a file, by which an edit shows. The hash is FNV-1a.
std::string seal_of(std::string_view html) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const char byte : html) hash = (hash ^ static_cast<unsigned char>(byte)) * 0x100000001B3;
  return std::string(kBeforeSeal) + std::to_string(hash) + " -->\n";
}

std::size_t divide_up(std::size_t total, std::size_t part) { return (total + part - 1) / part; }

/// With a true minus sign.
std::string typeset(const Rational& number) {
  return (number.sign() < 0 ? "−" : "") + number.abs().to_string();
}

/// Roughly the millimetres that a puzzle's cards and target take side by side.
std::size_t width_of(const Puzzle& puzzle, bool with_target) {
  std::size_t width = with_target ? 6 + 3 * puzzle.target.to_string().size() : 0;
  for (const Card card : puzzle.cards)
    width += std::max<std::size_t>(11, 2 + 3 * card.to_string().size());
  return width;
}

/// Pages are cut here and not by the browser, so that each has its heading and its code.
struct PageLayout {
  // The millimetres that a box has for its cards.
  static constexpr std::size_t kThirdOfPage = 48;
  static constexpr std::size_t kHalfPage = 84;

  std::size_t widest = 0;
  std::size_t columns;
  std::size_t rows;

  explicit PageLayout(const Worksheet& sheet) {
    const WorksheetPlan& plan = sheet.plan;
    for (const WorksheetVersion& version : sheet.versions) {
      for (const Puzzle& puzzle : version.puzzles) {
        widest = std::max(widest, width_of(puzzle, plan.game.targets.has_value()));
      }
    }
    columns = widest > kHalfPage ? 1 : widest > kThirdOfPage || plan.count <= 8 ? 2 : 3;
    if (plan.hand) columns = std::min<std::size_t>(columns, 2);
    const std::size_t most_rows = plan.hand ? 10 : 4;
    const std::size_t all_rows = divide_up(plan.count, columns);
    rows = divide_up(all_rows, divide_up(all_rows, most_rows));
  }
};

class WorksheetWriter {
 public:
  WorksheetWriter(const Worksheet& sheet, std::string_view title, Language language)
      : sheet_(sheet), plan_(sheet.plan), layout_(sheet), html_({language}), title_(title) {
    if (!title_.empty()) return;
    const Game& game = plan_.game;
    title_ =
        say({game.targets ? Label::title_of_targets : Label::title_of_target, typeset(game.target)},
            {language});
  }

  std::string write(const WorksheetKey& key) && {
    html_.add(R"(<!doctype html>
<html lang="{}">
<meta charset="utf-8">
<meta name="make24-worksheet" content="{}">
<meta name="viewport" content="width=820">
<title>{} · {}</title>
)",
              Message(Label::language_tag), sheet_.code, title_, sheet_.code);
    html_.add(kWorksheetStyle);
    // Countdown is played with tiles.
    const bool has_tiles = plan_.game.rules.use == Use::some && plan_.game.targets;
    html_.add("<main><div class=\"paper {}\">\n", has_tiles ? "tiles" : "cards");
    for (const WorksheetVersion& version : sheet_.versions) write_pages(version);
    if (!key.empty()) write_key(key);
    html_.add("</div></main>\n</html>\n");
    return std::move(html_).finish();
  }

 private:
  using Label = WorksheetLabel;

  void write_pages(const WorksheetVersion& version) {
    const std::size_t on_page = layout_.columns * layout_.rows;
    const std::size_t pages = divide_up(plan_.count, on_page);
    for (std::size_t page = 0; page < pages; ++page) {
      html_.add("<section class=\"page\">\n");
      write_heading(version, page == 0);
      html_.add("<ol class=\"{}\" style=\"--columns:{};--rows:{}\">\n",
                plan_.hand ? "lines" : "boxes", std::to_string(layout_.columns),
                std::to_string(layout_.rows));
      for (std::size_t at = page * on_page; at < std::min(plan_.count, (page + 1) * on_page);
           ++at) {
        write_question(at + 1, version.puzzles[at]);
      }
      html_.add("</ol>\n<footer><span>make24</span><span>");
      if (pages > 1) html_.add("{}", Message(Label::page, page + 1, pages));
      html_.add("</span><span>{} <code>{}</code></span></footer>\n</section>\n",
                Message(Label::code), version.code);
    }
  }

  void write_heading(const WorksheetVersion& version, bool is_first) {
    html_.add("<header><h1>{}</h1>", title_);
    if (plan_.versions > 1)
      html_.add("<b class=\"version\">{}</b>", Message(Label::version, version.number));
    html_.add("</header>\n<p class=\"blanks\"><span>{}</span><span>{}</span>", Message(Label::name),
              Message(Label::date));
    if (is_first)
      html_.add("<span>{}</span><b>/ {}</b>", Message(Label::score), std::to_string(plan_.count));
    html_.add("</p>\n<div class=\"rules\"><p>");
    const std::vector<Message> sentences = describe_rules(plan_);
    html_.add("<b>{}</b>", sentences.front());
    for (const Message& sentence : std::span(sentences).subspan(1)) {
      html_.add("{}{}", Message(Label::between_sentences), sentence);
    }
    html_.add("</p>");
    if (plan_.hand) write_cards(*plan_.hand);
    html_.add("</div>\n");
  }

  void write_cards(const Hand& cards) {
    html_.add("<div class=\"hand\">");
    for (const Card card : cards) html_.add("<span>{}</span> ", typeset(card));
    html_.add("</div>");
  }

  void write_question(std::size_t number, const Puzzle& puzzle) {
    html_.add("<li><b class=\"number\">{}</b>", std::to_string(number));
    if (!plan_.hand) write_cards(puzzle.cards);
    if (!plan_.hand && plan_.game.targets)
      html_.add("<b class=\"target\">{}</b>", typeset(puzzle.target));
    html_.add("<p class=\"answer\">= {}</p></li>\n", typeset(puzzle.target));
  }

  void write_key(const WorksheetKey& key) {
    html_.add("<section class=\"key {}\">\n",
              layout_.widest <= PageLayout::kHalfPage ? "narrow" : "wide");
    html_.add("<header><h1>{}</h1><b class=\"version\">{}</b></header>\n", title_,
              Message(Label::key));
    html_.add("<p class=\"about\"><span>{}</span><span>", Message(Label::key_caveat, plan_.level));
    if (sheet_.versions.size() > 1)
      html_.add("{} <code>{}</code>", Message(Label::code_of_all), sheet_.code);
    html_.add("</span></p>\n");
    for (std::size_t at = 0; at < key.size(); ++at) write_solutions(sheet_.versions[at], key[at]);
    html_.add("</section>\n");
  }

  void write_solutions(const WorksheetVersion& version, const std::vector<Tree>& solutions) {
    html_.add("<table>\n<caption><span><b>");
    if (plan_.versions > 1) html_.add("{}", Message(Label::version, version.number));
    html_.add("</b><span>{} <code>{}</code></span></span></caption>\n", Message(Label::code),
              version.code);
    html_.add("<thead><tr><th>{}<th>{}<th>{}<th>{}<tbody>\n", Message(Label::question),
              Message(Label::cards), Message(Label::solution), Message(Label::steps));
    for (std::size_t at = 0; at < solutions.size(); ++at) {
      const Puzzle& puzzle = version.puzzles[at];
      html_.add("<tr><th>{}<td>", std::to_string(at + 1));
      for (const Card card : puzzle.cards) html_.add("{} ", typeset(card));
      html_.add("<td>{}\u00A0=\u00A0{}<td>", print_as_grouped(solutions[at], {Style::unicode}),
                typeset(puzzle.target));
      for (const std::string& step : print_steps(solutions[at], Style::unicode))
        html_.add("<span>{}</span> ", step);
      html_.add("\n");
    }
    html_.add("</table>\n");
  }

  const Worksheet& sheet_;
  const WorksheetPlan& plan_;
  PageLayout layout_;
  Html html_;
  std::string title_;
};

}  // namespace

std::string worksheet_html(const Worksheet& sheet, const WorksheetKey& key, std::string_view title,
                           Language language) {
  const std::string html = WorksheetWriter(sheet, title, language).write(key);
  return html + seal_of(html);
}

bool is_unedited_worksheet(std::string_view html) {
  const std::size_t seal = html.rfind(kBeforeSeal);
  return seal != std::string_view::npos && html.substr(seal) == seal_of(html.substr(0, seal));
}

std::optional<std::string_view> code_in_worksheet_html(std::string_view start) {
  const std::size_t found = start.find(kBeforeCode);
  if (!start.starts_with("<!doctype html>") || found == std::string_view::npos) return std::nullopt;
  start.remove_prefix(found + kBeforeCode.size());
  return start.substr(0, start.find('"'));
}

}  // namespace make24
