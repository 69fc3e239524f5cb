// Finding the marks that templates.hpp lists.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "verify/extract/search.hpp"
#include "verify/extract/templates.hpp"

namespace make24::prose {

struct TemplateMark {
  enum Kind : std::uint8_t {
    none,  ///< its span is the end of the text
    padding,
    opens_reasoning,
    closes_reasoning,
    end_of_turn,
    end_of_text,
    model_turn,
    other_turn,
    question,
  };

  Kind kind = none;
  Span span;
  const MarkPair* family = nullptr;  ///< of a mark of reasoning
};

/// Every mark has one of a few bytes. Each of those is searched for by itself, and each mark once.
class TemplateFinder {
 public:
  explicit TemplateFinder(Text text) : text_(text) {}

  /// The first mark from `from` on, which must not fall. A line that says only `assistant` is
  /// costly to find, and counts only in a prompt.
  TemplateMark next(std::size_t from, bool in_prompt = false);

 private:
  static constexpr auto kBytes = std::to_array({'<', ':', '[', "◁"[1], 'u', '\n'});

  Text text_;
  std::array<std::optional<TemplateMark>, kBytes.size()> next_;
};

}  // namespace make24::prose
