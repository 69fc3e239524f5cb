#include "verify/extract/extract.hpp"

#include <algorithm>

#include "eval/evaluate.hpp"
#include "grammar/parse.hpp"
#include "support/text/ascii.hpp"
#include "support/text/utf8.hpp"
#include "verify/extract/prose.hpp"
#include "verify/extract/scan_markup.hpp"

namespace make24 {
namespace {

using Text = std::string_view;

/// No hand allows this many steps, so a longer list fails within them.
constexpr std::size_t kStepsRead = kLargestHand;

/// Views of the scanned text.
struct Found {
  Text text;
  std::vector<Text> steps;
};

/// `lines` is trimmed, before and after, so neither function returns a blank line.
Text take_first_line(Text& lines) {
  const Text line = lines.substr(0, lines.find('\n'));
  lines = trim(lines.substr(line.size()));
  return trim(line);
}

Text take_last_line(Text& lines) {
  const Text line = lines.substr(lines.rfind('\n') + 1);
  lines = trim(lines.substr(0, lines.size() - line.size()));
  return trim(line);
}

bool is_step(Text math) { return holds_equals_sign(math) && holds_calculation(math); }

/// One line or several of math, split at each `;`.
Found split_steps(std::span<const Text> lines) {
  Found found{Text(lines.front().begin(), lines.back().end())};
  for (Text math : lines) {
    while (!math.empty() && found.steps.size() < kStepsRead) {
      if (const Text step = take_step(math); !step.empty()) found.steps.push_back(step);
    }
  }
  return found.steps.size() == 1 ? Found{found.steps.front()} : found;
}

/// Whether `tree` has `value` as a number or a fraction, with either sign.
bool mentions(const Tree& tree, const Rational& value) {
  const Rational magnitude = value.abs();
  Rational previous;
  for (const Node& node : tree.nodes()) {
    if (!node.is_leaf()) continue;
    Rational number = value_of(tree, node);
    if (number == magnitude || (!value.is_integer() && previous == magnitude.numerator() &&
                                number == magnitude.denominator())) {
      return true;
    }
    previous = std::move(number);
  }
  return false;
}

/// Whether the last line carries on from the step above it, and is not a summary or another guess.
/// It does if it shows two of these: an `=`, a single operation, the result of that step.
bool continues(Text above, Text last) {
  const Parsed<Equation> line = parse_equation(last);
  if (line.error || first_extended_operator(line.value) != nullptr) return false;
  const Tree& work = longest_side(line.value).tree;
  const bool has_equals = line.value.size() > 1;
  const bool single = work.count_numbers() == 2;
  if (has_equals == single) return single;

  const Parsed<Equation> step = parse_equation(above);
  if (step.error || first_extended_operator(step.value) != nullptr) return false;
  const bool result_first = &longest_side(step.value) == &step.value.back();
  const Tree& claim = result_first ? step.value.front().tree : step.value.back().tree;
  const std::optional<Rational> result =
      claim.count_numbers() <= 2 ? evaluate(claim).value : std::nullopt;
  return result && mentions(work, *result);
}

/// `last`, with the steps that lead up to it at the end of `lines`.
Found with_steps_above(Text& lines, Text last) {
  std::vector<Text> steps{last};
  for (Text rest = lines; !rest.empty() && steps.size() < kStepsRead; lines = rest) {
    const Text math = read_line(take_last_line(rest), Bullets::skip).math;
    if (!is_step(math) || (steps.size() == 1 && !continues(math, last))) break;
    steps.push_back(math);
  }
  std::ranges::reverse(steps);
  return split_steps(steps);
}

/// The last line that holds an answer, or the list of steps that it ends. Leaves what is above.
Found last_answer(Text& lines) {
  while (!lines.empty()) {
    const Text line = take_last_line(lines);
    if (holds_calculation(line)) {
      const Text math = read_line(line, Bullets::skip).math;
      if (holds_calculation(math)) return with_steps_above(lines, math);
    } else if (claims_no_solution(line)) {
      return {line};
    }
  }
  return {};
}

/// A line that stands alone is judged as typed, unless a lead-in sets an expression apart.
Found only_line(Text line, const LineReading& reading) {
  if (reading.math.empty() || (reading.words > 0 && !holds_calculation(reading.math)))
    return {line};
  return reading.has_separator ? split_steps({&reading.math, 1}) : Found{reading.math};
}

Found only_line(Text line) { return only_line(line, read_line(line, Bullets::none)); }

bool is_one_line(Text text) { return text.find('\n') == Text::npos; }

/// What a tag or box holds was meant as the answer, so it is judged even if it makes no sense.
Found in_region(Text region) {
  region = trim(region);
  if (is_one_line(region)) return only_line(region);
  Text lines = region;
  Found found = last_answer(lines);
  return found.text.empty() ? Found{region} : found;
}

/// The first line that holds anything, or the list of steps that it starts.
Found after_marker(Text rest) {
  rest = trim(rest);
  Text below = rest;
  const Text first = take_first_line(below);
  if (below.empty()) return only_line(first);

  std::vector<Text> steps;
  while (!rest.empty() && steps.size() < kStepsRead) {
    const Text math = read_line(take_first_line(rest), Bullets::skip).math;
    if (!is_step(math)) break;
    steps.push_back(math);
  }
  const bool is_list = steps.size() > 1 && continues(steps[steps.size() - 2], steps.back());
  return is_list ? split_steps(steps) : only_line(first);
}

/// With no landmark, one line is a mistyped answer unless it reads as a sentence.
Found unmarked(Text text) {
  text = trim(text);
  if (!is_one_line(text)) return last_answer(text);
  const LineReading reading = read_line(text, Bullets::none);
  Found found = only_line(text, reading);
  if (reading.words == 0 || found.text != text || claims_no_solution(text)) return found;
  const bool is_sentence = reading.words > 2 || !holds_symbol(text) || holds_denial(text);
  return is_sentence ? Found{} : found;
}

/// All of the text, which may be a list of steps.
Found whole(Text text) {
  text = trim(text);
  if (is_one_line(text)) {
    const LineReading reading = read_line(text, Bullets::none);
    return reading.math == text ? only_line(text, reading) : Found{text};
  }
  Text above = text;
  Found found = last_answer(above);
  const bool fills_text = !found.steps.empty() && above.empty() && found.text.end() == text.end();
  return fills_text ? found : Found{text};
}

Found in_tag(Text text, Span tag, const Landmarks& inside) {
  if (inside.boxed) return in_region(inside.boxed->in(text));
  return inside.marker ? after_marker(inside.marker->in(text)) : in_region(tag.in(text));
}

Found find(std::string& text, Extract mode) {
  const Markup markup =
      scan_markup(text, mode == Extract::whole ? Erase::reasoning : Erase::wrappers);
  if (mode == Extract::whole) return whole(text);

  const auto wanted = [&](Extract each) { return mode == each || mode == Extract::automatic; };
  const auto& [tag, boxed, marker] = markup.in_text;
  if (tag && wanted(Extract::tag)) return in_tag(text, *tag, markup.in_tag);
  if (boxed && wanted(Extract::boxed)) return in_region(boxed->in(text));
  if (marker && wanted(Extract::marker)) return after_marker(marker->in(text));
  return mode == Extract::automatic ? unmarked(text) : Found{};
}

}  // namespace

Answer extract(std::string_view text, Extract mode) {
  const std::size_t start = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  Answer answer{std::string(text.substr(start))};
  const Found found = find(answer.text, mode);
  if (found.text.empty()) return {};

  answer.offset = start + (found.text.data() - answer.text.data());
  for (const Text step : found.steps) {
    const Span span{0, static_cast<std::uint32_t>(step.size())};
    answer.steps.push_back(span.shifted(step.data() - found.text.data()));
  }
  // A short answer keeps its buffer, but the result of a long text must not hold on to it.
  answer.text = found.text;
  if (answer.text.capacity() > 2 * answer.text.size() + 64) answer.text.shrink_to_fit();
  return answer;
}

}  // namespace make24
