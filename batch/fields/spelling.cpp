#include "batch/fields/spelling.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/messages.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestRespelled = 100;

/// Whether `whole` is like `1,250,000`, with one of `separators` where it has commas.
bool is_grouped(std::string_view whole, std::string_view separators) {
  if (whole.starts_with('-')) whole.remove_prefix(1);
  if (whole.size() < 5 || whole.size() % 4 == 0 || whole[0] == '0') return false;
  for (std::size_t i = 0; i < whole.size(); ++i) {
    const bool separates = separators.find(whole[i]) != std::string_view::npos;
    if ((whole.size() - i) % 4 == 0 ? !separates : !is_digit(whole[i])) return false;
  }
  return true;
}

char decimal_mark_of(std::string_view number, DecimalMark mark, bool point_is_decimal) {
  if (mark != DecimalMark::automatic) return mark == DecimalMark::comma ? ',' : '.';
  const std::size_t last = number.find_last_of(".,");
  if (last == std::string_view::npos) return '.';
  const char sign = number[last];
  if (number.find(sign) < last) return sign == '.' ? ',' : '.';
  if (!is_grouped(number, {&sign, 1}) || (sign == '.' && point_is_decimal)) return sign;
  throw InputError(RowError::two_readings, number, std::string(1, sign));
}

}  // namespace

std::string replaced(std::string_view text, std::string_view from, std::string_view to) {
  std::string out;
  for (std::size_t at = 0; (at = text.find(from)) != std::string_view::npos;) {
    out.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  out += text;
  return out;
}

std::string without_exponent(std::string_view text) {
  const std::size_t e = text.find_first_of("eE");
  if (e == std::string_view::npos) return std::string(text);
  const std::string sign(text.starts_with('-') ? 1 : 0, '-');
  std::string digits(text.substr(sign.size(), e - sign.size()));
  const std::size_t whole = std::min(digits.find('.'), digits.size());
  digits.erase(whole, 1);

  const std::string_view power = text.substr(e + (text.substr(e + 1).starts_with('+') ? 2 : 1));
  const std::optional<std::int16_t> exponent = to_integer<std::int16_t>(power);
  if (!exponent || digits.empty() || !std::ranges::all_of(digits, is_digit))
    return std::string(text);
  const std::ptrdiff_t point = static_cast<std::ptrdiff_t>(whole) + *exponent;
  if (point <= 0) return fmt::format("{}0.{}{}", sign, std::string(-point, '0'), digits);
  if (point >= std::ssize(digits)) return fmt::format("{}{:0<{}}", sign, digits, point);
  return fmt::format("{}{}.{}", sign, digits.substr(0, point), digits.substr(point));
}

std::string respell_cell(std::string_view cell, DecimalMark mark, bool point_is_decimal) {
  if (cell.size() > kLongestRespelled || std::ranges::all_of(cell, is_digit))
    return std::string(cell);
  std::string text = replaced(replaced(cell, "\u00A0", " "), "\u202F", " ");
  if (text.find_first_not_of("0123456789.,+-eE ") != std::string::npos) return std::string(cell);

  const char point = decimal_mark_of(text, mark, point_is_decimal);
  const std::size_t place = std::min(text.find(point), text.size());
  if (place < text.size()) text[place] = '.';
  std::string whole = text.substr(0, place);
  if (is_grouped(whole, point == '.' ? ", " : ". ")) {
    std::erase_if(whole, [](char c) { return c != '-' && !is_digit(c); });
  }
  return without_exponent(whole.append(text, place));
}

bool starts_formula(std::string_view text) {
  return !text.empty() && std::string_view("=+-@").find(text[0]) != std::string_view::npos;
}

std::string without_inner_guards(std::string_view cell) {
  std::string text;
  for (std::size_t at = 0; at < cell.size(); ++at) {
    const bool is_guard = cell[at] == '\'' && at > 0 &&
                          (cell[at - 1] == ';' || cell[at - 1] == '\n') &&
                          starts_formula(trim(cell.substr(at + 1)));
    if (!is_guard) text += cell[at];
  }
  return text;
}

std::string_view without_formula_marks(std::string_view cell) {
  if (cell.starts_with('\'') && starts_formula(cell.substr(1))) cell.remove_prefix(1);
  if (!cell.starts_with('=')) return cell;
  cell = trim(cell.substr(1));
  const bool is_string = cell.size() >= 2 && cell.starts_with('"') && cell.ends_with('"');
  return is_string ? cell.substr(1, cell.size() - 2) : cell;
}

}  // namespace make24
