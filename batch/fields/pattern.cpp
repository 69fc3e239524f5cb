#include "batch/fields/pattern.hpp"

#include <algorithm>
#include <array>
#include <span>

#include "ast/hand.hpp"
#include "batch/messages.hpp"
#include "support/text/ascii.hpp"
#include "support/text/input_error.hpp"

namespace make24 {
namespace {

constexpr std::size_t kNoMatch = std::string_view::npos;
// Bounds on what one step reads, which keep the search linear.
constexpr int kMostSigns = 16;
constexpr std::size_t kMostDigits = 100;

using Signs = std::span<const std::string_view>;
constexpr auto kBlanks = std::to_array<std::string_view>({" ", "\t", "\u00A0"});
constexpr auto kOpeners = std::to_array<std::string_view>({" ", "\t", "[", "(", "{", "'", "\""});
constexpr auto kSuitsAndQuotes = std::to_array<std::string_view>({"♠", "♥", "♦", "♣", "'", "\""});
constexpr auto kClosers = std::to_array<std::string_view>({"]", ")", "}"});
constexpr auto kSeparators =
    std::to_array<std::string_view>({" ", "\t", ",", "and ", "，", "、", "和", "'", "\""});

std::size_t count_holes(std::string_view pattern, std::string_view hole) {
  std::size_t count = 0;
  for (std::size_t at = 0; (at = pattern.find(hole, at)) != kNoMatch; ++at) ++count;
  return count;
}

/// The place of the brace that closes the one just before `text`, as in `\boxed{\frac{8}{3}}`.
std::size_t closing_brace(std::string_view text) {
  std::size_t depth = 1;
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text[at] == '{') ++depth;
    if (text[at] == '}' && --depth == 0) return at;
  }
  return kNoMatch;
}

}  // namespace

/// Each method takes a place in the text and gives a later one, or `kNoMatch`.
class PuzzlePattern::Search {
 public:
  Search(const PuzzlePattern& pattern, std::string_view text) : pattern_(pattern), text_(text) {}

  std::optional<Match> last_match() {
    std::optional<Match> last;
    for (std::size_t at = 0; (at = next_start(at)) != kNoMatch;) {
      resume_ = at + 1;
      const std::size_t end = match(0, at + pattern_.before_.size());
      if (end != kNoMatch) last = filled();
      at = end == kNoMatch ? resume_ : end;
    }
    return last;
  }

 private:
  /// A pattern that starts with a hole matches only from a number or a face card.
  [[nodiscard]] std::size_t next_start(std::size_t at) const {
    if (!pattern_.before_.empty()) return text_.find(pattern_.before_, at);
    while (at < text_.size() && !has_digit(at) && !has(at, "-") && !has_face(at)) ++at;
    return at < text_.size() ? at : kNoMatch;
  }

  /// Matches the pattern from one of its holes to its end.
  std::size_t match(std::size_t hole, std::size_t at) {
    if (hole == pattern_.holes_.size()) return at;
    const auto& [for_cards, after] = pattern_.holes_[hole];
    const auto match_rest = [&, &literal = after](std::size_t end) {
      if (!has(end, literal)) end = skip(end, kBlanks);
      return has(end, literal) ? match(hole + 1, end + literal.size()) : kNoMatch;
    };
    if (!for_cards) {
      const std::size_t end = read_target(skip(at, kBlanks), !after.starts_with(','));
      return end == kNoMatch ? kNoMatch : match_rest(end);
    }
    // As many cards as leave the rest a match, so that `{cards},{target}` works.
    for (read_cards(skip(at, kOpeners)); !cards_.empty(); cards_.pop_back()) {
      const std::size_t end = cards_.back().data() + cards_.back().size() - text_.data();
      const std::size_t marked = skip(end, kSuitsAndQuotes);
      for (const std::size_t each : {skip(marked, kClosers), marked, end}) {
        if (const std::size_t found = match_rest(each); found != kNoMatch) return found;
      }
    }
    return kNoMatch;
  }

  void read_cards(std::size_t at) {
    cards_.clear();
    for (std::size_t end = 0; (end = card_end(at)) != kNoMatch;) {
      if (cards_.size() <= kLargestHand + 1) cards_.push_back(text_.substr(at, end - at));
      // A match from further inside this list would have to end at one of the same places.
      resume_ = std::max(resume_, cards_.size() > kLargestHand + 1 ? end : at);
      at = skip(skip(end, kSuitsAndQuotes), kSeparators);
      if (at == end) break;
    }
    if (cards_.size() > kLargestHand + 1) cards_.clear();
  }

  std::size_t read_target(std::size_t at, bool may_group) {
    std::size_t end = number_end(at);
    while (end != kNoMatch && may_group && end - at < kMostDigits && has(end, ",") &&
           digits_end(end + 1) == end + 4) {
      end += 4;  // of `1,000`
    }
    if (end != kNoMatch) target_ = text_.substr(at, end - at);
    return end;
  }

