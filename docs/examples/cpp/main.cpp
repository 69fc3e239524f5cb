#include <iostream>
#include <make24/make24.hpp>

int main() {
  for (const std::string& solution : make24::solve({3, 3, 8, 8}).solutions()) {
    std::cout << solution << '\n';
  }
  const make24::CheckResult result = make24::check("2*5+7", "2 5 7", {{"target", "17"}});
  std::cout << result.verdict() << '\n';
}
