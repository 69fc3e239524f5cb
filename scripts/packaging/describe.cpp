// A step of the build: writes the man page and the completions into the working folder.
#include "scripts/packaging/describe.hpp"

#include <fstream>
#include <iostream>

namespace {

bool write_file(const char* name, const std::string& text) {
  if (std::ofstream(name) << text << std::flush) return true;
  std::cerr << "cannot write " << name << '\n';
  return false;
}

}  // namespace

int main() {
  const std::vector<make24::Command> commands = make24::all_commands();
  const bool written = write_file("make24.1", man_page(commands)) &&
                       write_file("make24.bash", bash_completion(commands)) &&
                       write_file("make24.zsh", zsh_completion(commands)) &&
                       write_file("make24.fish", fish_completion(commands));
  return written ? 0 : 1;
}