  [[nodiscard]] std::size_t card_end(std::size_t at) const {
    if (!has_face(at)) return number_end(at);
    return is_word(at - 1) || is_word(at + 1) ? kNoMatch : at + 1;
  }

  /// `17`, `-2`, `2.5` or `8/3`, and never a part of one.
  [[nodiscard]] std::size_t number_end(std::size_t at) const {
    if (has_digit(at - 1)) return kNoMatch;
    if ((has(at - 1, ".") || has(at - 1, "/")) && has_digit(at - 2) && pattern_.before_.empty() &&
        pattern_.holes_[0].after.find_first_of("./") == kNoMatch) {
      return kNoMatch;
    }
    const std::size_t end = digits_end(has(at, "-") ? at + 1 : at);
    const bool goes_on = (has(end, ".") || has(end, "/")) && has_digit(end + 1);
    return goes_on ? digits_end(end + 1) : end;
  }

  [[nodiscard]] std::size_t digits_end(std::size_t at) const {
    std::size_t end = at;
    while (has_digit(end) && end - at <= kMostDigits) ++end;
    return end == at || has_digit(end) ? kNoMatch : end;
  }

  [[nodiscard]] std::size_t skip(std::size_t at, Signs signs) const {
    for (int count = 0; count < kMostSigns; ++count) {
      const auto sign = std::ranges::find_if(signs, [&](auto each) { return has(at, each); });
      if (sign == signs.end()) break;
      at += sign->size();
    }
    return at;
  }

  // A place before the start of the text wraps round, and so is past its end.
  [[nodiscard]] bool has(std::size_t at, std::string_view literal) const {
    if (literal.empty()) return at <= text_.size();
    // The first byte nearly always settles it, with no call of `memcmp`.
    return at < text_.size() && text_[at] == literal[0] &&
           (literal.size() == 1 || text_.substr(at).starts_with(literal));
  }
  [[nodiscard]] bool has_face(std::size_t at) const {
    return has(at, "A") || has(at, "T") || has(at, "J") || has(at, "Q") || has(at, "K");
  }
  [[nodiscard]] bool has_digit(std::size_t at) const {
    return at < text_.size() && is_digit(text_[at]);
  }
  [[nodiscard]] bool is_word(std::size_t at) const {
    return at < text_.size() && (is_letter(text_[at]) || is_digit(text_[at]));
  }

  [[nodiscard]] Match filled() const {
    Match found{.target = std::string(target_)};
    std::erase(found.target, ',');
    for (const std::string_view card : cards_) {
      found.cards.append(found.cards.empty() ? "" : " ").append(card);
    }
    return found;
  }

  const PuzzlePattern& pattern_;
  std::string_view text_;
  std::vector<std::string_view> cards_;
  std::string_view target_;
  std::size_t resume_ = 0;  ///< where to look again if the match in hand fails
};

PuzzlePattern::PuzzlePattern(std::string_view pattern) {
  if (count_holes(pattern, kCardsHole) != 1 || count_holes(pattern, kTargetHole) > 1) {
    throw InputError(FileOptionError::bad_puzzle_pattern, pattern);
  }
  for (std::string* literal = &before_;; literal = &holes_.back().after) {
    const std::size_t hole = std::min(pattern.find(kCardsHole), pattern.find(kTargetHole));
    *literal = pattern.substr(0, hole);
    if (hole == kNoMatch) break;
    holes_.push_back({pattern.substr(hole).starts_with(kCardsHole)});
    pattern.remove_prefix(pattern.find('}', hole) + 1);
  }
}

std::optional<PuzzlePattern::Match> PuzzlePattern::find_last(std::string_view text) const {
  return Search(*this, text).last_match();
}

AnswerPattern::AnswerPattern(std::string_view pattern) {
  if (count_holes(pattern, kAnswerHole) != 1) {
    throw InputError(FileOptionError::bad_answer_pattern, pattern);
  }
  const std::size_t hole = pattern.find(kAnswerHole);
  before_ = pattern.substr(0, hole);
  after_ = pattern.substr(hole + kAnswerHole.size());
}

std::optional<std::string_view> AnswerPattern::find_last(std::string_view text) const {
  const std::size_t last_end = text.rfind(after_);
  if (last_end == kNoMatch) return std::nullopt;
  if (before_.empty()) {
    text = trim(text.substr(0, last_end));
    return text.substr(text.rfind('\n') + 1);
  }
  const std::size_t start = text.substr(0, last_end).rfind(before_);
  if (start == kNoMatch) return std::nullopt;
  text.remove_prefix(start + before_.size());
  if (after_.empty()) return trim(text).substr(0, trim(text).find('\n'));
  const bool braced = before_.ends_with('{') && after_.starts_with('}');
  const std::size_t end = braced ? closing_brace(text) : text.find(after_);
  if (end == kNoMatch || !text.substr(end).starts_with(after_)) return std::nullopt;
  return text.substr(0, end);
}

}  // namespace make24
