#include "batch/formats/xlsx/cell_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/locale/utf.hpp>
#include <charconv>
#include <clocale>
#include <cmath>
#include <cstdlib>
#include <ctime>
#include <map>

#include "batch/fields/spelling.hpp"
#include "support/text/ascii.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestStoredNumber = 40;
constexpr std::int64_t kSecondsInDay = 86'400;
constexpr double kDaysToYear10000 = 2'958'466;

std::optional<double> stored_number(std::string_view stored) {
  if (stored.empty() || stored.size() > kLongestStoredNumber) return std::nullopt;
  // The locale of the process would decide what is taken for a point.
  static const locale_t kPlainLocale = newlocale(LC_ALL_MASK, "C", nullptr);
  const std::string text(stored);
  char* end = nullptr;
  const double value = strtod_l(text.c_str(), &end, kPlainLocale);
  if (*end != '\0' || !std::isfinite(value)) return std::nullopt;
  return value;
}

/// Those from 27 on are for Chinese, Japanese, Korean and Thai, but for the times 45 to 47.
bool is_built_in_date(unsigned format) {
  const auto within = [format](unsigned first, unsigned last) {
    return format >= first && format <= last;
  };
  return within(14, 22) || within(27, 36) || within(45, 47) || within(50, 58) || within(71, 81);
}

/// Whether a code such as `m"月"d"日"` has a letter for a part of a date or a time.
bool is_date_code(std::string_view code) {
  for (std::size_t at = 0; at < code.size(); ++at) {
    const char c = to_lower(code[at]);
    if (c == '\\' || c == '_' || c == '*') ++at;
    if (c == '"' || c == '[') at = std::min(code.find(c == '"' ? '"' : ']', at + 1), code.size());
    if (c == 'y' || c == 'm' || c == 'd' || c == 'h' || c == 's') return true;
  }
  return false;
}

}  // namespace

std::string rich_text(const XmlElement& string) {
  std::string text = string.child("t").text;
  for (const XmlElement& run : string.children) {
    if (run.name == "r") text += run.child("t").text;
  }
  return without_hex_escapes(std::move(text));
}

std::string without_hex_escapes(std::string text) {
  namespace utf = boost::locale::utf;
  if (text.find("_x") == std::string::npos) return text;
  constexpr std::size_t kLength = sizeof("_x000D_") - 1;
  std::u16string units;  // of escapes side by side, since a pair may make one character
  std::string plain;
  for (std::string_view rest = text;;) {
    unsigned unit = 0;
    if (rest.size() >= kLength && rest.starts_with("_x") && rest[kLength - 1] == '_' &&
        std::from_chars(&rest[2], &rest[kLength - 1], unit, 16).ptr == &rest[kLength - 1]) {
      units += static_cast<char16_t>(unit);
      rest.remove_prefix(kLength);
      continue;
    }
    for (auto at = units.begin(); at != units.end();) {
      const utf::code_point c = utf::utf_traits<char16_t>::decode(at, units.end());
      utf::utf_traits<char>::encode(utf::is_valid_codepoint(c) ? c : U'\uFFFD',
                                    std::back_inserter(plain));
    }
    units.clear();
    if (rest.empty()) return plain;
    plain += rest[0];
    rest.remove_prefix(1);
  }
}

std::string typed_number(std::string_view stored) {
  if (std::ranges::all_of(stored, is_digit)) return std::string(stored);
  const std::optional<double> value = stored_number(stored);
  return value ? without_exponent(fmt::format("{}", *value)) : std::string(stored);
}

std::vector<bool> date_styles(const ZipMember& styles) {
  std::map<unsigned, bool> own_formats;
  std::vector<unsigned> formats;
  const auto format_of = [](const XmlElement& element) {
    return to_integer<unsigned>(element.attribute("numFmtId")).value_or(0);
  };
  for_each_element(styles, {"numFmts", "cellXfs"}, [&](const XmlElement& list) {
    for (const XmlElement& item : list.children) {
      if (item.name == "xf") formats.push_back(format_of(item));
      if (item.name == "numFmt")
        own_formats[format_of(item)] = is_date_code(item.attribute("formatCode"));
    }
  });
  std::vector<bool> dates;
  for (const unsigned format : formats) {
    const auto own = own_formats.find(format);
    dates.push_back(own == own_formats.end() ? is_built_in_date(format) : own->second);
  }
  return dates;
}

std::optional<std::string> date_text(std::string_view stored, bool from_1904) {
  const std::optional<double> count = stored_number(stored);
  if (!count || *count < 0 || *count >= kDaysToYear10000) return std::nullopt;
  const std::int64_t seconds = std::llround(*count * kSecondsInDay);
  const std::int64_t days = seconds / kSecondsInDay;
  // The count takes 1900 for a leap year, so it starts a day later for the first two months.
  const std::int64_t days_to_1970 = from_1904 ? 24'107 : days < 60 ? 25'568 : 25'569;
  const std::time_t time = seconds - days_to_1970 * kSecondsInDay;
  std::tm parts{};
  gmtime_r(&time, &parts);
  const char* const form = days == 0 ? "%T" : seconds % kSecondsInDay == 0 ? "%F" : "%F %T";
  std::array<char, 32> text{};
  return std::string(text.data(), std::strftime(text.data(), text.size(), form, &parts));
}

}  // namespace make24
