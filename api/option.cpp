#include "api/option.hpp"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "api/wording/option_errors.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

struct Quantity {
  double number;
  std::string unit;  ///< in lower case
};

/// `strtod` follows the host program's locale, which may write decimals with a comma. So it is
/// given no point. A stream could be told the locale, but would add a tenth to the browser's
/// download.
std::optional<double> read_decimal(std::string digits) {
  double scale = 1;
  if (const std::size_t point = digits.find_first_of(".eE");
      point < digits.size() && digits[point] == '.') {
    digits.erase(point, 1);
    if (digits.find_first_of("+-", point) == point) return std::nullopt;
    for (std::size_t at = point; at < digits.size() && is_digit(digits[at]); ++at) scale *= 10;
  }
  char* end = nullptr;
  const double number = std::strtod(digits.c_str(), &end) / scale;
  const bool is_whole_text = *end == 0 && digits.find('.') == std::string::npos;
  return is_whole_text && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// Nothing unless `text` starts with a number above 0.
std::optional<Quantity> read_quantity(std::string_view text) {
  text = trim(text);
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789.eE+-"));
  const double number = read_decimal(std::string(digits)).value_or(0);
  if (number <= 0) return std::nullopt;
  return Quantity{number, lower_case(trim(text.substr(digits.size())))};
}

}  // namespace

std::size_t OptionValue::place_among(Choices choices) const {
  const auto found = std::ranges::find(choices, text);
  if (found == choices.end()) throw InputError(OptionError::bad_choice, name, text, choices);
  return static_cast<std::size_t>(found - choices.begin());
}

bool OptionValue::on() const { return choice<bool>(kSwitchNames); }

std::uint64_t OptionValue::count(std::uint64_t least, std::uint64_t most) const {
  const auto number = to_integer<std::uint64_t>(trim(text));
  if (number && *number >= least && *number <= most) return *number;
  throw InputError(OptionError::bad_count, name, text, least, most);
}

std::chrono::duration<double> OptionValue::seconds() const {
  constexpr double kLongest = 1e9;  // as nanoseconds, it still fits a clock
  const std::optional<Quantity> time = read_quantity(text);
  if (!time || !(time->unit.empty() || time->unit == "s"))
    throw InputError(OptionError::bad_seconds, name, text);
  return std::chrono::duration<double>(std::min(time->number, kLongest));
}

std::size_t OptionValue::bytes() const {
  constexpr auto kLargest = static_cast<double>(SIZE_MAX / 4 * 3);
  if (std::optional<Quantity> amount = read_quantity(text)) {
    for (const std::string prefix : {"", "k", "m", "g", "t"}) {
      if (amount->unit == prefix || amount->unit == prefix + "b" || amount->unit == prefix + "ib") {
        return static_cast<std::size_t>(std::min(amount->number, kLargest));
      }
      amount->number *= 1024;
    }
  }
  throw InputError(OptionError::bad_size, name, text);
}

}  // namespace make24
