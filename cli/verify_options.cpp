#include "cli/verify_options.hpp"

#include "batch/messages.hpp"

namespace make24 {

OptionGroup puzzle_file_group() {
  return {{"Reading a file", "读取文件"}, file_options(FileOptions::puzzles)};
}

ReadOptions read_puzzle_file_flags(const Arguments& arguments, Request& request,
                                   std::string_view option) {
  NamedOptions given;
  std::vector<std::string_view> names;
  for (const Option& each : file_options(FileOptions::puzzles)) {
    if (!arguments.has(each.name)) continue;
    given.emplace_back(each.name, *arguments.text(each.name));
    names.push_back(each.name);
  }
  if (arguments.has(option)) return read_verify_options(request, given).read;
  if (!names.empty()) arguments.note({RunNote::no_file, names, option});
  return {};
}

}  // namespace make24
