#include "verify/extract/marks.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "verify/extract/templates.hpp"
#include "verify/extract/vocabulary.hpp"

namespace make24::prose {
namespace {

constexpr auto kTags = std::to_array<MarkPair>({{"<answer>", "</answer>"},
                                                {"<final_answer>", "</final_answer>"},
                                                {"<solution>", "</solution>"},
                                                kBoxTokens});
constexpr auto kBoxes = std::to_array<Text>({"\\boxed", "\\fbox", "\\framebox"});
constexpr auto kKeys = std::to_array<Text>({"\"answer\"", "\"final_answer\"", "\"expression\"",
                                            "\"equation\"", "\"formula\"", "\"solution\""});
/// What makes a marker of the word `answer`, past any emphasis.
constexpr auto kMarkerEndings = std::to_array<Text>({":", "：", "=", "is", "是", "为", "】"});

class MarkFinder {
 public:
  MarkFinder(Text text, Span part) : text_(text.substr(0, part.end)), begin_(part.begin) {}

  std::vector<Mark> run() && {
    find_tags();
    find_boxes();
    find_keys();
    find_markers("answer", 3);
    find_markers("ANSWER", 3);
    find_markers("答案", 1);
    std::ranges::sort(marks_, {}, &Mark::begin);
    // The other strings of a JSON object mark nothing.
    const std::size_t end_of_object = text_.find('}', last_key_);
    std::erase_if(marks_, [&](const Mark& mark) {
      return mark.kind == FoundBy::marker && mark.begin > last_key_ && mark.begin < end_of_object;
    });
    for (std::size_t at = 0; at + 1 < marks_.size(); ++at) {
      Span& content = marks_[at].content;
      if (!marks_[at].is_closed) content.end = std::max(content.begin, marks_[at + 1].begin);
    }
    return std::move(marks_);
  }

 private:
  [[nodiscard]] std::size_t next(char byte, std::size_t after = kNowhere) const {
    return text_.find(byte, after == kNowhere ? begin_ : after + 1);
  }

  [[nodiscard]] std::size_t skip(std::size_t at, Text bytes) const {
    constexpr std::size_t kMostSkipped = 6;
    return at +
           std::min(text_.substr(at, kMostSkipped).find_first_not_of(bytes), text_.size() - at);
  }

  void add(FoundBy kind, std::size_t begin, std::size_t content, std::size_t end = kNowhere) {
    marks_.push_back({kind, static_cast<std::uint32_t>(begin),
                      span_between(std::min(content, text_.size()), std::min(end, text_.size())),
                      end != kNowhere});
  }

  /// A tag is closed by the first closing tag after it, unless another opens first.
  void find_tags() {
    std::array<std::size_t, kTags.size()> open;
    open.fill(kNowhere);
    for (std::size_t at = next('<'); at != kNowhere; at = next('<', at)) {
      for (std::size_t n = 0; n < kTags.size(); ++n) {
        if (stands_at(text_, at, kTags[n].open)) {
          open[n] = marks_.size();
          add(kTags[n].open == kBoxTokens.open ? FoundBy::box : FoundBy::tag, at,
              at + kTags[n].open.size());
        } else if (open[n] != kNowhere && stands_at(text_, at, kTags[n].close)) {
          Mark& tag = marks_[std::exchange(open[n], kNowhere)];
          tag.content.end = static_cast<std::uint32_t>(at);
          tag.is_closed = true;
        }
      }
    }
  }

  /// Only the innermost of several boxes counts, and only if it closes.
  void find_boxes() {
    std::size_t read = 0;
    for (std::size_t brace = next('{'); brace != kNowhere;
         brace = next('{', std::max(brace, read))) {
      const std::size_t command = length_of_box_before(brace);
      if (command == 0) continue;
      std::size_t depth = 0;
      for (read = brace; ++read < text_.size();) {
        if (text_[read] == '{' && length_of_box_before(read) > 0) break;
        if (text_[read] == '{') ++depth;
        if (text_[read] != '}' || depth-- > 0) continue;
        add(FoundBy::box, brace - command, brace + 1, read);
        break;
      }
      --read;
    }
  }

  [[nodiscard]] std::size_t length_of_box_before(std::size_t brace) const {
    const std::size_t space = ends_at(text_, brace, " ") ? 1 : 0;
    for (const Text box : kBoxes) {
      if (ends_at(text_, brace - space, box)) return box.size() + space;
    }
    return 0;
  }

  void find_keys() {
    for (std::size_t at = next('"'); at != kNowhere; at = next('"', at)) {
      for (const Text key : kKeys) {
        const std::size_t colon = stands_at(text_, at, key) ? skip(at + key.size(), " ") : kNowhere;
        if (!stands_at(text_, colon, ":")) continue;
        const std::size_t value = skip(colon + 1, " ");
        const bool is_string = stands_at(text_, value, "\"");
        last_key_ = at;
        add(FoundBy::key, at, colon + 1, is_string ? next('"', value) : kNowhere);
      }
    }
  }

  /// Whether the line has room for no more than `## Final` before the word at `at`.
  [[nodiscard]] bool is_heading(std::size_t at) const {
    constexpr std::size_t kLongest = 18;
    return at - begin_ <= kLongest || text_.substr(at - kLongest, kLongest).find('\n') != kNowhere;
  }

  /// `The answer is correct` speaks of an answer, and gives none.
  [[nodiscard]] bool approves(std::size_t at) const {
    at = skip(at, "*_ ");
    if (at >= text_.size()) return false;
    const Token word = look_up(text_, at);
    return word.has(role::right) && !word.has(role::small | role::solution);
  }

  /// `word[rare]` is the byte to look for.
  void find_markers(Text word, std::size_t rare) {
    for (std::size_t at = next(word[rare]); at != kNowhere; at = next(word[rare], at)) {
      if (at < begin_ + rare || !stands_at(text_, at - rare, word)) continue;
      const std::size_t after = skip(at - rare + word.size(), "*_'} ");
      for (const Text ending : kMarkerEndings) {
        const std::size_t end = after + ending.size();
        if (!stands_at(text_, after, ending)) continue;
        if (ending == "is" && end < text_.size() && is_letter(text_[end])) continue;
        if ((ending != "is" && ending != "是") || !approves(end))
          add(FoundBy::marker, at - rare, end);
      }
      if ((stands_at(text_, after, "\n") || stands_at(text_, after, "\r")) && is_heading(at))
        add(FoundBy::marker, at - rare, after);
    }
  }

  Text text_;
  std::size_t begin_;
  std::size_t last_key_ = kNowhere;
  std::vector<Mark> marks_;
};

}  // namespace

std::vector<Mark> find_marks(Text text, Span part) { return MarkFinder(text, part).run(); }

}  // namespace make24::prose
