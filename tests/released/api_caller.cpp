// A program written against the released header: api_caller FUNCTION ARGUMENT... [OPTION=VALUE...]
#include <cstddef>
#include <iostream>
#include <make24/make24.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace {

make24::Options options_from(const std::vector<std::string>& words, std::size_t first) {
  make24::Options options;
  for (std::size_t index = first; index < words.size(); ++index) {
    const std::size_t equals = words[index].find('=');
    options[words[index].substr(0, equals)] = words[index].substr(equals + 1);
  }
  return options;
}

void print(const make24::CheckResult& result) {
  const std::optional<std::string> minimal = result.minimal();
  const std::optional<std::string> value = result.value();
  std::cout << result.correct() << " | " << result.verdict() << " | " << result.answer() << " | "
            << minimal.value_or("none") << " | " << value.value_or("none") << " | has a message "
            << !result.message().empty() << '\n';
}

void print(const make24::SolveResult& result) {
  std::cout << "solvable " << result.solvable() << ", unsolvable " << result.unsolvable()
            << ", complete " << result.complete() << ", closest "
            << result.closest().value_or("none") << '\n';
  for (const std::string& solution : result.solutions()) std::cout << solution << '\n';
}

void call_with_every_form_of_hand() {
  const std::string text = "3 3 8 8";
  print(make24::check("8/(3-8/3)", {3, 3, 8, 8}));
  print(make24::check("8/(3-8/3)", "3 3 8 8", {{"values", "whole"}}));
  print(make24::solve(text));
  print(make24::solve(std::string_view(text)));
  print(make24::solve(std::vector<int>{4, 6}));
  print(make24::solve(std::vector<unsigned long>{2, 5, 7}, {{"target", "17"}}));
  std::cout << make24::Cards({1, 2}).text() << '\n' << make24::minimal("(1+2)+3") << '\n';
  std::cout << "has a version " << !make24::version().empty() << '\n';
}

void call(const std::vector<std::string>& words) {
  const std::string& function = words.at(0);
  if (function == "check") print(make24::check(words.at(1), words.at(2), options_from(words, 3)));
  if (function == "solve") print(make24::solve(words.at(1), options_from(words, 2)));
  if (function == "evaluate") std::cout << make24::evaluate(words.at(1)) << '\n';
  if (function == "minimal") {
    std::cout << make24::minimal(words.at(1), options_from(words, 2)) << '\n';
  }
  if (function == "hands") call_with_every_form_of_hand();
}

}  // namespace

int main(int count, char** arguments) {
  std::cout << std::boolalpha;
  try {
    call({arguments + 1, arguments + count});
  } catch (const std::invalid_argument&) {
    std::cout << "throws std::invalid_argument\n";
  }
}
