#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "cli/help.hpp"
#include "scripts/packaging/describe.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

constexpr std::string_view kOpening = R"(.nr HY 0
.nh
.ad l
.SH NAME
make24 \- exact checker and solver for the 24 game and its relatives
.SH SYNOPSIS
.B make24
.RI [ COMMAND "] [" OPTIONS ]
.br
.B make24
.IR CARD ...
.SH DESCRIPTION
The game is to make a target, 24 by default, from a hand of cards with + \- * / and brackets.
Each card is used once.
.B make24
judges answers in exact arithmetic, lists solutions and deals puzzles.
With no command it opens the prompt, and given only cards it solves them.
.PP
A card is a number such as 7, \-2, 8/3 or 2.5, or one of A, T, J, Q and K.
A hand is written as in \(aq3 3 8 8\(aq or 3,3,8,8, and holds up to 64 cards.
.PP
.B \-\-help
describes the program or a command,
.B \-\-help\-all
adds the rarer options of a command, and
.B \-\-version
prints the version.
)";

constexpr std::string_view kClosing = R"(.SH EXIT STATUS
.TP
.B 0
Yes: the answer is correct, the hand is solvable, or every row is correct.
.TP
.B 1
No.
.TP
.B 2
Bad usage, an unreadable file or row, or a failed write.
.TP
.B 3
Undecided: the work was stopped before it knew.
.SH ENVIRONMENT
.TP
.B MAKE24_LANG
The language of messages: en or zh.
.TP
.B NO_COLOR
Turns colour off.
.TP
.B XDG_STATE_HOME
Where the prompt keeps its history.
.SH SEE ALSO
The manual is in
.I share/doc/make24
under the prefix that holds the program.
)";

/// Text that roff shows as it is, so that an example can be pasted into a shell.
std::string literal(std::string_view text) {
  std::string out = text.starts_with('.') ? "\\&" : "";
  while (!text.empty()) {
    const CodePoint c = first_code_point(text);
    text.remove_prefix(c.length);
    switch (c.value) {
      case '\\': out += "\\e"; break;
      case '-': out += "\\-"; break;
      case '\'': out += "\\(aq"; break;
      case '`': out += "\\(ga"; break;
      case '^': out += "\\(ha"; break;
      case '~': out += "\\(ti"; break;
      default:
        out += c.length == 1 ? std::string(1, static_cast<char>(c.value))
                             : fmt::format("\\[u{:04X}]", static_cast<std::uint32_t>(c.value));
    }
  }
  return out;
}

std::string option_entries(const OptionGroup& group) {
  std::string out;
  for (const Option& option : group.options) {
    out += ".TP\n";
    if (option.letter != 0) out += fmt::format(R"(\fB\-{}\fR, )", option.letter);
    out += fmt::format(R"(\fB\-\-{}\fR)", literal(option.name));
    if (!option.value_name.empty()) out += fmt::format(R"( \fI{}\fR)", literal(option.value_name));
    out += fmt::format("\n{}.\n", literal(describe(option, Language::english)));
  }
  return out;
}

bool same_options(const OptionGroup& a, const OptionGroup& b) {
  return option_entries(a) == option_entries(b);
}

/// The groups that several commands have under one title, such as the rules, are described once.
std::vector<OptionGroup> shared_groups(Commands commands) {
  std::vector<OptionGroup> seen;
  std::vector<OptionGroup> shared;
  for (const Command& command : commands) {
    for (const OptionGroup& group : command.groups) {
      const auto same = [&](const OptionGroup& other) { return same_options(group, other); };
      if (group.title.english == kOwnOptions.english || std::ranges::any_of(shared, same)) continue;
      if (const auto first = std::ranges::find_if(seen, same); first != seen.end()) {
        shared.push_back(*first);
      }
      seen.push_back(group);
    }
  }
  return shared;
}

std::string command_section(const Command& command, std::span<const OptionGroup> shared) {
  std::string out = fmt::format(".SS make24 {} [OPTIONS]{}{}\n{}.\n", command.name,
                                command.operands.empty() ? "" : " ", literal(command.operands),
                                literal(command.summary.english));
  std::vector<std::string> elsewhere;
  for (const OptionGroup& group : command.groups) {
    const auto found = std::ranges::find_if(
        shared, [&](const OptionGroup& other) { return same_options(group, other); });
    if (found == shared.end()) {
      out += option_entries(group);
    } else {
      elsewhere.push_back(fmt::format(R"(\fB{}\fR)", literal(found->title.english)));
    }
  }
  if (!elsewhere.empty()) {
    out += fmt::format(".PP\nIt also takes the shared options under {}.\n",
                       fmt::join(elsewhere, " and "));
  }
  for (const Example& example : command.examples) {
    out += fmt::format(".PP\n{}:\n.RS\n.EX\n{}\n.EE\n.RE\n", literal(example.purpose.english),
                       literal(example.command));
  }
  return out;
}

}  // namespace

std::string man_page(Commands commands) {
  const std::vector<OptionGroup> shared = shared_groups(commands);
  std::string out =
      fmt::format(".TH MAKE24 1 \"\" \"make24 {}\" \"User Commands\"\n{}.SH COMMANDS\n",
                  MAKE24_VERSION, kOpening);
  for (const Command& command : commands) out += command_section(command, shared);
  out += ".SH SHARED OPTIONS\n";
  for (const OptionGroup& group : shared) {
    out += fmt::format(".SS {}\n{}", literal(group.title.english), option_entries(group));
  }
  return out.append(kClosing);
}

}  // namespace make24
