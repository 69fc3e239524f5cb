#include "classroom/marking/question_text.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include "classroom/marking/messages.hpp"
#include "classroom/marking/typed_text.hpp"
#include "eval/rules/ambiguous_numbers.hpp"
#include "eval/rules/puzzle_text.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

constexpr std::size_t kLongestQuestion = 2000;
constexpr std::size_t kLongestQuestionNumber = 4;
constexpr std::string_view kListComma = "、";

/// Takes the first of `starts` that `text` starts with.
bool take_start(std::string_view& text, Phrases starts) {
  const auto* const found = std::ranges::find_if(starts, [&](std::string_view start) {
    return equal_ignoring_case(text.substr(0, start.size()), start);
  });
  if (found != starts.end()) text.remove_prefix(found->size());
  return found != starts.end();
}

std::string_view take_digits(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits;
}

// ---- The question's number

/// `十二` or `二十`
std::optional<unsigned> take_chinese_number(std::string_view& text) {
  const auto take_digit = [&]() -> unsigned {
    unsigned value = 1;
    for (const char* digit : {"一", "二", "三", "四", "五", "六", "七", "八", "九"}) {
      if (take_start(text, {digit})) return value;
      ++value;
    }
    return 0;
  };
  unsigned number = take_digit();
  if (take_start(text, {"十"})) number = 10 * std::max(number, 1U) + take_digit();
  return number > 0 ? std::optional(number) : std::nullopt;
}

std::optional<unsigned> take_question_number(std::string_view& text) {
  const std::string_view digits = take_digits(text);
  return digits.size() > kLongestQuestionNumber ? std::nullopt : to_integer<unsigned>(digits);
}

/// `Q2.`, `Question 2:` or `第2题`. In `Q 2 3 4`, the Q is a queen.
std::optional<unsigned> take_label(std::string_view& text) {
  std::string_view rest = text;
  const bool ordinal = take_start(rest, {"第"});
  if (!ordinal && !take_start(rest, {"question", "problem", "puzzle", "answer", "response", "hand",
                                     "task", "no.", "q", "#", "题目", "问题", "答案", "题"})) {
    return std::nullopt;
  }
  const bool spaced = take_start(rest, {" #", " ", "_"});
  std::optional<unsigned> number = take_question_number(rest);
  if (!number && ordinal) number = take_chinese_number(rest);
  const bool counted = take_start(rest = trim(rest), {"题", "題", "小题", "问"});
  const bool closed = take_start(rest, {".", ":", ")", "- ", kListComma});
  const bool may_be_card = !rest.empty() && (is_digit(rest[0]) || rest[0] == ',');
  if (!number || (ordinal && !counted) || (spaced && !counted && !closed && may_be_card)) {
    return std::nullopt;
  }
  text = trim(rest);
  return number;
}

/// `2.`, `(2)`, `2、`, or `2` alone. Unless `numbered`, `2.5 3 4` and `2、3、4` are cards.
std::optional<unsigned> take_item_number(std::string_view& text, bool numbered) {
  std::string_view rest = text;
  take_start(rest, {"("});
  const std::optional<unsigned> number = take_question_number(rest);
  const bool point = rest.starts_with('.');
  const bool comma = rest.starts_with(kListComma);
  if (!number || !(rest.empty() || take_start(rest, {".", ":", ")", kListComma}))) return {};
  if (!numbered && !rest.empty()) {
    const bool card_follows = is_digit(rest[0]) || rest.substr(1).starts_with(kListComma);
    if (card_follows && (point || (comma && rest.find(kListComma) != std::string_view::npos))) {
      return std::nullopt;
    }
  }
  text = trim(rest);
  return number;
}

// ---- The numbers in its wording

/// Numbers and card letters with only spaces, commas and suits between them. Each views the text.
using NumberRun = std::vector<std::string_view>;

std::string_view take_card(std::string_view& text, bool may_be_signed) {
  std::string_view rest = text;
  if (std::string_view("AJQKT").find(text[0]) != std::string_view::npos) {
    if (text.size() > 1 && (is_letter(text[1]) || is_digit(text[1]))) return {};
    rest.remove_prefix(1);
  } else {
    if (may_be_signed) take_start(rest, {"-"});
    if (take_digits(rest).empty()) return {};
    std::string_view fraction = rest;
    if (take_start(fraction, {".", "/"}) && !take_digits(fraction).empty()) rest = fraction;
  }
  const std::string_view card = text.substr(0, text.size() - rest.size());
  text = rest;
  return card;
}

std::vector<NumberRun> find_runs(std::string_view text) {
  enum class Last : std::uint8_t { other, card, gap_after_card };
  std::vector<NumberRun> runs;
  for (Last last = Last::other; !text.empty();) {
    if (const std::string_view card = take_card(text, last != Last::card); !card.empty()) {
      if (last != Last::gap_after_card) runs.emplace_back();
      runs.back().push_back(card);
      last = Last::card;
    } else if (take_start(text, {" ", ",", ";", "'", "\"", "&", "and ", kListComma, "和", "与", "♠",
                                 "♥", "♦", "♣", "♤", "♡", "♢", "♧"})) {
      if (last == Last::card) last = Last::gap_after_card;
    } else {
      const auto letters = std::ranges::find_if_not(text, is_letter) - text.begin();
      text.remove_prefix(letters > 0 ? letters : first_code_point(text).length);
      last = Last::other;
    }
  }
  std::erase_if(runs, [](const NumberRun& run) { return run.size() == 1 && is_letter(run[0][0]); });
  return runs;
}

