// A subcommand as data. Parsing, --help, the man page and the completions all read it.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "api/options.hpp"
#include "repl/terminal/output.hpp"

namespace make24 {

class Arguments;

enum class Exit : std::uint8_t {
  yes = 0,
  no = 1,
  error = 2,      ///< bad usage, an unreadable file or row, or a failed write
  undecided = 3,  ///< stopped at a limit
};

struct OptionGroup {
  HelpText title;
  std::vector<Option> options;
};

inline constexpr HelpText kOwnOptions{"Other options", "其他选项"};

struct Example {
  std::string_view command;
  HelpText purpose;
};

struct Command {
  std::string_view name;
  std::string_view operands;  ///< as in the usage line; empty if it takes none
  HelpText summary;
  std::vector<std::string_view> common;  ///< the few options that most people need
  std::vector<OptionGroup> groups;
  std::vector<Example> examples;
  Exit (*run)(const Arguments& arguments, Output& output);
};

/// Those of all its groups.
std::vector<Option> options_of(const Command& command);

/// In the order in which --help lists them.
std::vector<Command> all_commands();

// Each is defined in the file of its name.
Command repl_command();
Command play_command();
Command solve_command();
Command check_command();
Command verify_command();
Command eval_command();
Command fmt_command();
Command deal_command();
Command dataset_command();
Command overlap_command();
Command census_command();
Command search_command();
Command worksheet_command();

}  // namespace make24
