// Any text as a worksheet's code: it is refused in words, or gives a plan whose code reads back.
#include <string>

#include "classroom/worksheets/worksheet_code.hpp"
#include "support/text/input_error.hpp"
#include "tests/fuzz/properties.hpp"

namespace make24::fuzz {
namespace {

/// The code's digits with the check that they need, since chance gives one in a thousand.
std::string with_check(std::string_view text) {
  constexpr std::string_view kAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  constexpr std::size_t kPrime = 1021;
  std::string code;
  std::size_t sum = 1;
  for (const char c : text) {
    const std::size_t digit = kAlphabet.find(c);
    if (digit == std::string_view::npos) continue;
    code += c;
    sum = (sum * 32 + digit) % kPrime;
  }
  const std::size_t check = (kPrime - sum * 32 * 32 % kPrime) % kPrime;
  return code + kAlphabet[check / 32] + kAlphabet[check % 32];
}

void try_code(std::string_view text) {
  WorksheetPlan plan;
  try {
    plan = read_worksheet_code(text);
  } catch (const InputError& error) {
    const std::string message = say(error.message());
    require(!message.empty() && printable(message) == message, "a refusal is one safe line");
    return;
  }
  const std::string code = print_worksheet_code(plan);
  require(print_worksheet_code(read_worksheet_code(code)) == code, "a printed code reads back");
}

}  // namespace

void try_text(std::string_view text) {
  require(with_check("A0001C5") == "A0001C5GF", "the check is the one that codes have");
  try_code(text);
  try_code(with_check(text));
}

}  // namespace make24::fuzz
