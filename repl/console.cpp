#include "repl/console.hpp"

#include <unistd.h>

#include "terminal/display_width.hpp"

namespace make24 {

Console::Console(Output& output, bool json, PrintOptions print_options, Completer completer)
    : output_(output),
      json_(json),
      attended_(!json && isatty(STDIN_FILENO) == 1),
      print_options_(print_options) {
  const Terminal screen = terminal();
  if (screen.present) editor_ = open_line_editor(std::move(completer), screen.colour);
  if (!json && !screen.unicode && print_options_.style == Style::unicode) {
    print_options_.style = Style::plain;
  }
}

Terminal Console::terminal() const {
  const Terminal actual = Terminal::of_stdout();
  return attended_ ? actual : Terminal{.unicode = actual.unicode};
}

TypedInput Console::read(std::string_view label, Deadline deadline) {
  const Terminal screen = terminal();
  const std::size_t clock_width = deadline ? 5 : 0;
  if (display_width(label) + clock_width > screen.width / 2) label = "";
  if (editor_) return editor_->read(label, deadline);
  if (screen.present) {
    output_.write(std::string(label) + "> ");
    output_.flush();
  }
  return reader_->read(label, deadline);
}

void Console::show(const Event& event) {
  output_.write(json_ ? to_json(event) : to_text(event, terminal(), print_options_));
  output_.flush();
}

}  // namespace make24
