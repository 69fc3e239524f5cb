#include "batch/fields/other_answer.hpp"

#include <algorithm>

#include "batch/fields/names.hpp"
#include "batch/fields/questions.hpp"
#include "batch/fields/samples.hpp"
#include "batch/fields/spelling.hpp"
#include "support/text/ascii.hpp"
#include "verify/extract/calculations.hpp"
#include "verify/extract/extract.hpp"

namespace make24 {
namespace {

/// How far inside a field an answer is looked for.
constexpr int kDeepestAnswer = 4;

/// `-`, `/` and `x` also stand in dates, marks and sizes.
bool is_sure_sign(const prose::Token& token, std::string_view spelling) {
  return token.is(prose::Kind::equals) || token.is_operator_word() ||
         (token.is(prose::Kind::sign) && is_listed("+|*|×|÷|＋|\\times|\\cdot|\\div", spelling));
}

/// The quick look. The `+` of `10:15+10:00` starts a time zone.
bool may_have_sure_sign(std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char c = text[at];
    if (c == '*' || c == '\\' || c == std::string_view("×")[0]) return true;
    if (c == '+' && (at + 3 >= text.size() || text[at + 3] != ':')) return true;
  }
  return false;
}

bool is_marked(const Answer& answer) {
  return !answer.is_leftover && answer.found_by != FoundBy::nothing &&
         answer.found_by != FoundBy::last;
}

/// `4*6` for `4 × 6 = 24`.
std::string bare_expression(std::string_view text) {
  std::string bare(text);
  std::erase(bare, ' ');
  const std::size_t before_result = bare.find_last_not_of("0123456789");
  if (before_result != std::string::npos && bare[before_result] == '=') bare.resize(before_result);
  return replaced(replaced(bare, "×", "*"), "÷", "/");
}

class RivalReader {
 public:
  RivalReader(const FieldValue& judged, const Puzzle& puzzle, std::size_t row)
      : field_(judged), puzzle_(puzzle), row_(row) {}

  bool holds_other(const FieldValue& value, bool is_working, int depth = 0) {
    if (value.type() < FieldValue::Type::text) return false;
    Scratch scratch;
    std::string storage;
    // A model may reply in JSON, but it is a table's writer that prints a dict.
    const bool is_dict = value.is_plain() && value.written().starts_with("{'");
    const FieldValue whole = is_dict ? value.opened(scratch) : open_answer(value, scratch);
    if (!whole.has_items() || is_one_chat(whole)) {
      const std::string_view text = answer_text(whole, storage);
      return is_working ? marks_other(text) : offers_answer(text) && !is_repeat(text);
    }
    bool found = false;
    whole.for_each([&](std::string_view name, const FieldValue& item) {
      found = found || (depth < kDeepestAnswer && holds_other(item, is_working, depth + 1) &&
                        !explains_arithmetic(name) &&
                        (!names_working(name) || holds_other(item, true, kDeepestAnswer)));
    });
    return found;
  }

  /// Under a name such as `prediction`, anything but a score is an answer, and so is a gap.
  bool stands_for_other(const FieldValue& value) {
    if (is_empty_cell(value)) {
      // A harness also leaves a gap where it found no mark in an output.
      return !answer().text.empty() && (row_ == 0 || is_bare() || is_marked(answer()));
    }
    std::string storage;
    const std::string_view text = value.text(storage);
    if (!is_written_as_number(value)) return !is_repeat(text) && !read_label(value);
    // `rollout` may count up to the target, but does not start there.
    return row_ == 0 && text == puzzle_.target.to_string() && text != judged() && is_bare();
  }

  bool is_quoted(const FieldValue& value) {
    std::string storage;
    return judged().find(value.text(storage)) != std::string_view::npos;
  }

 private:
  [[nodiscard]] bool reads_closely() const { return row_ < kRowsReadClosely; }

  std::string_view judged() {
    if (!judged_) judged_ = field_.text(storage_);
    return *judged_;
  }
  const Answer& answer() {
    if (!answer_) answer_ = extract(judged(), Extract::automatic);
    return *answer_;
  }
  /// Little but an answer, as a reference is.
  bool is_bare() { return !is_marked(answer()) && 2 * answer().text.size() >= judged().size(); }

  [[nodiscard]] bool offers_answer(std::string_view text) const {
    if (!reads_closely()) return may_have_sure_sign(text) && holds_calculation(text, puzzle_.cards);
    if (holds_calculation(text, puzzle_.cards)) return true;
    const Answer offered = extract(text, Extract::automatic);
    // One word, such as `unsolvable`, is a label.
    if (offered.claims_no_solution) return !std::ranges::all_of(text, is_letter);
    return offered.found_by == FoundBy::tag || offered.found_by == FoundBy::box;
  }

  /// Whether `text` is the judged text, or only the answer that was taken from it.
  bool is_repeat(std::string_view text) {
    if (text == judged()) return true;
    const bool is_excerpt =
        2 * text.size() < judged().size() && judged().find(text) != std::string_view::npos;
    if (is_excerpt && (!reads_closely() || !is_marked(answer()))) return true;
    return !answer().text.empty() && bare_expression(text) == bare_expression(answer().text);
  }

  bool marks_other(std::string_view text) {
    if (!reads_closely() || !is_bare()) return false;
    const Answer marked = extract(text, Extract::automatic);
    return is_marked(marked) && !(marked.claims_no_solution && answer().claims_no_solution) &&
           marked.text != puzzle_.target.to_string() &&
           bare_expression(marked.text) != bare_expression(answer().text);
  }

  const FieldValue& field_;
  const Puzzle& puzzle_;
  std::size_t row_;
  // Most rows need neither.
  std::optional<std::string_view> judged_;
  std::optional<Answer> answer_;
  std::string storage_;
};

}  // namespace

bool has_other_answer(const FileLayout& layout, const FileLayout::Rival& rival,
                      const Record& record, const Puzzle& puzzle, std::size_t row) {
  RivalReader reader(record.values[layout.answer.value().column], puzzle, row);
  const FieldValue& value = record.values[rival.column];
  if (layout.answer_is_likely_output) {
    return !reader.is_quoted(value) && reader.holds_other(value, false);
  }
  return rival.by_name ? reader.stands_for_other(value)
                       : reader.holds_other(value, rival.is_working);
}

bool holds_calculation(std::string_view text, const Hand& cards) {
  const prose::Passage passage =
      prose::read_calculations(text, prose::span_between(0, text.size()), {});
  const prose::Tokens& tokens = passage.tokens;
  return std::ranges::any_of(passage.calculations, [&](const prose::Calculation& calculation) {
    std::size_t numbers = 0;
    std::size_t of_hand = 0;
    bool is_sure = false;
    for (int at = calculation.run.begin; at < calculation.run.end; ++at) {
      const std::string_view spelling = tokens.spelling(at);
      // As in a clock time, or in `1e+20`.
      if (spelling == ":" || tokens[at].is(prose::Kind::stray)) return false;
      is_sure |= is_sure_sign(tokens[at], spelling);
      if (!tokens[at].is(prose::Kind::number)) continue;
      ++numbers;
      const std::optional<Rank> rank = to_integer<Rank>(spelling);
      if (rank && *rank <= kLargestCard && std::ranges::count(cards, Card(*rank)) > 0) ++of_hand;
    }
    return numbers > 1 && (is_sure || (numbers == cards.size() && of_hand == numbers));
  });
}

}  // namespace make24
