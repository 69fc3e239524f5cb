#include <fmt/format.h>
#include <fmt/ranges.h>

#include "scripts/packaging/describe.hpp"

namespace make24 {
namespace {

std::vector<Option> offered_options(const Command& command) {
  std::vector<Option> options = options_of(command);
  options.push_back(
      {.name = "help", .help = {"Describe this command", "说明这个命令"}, .letter = 'h'});
  options.push_back({.name = "help-all", .help = {"Describe every option", "说明所有选项"}});
  return options;
}

bool takes_files(const Command& command) {
  return command.operands.find("FILE") != std::string_view::npos;
}

bool takes_a_file(const Option& option) { return option.value_name == "FILE"; }

std::string words(Choices choices) { return fmt::format("{}", fmt::join(choices, " ")); }

/// `text` with a backslash before each of the `special` characters.
std::string escaped(std::string_view text, std::string_view special) {
  std::string out;
  for (const char c : text) {
    if (special.find(c) != std::string_view::npos) out += '\\';
    out += c;
  }
  return out;
}

// ---- bash

constexpr std::string_view kBash = R"(# bash completion for make24
_make24() {{
  local command=${{COMP_WORDS[1]}} word=$2 previous=$3 options='' files='' values
  # bash splits --name=value into three words.
  if [[ $previous == = ]]; then previous=${{COMP_WORDS[COMP_CWORD - 2]}}; fi
  COMPREPLY=()
  if [[ $COMP_CWORD -eq 1 && $word == -* ]]; then
    values='--help --version'
  elif [[ $COMP_CWORD -eq 1 || ($COMP_CWORD -eq 2 && $previous == help) ]]; then
    values='{names} help'
  else
    [[ $command == [0-9]* || $command == [ATJQKatjqk] ]] && command=solve
    case $command in
{commands}    esac
  fi
  if [[ ! -v values && -n $files && $word != -* ]]; then
    compopt -o default
  else
    mapfile -t COMPREPLY < <(compgen -W "${{values-$options}}" -- "$word")
  fi
}}
complete -F _make24 make24
)";

std::string bash_case(const Command& command) {
  std::vector<std::string> flags;
  std::string values;
  for (const Option& option : offered_options(command)) {
    flags.push_back(fmt::format("--{}", option.name));
    if (option.value_name.empty()) continue;
    values += fmt::format(
        "          {}{}) {} ;;\n", flags.back(),
        option.letter == 0 ? "" : fmt::format(" | -{}", option.letter),
        takes_a_file(option) ? "files=yes" : fmt::format("values='{}'", words(option.choices)));
  }
  return fmt::format(
      "      {})\n        options='{}'{}\n        case $previous in\n{}        esac ;;\n",
      command.name, fmt::join(flags, " "), takes_files(command) ? " files=yes" : "", values);
}

// ---- zsh

constexpr std::string_view kZsh = R"(#compdef make24
local -a commands=(
{names}  'help:Describe a command'
)
if (( CURRENT == 2 )); then
  if [[ $PREFIX == -* ]]; then
    _arguments '--help[Describe the program]' '--version[Print the version]'
  else
    _describe command commands
  fi
  return
fi
shift words
(( CURRENT-- ))
[[ $words[1] == ([0-9]*|[ATJQKatjqk]) ]] && words[1]=solve
case $words[1] in
  help) (( CURRENT == 2 )) && _describe command commands ;;
{commands}esac
)";

std::string zsh_quoted(std::string_view text) {
  std::string out = "'";
  for (const char c : text) out += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return out + "'";
}

std::string zsh_case(const Command& command) {
  std::string out = fmt::format("  {}) _arguments -S \\\n", command.name);
  for (const Option& option : offered_options(command)) {
    const bool has_value = !option.value_name.empty();
    std::string rest = fmt::format("[{}]", escaped(option.help.english, "\\[]:"));
    if (has_value) {
      std::string action = takes_a_file(option) ? "_files" : " ";
      if (!option.choices.empty()) action = fmt::format("({})", words(option.choices));
      rest += fmt::format(":{}:{}", escaped(option.value_name, ":"), action);
    }
    // The star lets an option be given again, as --keep may be.
    const auto add = [&](const std::string& flag) {
      out += fmt::format("    {} \\\n", zsh_quoted(fmt::format("*{}{}", flag, rest)));
    };
    add(fmt::format("--{}{}", option.name, has_value ? "=" : ""));
    if (option.letter != 0) add(fmt::format("-{}", option.letter));
  }
  if (takes_files(command)) return out + "    '*:FILE:_files' ;;\n";
  return out + (command.operands.empty() ? "    ;;\n" : "    '*: : ' ;;\n");
}

// ---- fish

constexpr std::string_view kFish = R"(# fish completion for make24
complete -c make24 -f
complete -c make24 -n __fish_use_subcommand -l help -d 'Describe the program'
complete -c make24 -n __fish_use_subcommand -l version -d 'Print the version'
complete -c make24 -n __fish_use_subcommand -a help -d 'Describe a command'

# Whether the word after make24 is this command, or a card, which stands for solve.
function __make24_runs
    set -l words (commandline -opc)
    test (string replace -r -- '^([0-9].*|[ATJQKatjqk])$' solve "$words[2]") = $argv[1]
end
)";

std::string fish_lines(const Command& command) {
  const auto description = [](std::string_view text) {
    return fmt::format(" -d '{}'\n", escaped(text, "\\'"));
  };
  std::string out =
      fmt::format("\ncomplete -c make24 -n '__fish_use_subcommand; or __make24_runs help' -a {}{}",
                  command.name, description(command.summary.english));
  const std::string start = fmt::format("complete -c make24 -n '__make24_runs {}'", command.name);
  if (takes_files(command)) out += start + " -F\n";
  for (const Option& option : offered_options(command)) {
    out += fmt::format("{} -l {}", start, option.name);
    if (option.letter != 0) out += fmt::format(" -s {}", option.letter);
    if (!option.value_name.empty()) out += takes_a_file(option) ? " -r -F" : " -x";
    if (!option.choices.empty()) out += fmt::format(" -a '{}'", words(option.choices));
    out += description(option.help.english);
  }
  return out;
}

}  // namespace

std::string bash_completion(Commands commands) {
  std::vector<std::string_view> names;
  std::string cases;
  for (const Command& command : commands) {
    names.push_back(command.name);
    cases += bash_case(command);
  }
  return fmt::format(kBash, fmt::arg("names", words(names)), fmt::arg("commands", cases));
}

std::string zsh_completion(Commands commands) {
  std::string names;
  std::string cases;
  for (const Command& command : commands) {
    names += fmt::format("  {}\n",
                         zsh_quoted(fmt::format("{}:{}", command.name, command.summary.english)));
    cases += zsh_case(command);
  }
  return fmt::format(kZsh, fmt::arg("names", names), fmt::arg("commands", cases));
}

std::string fish_completion(Commands commands) {
  std::string out(kFish);
  for (const Command& command : commands) out += fish_lines(command);
  return out;
}

}  // namespace make24
