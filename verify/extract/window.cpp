#include "verify/extract/window.hpp"

#include <algorithm>
#include <boost/container/static_vector.hpp>

namespace make24::prose {

std::uint32_t start_of_statement(Text text, Span part, std::size_t at) {
  constexpr Text kSigns = "+-*/=";
  for (;;) {
    const auto starts_sentence = [&] {
      return at > part.begin + 2 && text[at - 2] == '.' && text[at - 1] == ' ' &&
             is_letter(text[at - 3]) && is_letter(text[at]);
    };
    const std::size_t from = at;
    // No list of steps is this long, so any comma will do.
    const auto starts_far_item = [&] {
      return from - at > 16 * kFirstWindow && at > part.begin + 2 && text[at - 2] == ',' &&
             text[at - 1] == ' ' && is_digit(text[at]);
    };
    while (at > part.begin && text[at - 1] != '\n' && !starts_sentence() && !starts_far_item())
      --at;
    const Span above = trimmed(text, span_between(part.begin, at));
    if (above.begin == above.end) return part.begin;
    const Text line = trimmed(text, span_between(at, part.end)).in(text);
    const char last = text[above.end - 1];
    const bool is_item =
        line.size() > 2 && line[1] == ' ' && line[0] != '=' &&
        (is_letter(line[2]) || line.substr(0, line.find('\n')).find('=') != kNowhere);
    const bool starts_with_sign =
        !line.empty() && !is_item && !line.starts_with("**") &&
        (kSigns.find(line.front()) != kNowhere || line.starts_with("×") || line.starts_with("÷"));
    const bool runs_on = kSigns.find(last) != kNowhere || last == ':' ||
                         (starts_with_sign && (is_digit(last) || last == ')' || last == '}'));
    if (!runs_on) return static_cast<std::uint32_t>(at);
    at = above.end - 1;
  }
}

Span without_loop(Text text, Span part) {
  constexpr std::size_t kMostLines = 4;
  const Text all = part.in(text);
  const std::size_t whole_lines = start_of_line(all, all.size());
  boost::container::static_vector<Text, kMostLines> lines;  // the earliest copy of each
  for (Text rest = all.substr(0, whole_lines); !rest.empty();) {
    const Text line = rest.substr(start_of_line(rest, rest.size() - 1));
    if (const auto copy = std::ranges::find(lines, line); copy != lines.end()) {
      *copy = line;
    } else if (lines.size() < kMostLines && std::ranges::none_of(line, is_digit)) {
      lines.push_back(line);
    } else {
      break;
    }
    rest.remove_suffix(line.size());
  }
  const auto is_cut_off = [&](Text line) { return line.starts_with(all.substr(whole_lines)); };
  if (std::ranges::none_of(lines, is_cut_off)) return part;

  std::size_t end = 0;
  for (const Text line : lines) end = std::max<std::size_t>(end, line.data() - all.data());
  while (!all.substr(end).starts_with(lines.front())) end = all.find('\n', end) + 1;
  end += lines.front().size();
  return all.size() - end > 4 * kFirstWindow ? span_between(part.begin, part.begin + end) : part;
}

}  // namespace make24::prose
