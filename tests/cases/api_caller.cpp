// Prints the verdict of the installed C++ library: api_caller ANSWER PUZZLE [OPTION=VALUE...]
#include <cstddef>
#include <iostream>
#include <make24/make24.hpp>
#include <string>
#include <vector>

int main(int count, char** arguments) {
  const std::vector<std::string> words(arguments + 1, arguments + count);
  make24::Options options;
  for (std::size_t index = 2; index < words.size(); ++index) {
    const std::size_t equals = words[index].find('=');
    options[words[index].substr(0, equals)] = words[index].substr(equals + 1);
  }
  std::cout << make24::check(words.at(0), words.at(1), options).verdict();
}