/// Sorts the numbers of a wording into its hand, its target and those that mean neither.
class WordingReader {
 public:
  WordingReader(std::string_view wording, const Rational& usual_target)
      : wording_(wording), lower_(lower_case(wording)), usual_target_(usual_target.to_string()) {
    for (NumberRun& run : find_runs(wording)) {
      if (run.size() > 1) trim_run(run);
      if (run.size() == 1) {
        take_lone(run[0]);
      } else {
        hands_.push_back(std::move(run));
      }
    }
  }

  void fill(QuestionText& question) const {
    if (hands_.empty()) {
      if (targets_.size() == 1 && strays_ == 0) question.target = *targets_.begin();
      question.unclear = strays_ > 2 || (strays_ > 0 && !(targets_.empty() && games_.empty()));
      return;
    }
    const std::set<std::string_view>& targets = targets_.empty() ? games_ : targets_;
    const NumberRun& hand = hands_[0];
    const bool names_target =
        !targets.empty() || names_usual_target_ ||
        (usual_target_ == "24" && has_phrase(lower_, {"twenty-four", "twenty four", "二十四"}));
    // `Make ten from 2, 5`
    const bool has_other_target =
        !names_target &&
        has_phrase(lower_, {"make", "makes", "making", "get", "reach", "equal", "equals", "target",
                            "goal", "算出", "得到", "得出", "等于", "凑", "目标", "结果", "点"});
    const std::string_view written(hand[0].data(), hand.back().data() + hand.back().size());
    question.unclear = hands_.size() > 1 || strays_ > 0 || targets.size() > 1 || has_other_target ||
                       find_split_number(written, hand.size());
    // `Class 3 A` is no hand.
    if (question.unclear || (hand.size() == 2 && !names_target && has_words(before(hand[0]))))
      return;
    for (const std::string_view card : hand) {
      question.cards.append(question.cards.empty() ? "" : " ").append(card);
    }
    if (!targets.empty()) question.target = *targets.begin();
  }

 private:
  [[nodiscard]] std::string_view before(std::string_view number) const {
    std::string_view text = std::string_view(lower_).substr(0, number.data() - wording_.data());
    return text.substr(0, text.find_last_not_of(" :") + 1);
  }
  [[nodiscard]] std::string_view after(std::string_view number) const {
    return trim(std::string_view(lower_).substr(number.data() + number.size() - wording_.data()));
  }

  [[nodiscard]] bool is_announced(std::string_view number) const {
    return ends_with_phrase(
        before(number),
        {"make",   "makes", "making", "get",       "reach",     "equal", "equals", "equal to",
         "get to", "into",  "target", "target is", "target of", "goal",  "=",      "->",
         "→",      "算",    "算出",   "得",        "得到",      "得出",  "等于",   "凑",
         "凑成",   "凑出",  "目标",   "目标数",    "结果为",    "结果是"});
  }
  [[nodiscard]] bool counts_points(std::string_view number) const {
    const std::string_view unit = after(number);
    return starts_with_phrase(unit, {"point", "points", "pt", "pts", "mark", "marks", "分"}) &&
           !unit.starts_with("分别");
  }

  /// `Make 24, 3 3 8 8`, `3 3 8 8, 2 points` and `3 3 8 8 24点`
  void trim_run(NumberRun& run) {
    const std::string_view last = run.back();
    if (counts_points(last) || (last == usual_target_ && after(last).starts_with("点"))) {
      take_lone(last);
      run.pop_back();
    }
    if (run.size() > 2 && run[0] == usual_target_ && is_announced(run[0])) {
      targets_.insert(run[0]);
      run.erase(run.begin());
    }
  }

  void take_lone(std::string_view number) {
    const bool counts_things = starts_with_phrase(
        after(number), {"cards", "numbers", "digits", "time", "minutes", "个", "张", "次", "种"});
    if (is_announced(number) && !counts_things) {
      targets_.insert(number);
    } else if (after(number).starts_with("点")) {
      games_.insert(number);
    } else if (!counts_things && !counts_points(number)) {
      if (number == usual_target_) {
        names_usual_target_ = true;
      } else {
        ++strays_;
      }
    }
  }

  std::string_view wording_;
  std::string lower_;
  std::string usual_target_;
  std::vector<NumberRun> hands_;
  std::set<std::string_view> targets_;
  std::set<std::string_view> games_;  ///< `24点` is a target, or only the name of the game
  std::size_t strays_ = 0;
  bool names_usual_target_ = false;
};

}  // namespace

QuestionText read_question(std::string_view text, const Rational& usual_target, bool numbered) {
  if (text.size() > kLongestQuestion) return {.unclear = true};
  const std::string narrow = narrowed(text);
  std::string_view wording = narrow;
  QuestionText question{.number = take_item_number(wording, numbered)};
  std::optional<unsigned> own = take_label(wording);
  if (!own && question.number) own = take_item_number(wording, false);
  if (own) question = {.number = own, .says_question = true};
  question.wording = lower_case(wording.substr(0, wording.find_last_not_of(" :?*_.") + 1));
  WordingReader(wording, usual_target).fill(question);
  return question;
}

void require_hand(const QuestionText& question, std::string_view words) {
  if (question.has_hand()) return;
  throw InputError(
      question.unclear ? MarkingError::unclear_question : MarkingError::no_hand_in_question, words);
}

Exercise exercise_of(const QuestionText& question, const ReadOptions& options) {
  const Game& game = options.game;
  Puzzle puzzle{read_hand(question.cards, game.rules.faces),
                question.target.empty() ? options.target : read_target(question.target)};
  const bool has_target = !question.target.empty() || game.take_target_card(puzzle);
  if (!has_target && game.targets && options.target_origin == TargetOrigin::nobody) {
    throw InputError(MarkingError::no_target);
  }
  return {std::move(puzzle), game.rules, !has_target};
}

}  // namespace make24
