// Standard input and output as the prompt and the game use them.
#pragma once

#include <memory>

#include "repl/render.hpp"
#include "repl/terminal/line_source.hpp"
#include "repl/terminal/output.hpp"

namespace make24 {

/// A person at a terminal gets a line editor, pictures and colour. Piped input gets plain text, and
/// `json` gets objects.
class Console {
 public:
  Console(Output& output, bool json, PrintOptions print_options, Voice voice, Completer completer);

  /// Whether a person is typing and reading.
  [[nodiscard]] bool attended() const { return attended_; }
  /// As they were asked for, as far as the locale can show them.
  [[nodiscard]] PrintOptions print_options() const { return print_options_; }

  /// The prompt shows `label`, unless that would leave too little room to type.
  TypedInput read(const Message& label, Deadline deadline = {});
  /// Writes at once, for whoever reads may be waiting to answer.
  void show(const Event& event);

 private:
  /// Asked anew each time, as windows are resized.
  [[nodiscard]] Terminal terminal() const;

  Output& output_;
  bool json_;
  bool attended_;
  PrintOptions print_options_;
  Voice voice_;
  std::unique_ptr<LineSource> editor_;
  std::unique_ptr<LineSource> reader_ = open_plain_reader();
};

}  // namespace make24
