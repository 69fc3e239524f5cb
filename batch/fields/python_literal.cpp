#include "batch/fields/python_literal.hpp"

#include <algorithm>
#include <boost/locale/utf.hpp>
#include <iterator>

#include "support/text/ascii.hpp"

namespace make24 {
namespace {

/// Takes one token after another off the text. A method returns false for one that Python never
/// prints.
class PythonTranslator {
 public:
  explicit PythonTranslator(std::string_view python) : rest_(python) {}

  std::string translate() && {
    while (!rest_.empty()) {
      if (!take_token()) return {};
    }
    return std::move(json_);
  }

 private:
  bool take_token() {
    const char c = rest_[0];
    if (c == '\'' || c == '"') return take_string();
    if (is_word_character(c)) return take_word();
    rest_.remove_prefix(1);
    switch (c) {
      case ',':
      case ':': json_ += c; return true;
      case '[':
      case '{':
      case '(':
        open_ += c;
        json_ += c == '(' ? '[' : c;
        return true;
      case ']':
      case '}':
      case ')': return close(c);
      default:
        if (is_space(c)) take_space();
        return is_space(c);
    }
  }

  /// NumPy leaves the commas out.
  void take_space() {
    rest_ = trim(rest_);
    constexpr std::size_t kNone = std::string_view::npos;
    if (!json_.empty() && std::string_view("[{,:").find(json_.back()) == kNone &&
        rest_.substr(0, 1).find_first_of(",:") == kNone) {
      json_ += ',';
    }
  }

  bool close(char bracket) {
    if (open_.empty() || (bracket == ')') != (open_.back() == '(' || open_.back() == kCall)) {
      return false;
    }
    if (json_.ends_with(',')) json_.pop_back();  // as in `(4,)`
    if (open_.back() != kCall) json_ += bracket == ')' ? ']' : bracket;
    open_.pop_back();
    return true;
  }

  static bool is_word_character(char c) {
    return is_letter(c) || is_digit(c) || std::string_view("._+-=<").find(c) != std::string::npos;
  }

  bool take_word() {
    const std::string_view word(rest_.begin(), std::ranges::find_if_not(rest_, is_word_character));
    rest_.remove_prefix(word.size());
    // `array([4, 6], dtype=int32)` and `np.int64(4)` stand for their first argument.
    if ((word == "array" || word.starts_with("np.")) && rest_.starts_with('(')) {
      rest_.remove_prefix(1);
      open_ += kCall;
    } else if (word.starts_with("dtype=")) {
      rest_.remove_prefix(std::min(rest_.find(')'), rest_.size()));
    } else {
      // JSON wants a name in quotes, though it be a number.
      const char* const quote = rest_.starts_with(':') ? "\"" : "";
      json_.append(quote).append(in_json(word)).append(quote);
    }
    return true;
  }

  static std::string_view in_json(std::string_view word) {
    if (word == "None") return "null";
    if (word == "True" || word == "np.True_") return "true";
    if (word == "False" || word == "np.False_") return "false";
    if (word == "nan") return "NaN";
    if (word == "inf") return "Infinity";
    if (word == "-inf") return "-Infinity";
    return word.substr(0, word.size() - (word.ends_with('.') ? 1 : 0));  // NumPy's `4.`
  }

  bool take_string() {
    const char quote = rest_[0];
    json_ += '"';
    for (rest_.remove_prefix(1); rest_.size() > 1 && rest_[0] != quote;) {
      const char c = rest_[0];
      rest_.remove_prefix(1);
      if (c == '"') json_ += '\\';
      if (c != '\\') json_ += c;
      if (c == '\\' && !take_escape()) return false;
    }
    if (!rest_.starts_with(quote)) return false;
    rest_.remove_prefix(1);
    json_ += '"';
    return true;
  }

  bool take_escape() {
    const char letter = rest_[0];
    rest_.remove_prefix(1);
    if (letter == '\'') {
      json_ += letter;
    } else if (letter == 'x') {
      json_ += "\\u00";
    } else if (letter == 'U') {
      namespace utf = boost::locale::utf;
      const std::string_view digits = rest_.substr(0, 8);
      utf::code_point c = 0;
      const char* const end = digits.data() + digits.size();
      if (std::from_chars(digits.data(), end, c, 16).ptr != end || !utf::is_valid_codepoint(c)) {
        return false;
      }
      utf::utf_traits<char>::encode(c, std::back_inserter(json_));
      rest_.remove_prefix(digits.size());
    } else {
      json_.append(1, '\\').append(1, letter);
    }
    return true;
  }

  static constexpr char kCall = 'f';

  std::string_view rest_;
  std::string json_;
  std::string open_;  ///< the brackets and calls that have not been closed
};

}  // namespace

std::string python_to_json(std::string_view python) { return PythonTranslator(python).translate(); }

}  // namespace make24
