#include "repl/terminal/terminal.hpp"

#include <fmt/core.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cstdlib>

#include "repl/terminal/carets.hpp"
#include "repl/terminal/wrap.hpp"
#include "support/text/ascii.hpp"
#include "support/text/printable.hpp"

namespace make24 {
namespace {

/// By its name, since a terminal shows UTF-8 whether or not the locale is installed here.
bool locale_is_utf8() {
  std::string name = lower_case(locale_for("LC_CTYPE"));
  std::erase(name, '-');
  return name.find("utf8") != std::string::npos;
}

Terminal inspect(int descriptor) {
  Terminal terminal{.present = isatty(descriptor) == 1, .unicode = locale_is_utf8()};
  if (!terminal.present) return terminal;
  terminal.colour =
      environment_variable("NO_COLOR").empty() && environment_variable("TERM") != "dumb";
  if (winsize size{}; ioctl(descriptor, TIOCGWINSZ, &size) == 0 && size.ws_col > 0) {
    terminal.width = size.ws_col;
  }
  return terminal;
}

double share(std::uint64_t part, std::uint64_t whole) {
  return whole == 0 ? 0 : static_cast<double>(part) / static_cast<double>(whole);
}

}  // namespace

Terminal Terminal::of_stdout() { return inspect(STDOUT_FILENO); }
Terminal Terminal::of_stderr() { return inspect(STDERR_FILENO); }

std::string Terminal::paint(Colour paint, std::string_view text) const {
  if (!colour) return std::string(text);
  return fmt::format("\x1b[{}m{}\x1b[0m", static_cast<int>(paint), text);
}

std::string Terminal::wrapped(std::string_view lead, std::string_view text,
                              std::size_t indent) const {
  return wrap(lead, printable(text, !unicode), {indent, present ? width : Margins{}.width});
}

std::string Terminal::carets(const Judgement& judgement) const {
  if (!judgement.place) return {};
  return draw_carets(judgement.answer, *judgement.place,
                     {.width = std::max<std::size_t>(width, 4) - 4, .ascii = present && !unicode});
}

std::string Terminal::bar(std::uint64_t part, std::uint64_t whole, std::size_t columns) const {
  const auto exact = static_cast<std::size_t>(share(part, whole) * static_cast<double>(columns));
  const std::size_t filled = std::min(std::max<std::size_t>(exact, part > 0 ? 1 : 0), columns);
  std::string text;
  for (std::size_t i = 0; i < filled; ++i) text += unicode ? "█" : "#";
  return text.append(columns - filled, ' ');
}

std::string_view environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string_view locale_for(const char* category) {
  for (const char* name : {"LC_ALL", category}) {
    if (const std::string_view value = environment_variable(name); !value.empty()) return value;
  }
  return environment_variable("LANG");
}

}  // namespace make24
