#include "cli/verify_options.hpp"

namespace make24 {

VerifyOptions read_file_flags(const Arguments& arguments, Request& request) {
  NamedOptions given;
  for (const FileOptions group :
       {FileOptions::puzzles, FileOptions::answers, FileOptions::results, FileOptions::totals}) {
    for (const Option& option : file_options(group)) {
      for (std::string& text : arguments.all(option.name)) {
        given.emplace_back(option.name, std::move(text));
      }
    }
  }
  VerifyOptions options = read_verify_options(request, given);
  arguments.say_notes(request);
  return options;
}

}  // namespace make24
