#include "repl/console.hpp"

#include <unistd.h>

#include "repl/terminal/display_width.hpp"

namespace make24 {

Console::Console(Output& output, bool json, PrintOptions print_options, Voice voice,
                 Completer completer)
    : output_(output),
      json_(json),
      attended_(!json && isatty(STDIN_FILENO) == 1),
      print_options_(print_options),
      voice_{voice.language, OptionSpelling::bare} {
  const Terminal screen = terminal();
  if (screen.present) editor_ = open_line_editor(std::move(completer), screen.colour);
  if (!json && !screen.unicode && print_options_.style == Style::unicode) {
    print_options_.style = Style::plain;
  }
}

Terminal Console::terminal() const {
  Terminal actual = Terminal::of_stdout();
  // Whoever asks for another language can read it, whatever the locale says.
  actual.unicode = actual.unicode || voice_.language != Language::english;
  return attended_ ? actual : Terminal{.unicode = actual.unicode};
}

TypedInput Console::read(const Message& label, Deadline deadline) {
  std::string text = say(label, voice_);
  const Terminal screen = terminal();
  const std::size_t clock_width = deadline ? 5 : 0;
  if (display_width(text) + clock_width > screen.width / 2) text.clear();
  if (editor_) return editor_->read(text, deadline);
  if (screen.present) {
    output_.write(text + "> ");
    output_.flush();
  }
  return reader_->read(text, deadline);
}

void Console::show(const Event& event) {
  output_.write(json_ ? to_json(event, print_options_, voice_)
                      : to_text(event, terminal(), print_options_, voice_));
  output_.flush();
}

}  // namespace make24
