#include "python/command.hpp"

/// The program's `main`, which CMakeLists.txt compiles once more under this name.
int make24_main(int argc, char** argv);

namespace make24 {

int run_program(std::vector<std::string> words) {
  std::vector<char*> argv;
  argv.reserve(words.size() + 1);
  for (std::string& word : words) argv.push_back(word.data());
  argv.push_back(nullptr);
  return make24_main(static_cast<int>(words.size()), argv.data());
}

}  // namespace make24
