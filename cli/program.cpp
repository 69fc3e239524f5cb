#include "cli/program.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <span>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "api/wording/say.hpp"
#include "api/wording/terminal_remarks.hpp"
#include "classroom/worksheets/worksheet_plan.hpp"
#include "cli/arguments.hpp"
#include "cli/help.hpp"
#include "cli/language.hpp"
#include "grammar/parse.hpp"
#include "repl/dealing.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

using Words = std::span<const std::string>;

bool asks_for(Words words, std::string_view option) {
  const auto end = std::ranges::find(words, "--");
  return std::find(words.begin(), end, option) != end;
}

const Command* find_command(std::span<const Command> commands, std::string_view name) {
  const auto found = std::ranges::find(commands, name, &Command::name);
  return found == commands.end() ? nullptr : &*found;
}

/// The options that `command` has and `other` lacks.
std::vector<Option> options_beyond(const Command& command, const Command& other) {
  std::vector<Option> options = options_of(command);
  const std::vector<Option> theirs = options_of(other);
  std::erase_if(options, [&](const Option& option) {
    return std::ranges::count(theirs, option.name, &Option::name) > 0;
  });
  return options;
}

[[noreturn]] void reject_command(std::span<const Command> commands, std::string_view word) {
  std::vector<std::string_view> names;
  for (const Command& command : commands) names.push_back(command.name);
  const std::string_view meant = nearest_choice(word, names);
  throw InputError(meant.empty() ? Usage::unknown_command : Usage::misspelt_command, word, meant);
}

/// With no command named, cards are solved, and the prompt's options alone open the prompt.
const Command& implied_command(std::span<const Command> commands, Words words) {
  const Command& solve = *find_command(commands, "solve");
  const Command& prompt = *find_command(commands, "repl");
  if (words.empty()) return prompt;
  if (is_letter(words[0][0]) && parse_hand(words[0]).error) {
    reject_command(commands, words[0]);
  }
  if (!words[0].starts_with('-')) return solve;

  // Only the options can tell the 10 of `-t 10` from a card, so those of both are read together.
  const std::vector<Option> solve_only = options_beyond(solve, prompt);
  Command either = prompt;
  either.operands = solve.operands;
  either.groups.push_back({kOwnOptions, solve_only});
  const Arguments arguments(either, words, {});
  const auto is_given = [&](const Option& option) { return arguments.has(option.name); };
  return arguments.operands().empty() && std::ranges::none_of(solve_only, is_given) ? prompt
                                                                                    : solve;
}

Exit dispatch(Words words, Voice voice, Output& output) {
  if (asks_for(words, "--version")) {
    output.line("make24 " MAKE24_VERSION);
    return Exit::yes;
  }
  const std::vector<Command> commands = all_commands();
  const bool help_command = !words.empty() && words[0] == "help";
  if (help_command) words = words.subspan(1);
  const Command* named = words.empty() ? nullptr : find_command(commands, words[0]);
  const bool in_full = asks_for(words, "--help-all");
  if (help_command || in_full || asks_for(words, "--help") || asks_for(words, "-h")) {
    output.write(named != nullptr ? command_help(*named, in_full, voice.language)
                                  : program_help(commands, voice.language));
    return Exit::yes;
  }
  const Command& command = named != nullptr ? *named : implied_command(commands, words);
  return command.run(Arguments(command, words.subspan(named != nullptr ? 1 : 0), voice), output);
}

/// A file that was opened in the place of a closed standard stream would get that stream's text.
/// The stand-in is opened the wrong way round, so that using it still fails.
void occupy_closed_streams() {
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(descriptor, F_GETFD) < 0)
      open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
  }
}

Exit run_and_report(std::vector<std::string> words) {
  Voice voice;
  const auto fail = [&](const Message& message) {
    write_to_stderr(as_remark(message, voice));
    return Exit::error;
  };
  Output output;
  try {
    try {
      voice.language = choose_language(words);
      const Exit status = dispatch(words, voice, output);
      output.flush();
      if (!output.cut_short()) return status;
      fail(TerminalRemark::output_cut_short);
      return Exit::undecided;
    } catch (const DealStopped& error) {
      fail(error.message());
      return Exit::undecided;
    } catch (const InputError& error) {
      output.flush();
      fail(error.message());
      return error.message().kind() == WorksheetError::stopped ? Exit::undecided : Exit::error;
    }
  } catch (const WriteError& error) {
    // A reader that has seen enough, as `head` has, needs no message.
    if (error.code() == std::errc::broken_pipe) return Exit::error;
    return fail({TerminalRemark::cannot_write, error.code().message()});
  } catch (const std::bad_alloc&) {
    fail(Usage::out_of_memory);
    return Exit::undecided;
  } catch (const std::exception& error) {
    return fail({Phrase::verbatim, error.what()});
  }
}

}  // namespace

int run_command_line(int argc, char** argv) {
#ifdef __GLIBC__
  // Or a thread's heap grows a page at a time, by a system call that stalls the other threads.
  mallopt(M_TOP_PAD, 1 << 20);
  mallopt(M_MMAP_THRESHOLD, 4 << 20);  // the call above stops glibc from raising this by itself
#endif
  occupy_closed_streams();
  return static_cast<int>(run_and_report({argv + std::min(argc, 1), argv + argc}));
}

}  // namespace make24
