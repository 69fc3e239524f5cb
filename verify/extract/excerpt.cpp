#include "verify/extract/excerpt.hpp"

#include <algorithm>
#include <optional>

namespace make24 {
namespace {

std::uint32_t length_of(Span span) { return span.end - span.begin; }

}  // namespace

Span Origin::of(Span part) const {
  std::optional<Span> whole;
  const auto cover = [&](Span span) { whole = whole ? hull(*whole, span) : span; };
  if (pieces_.empty()) return part.shifted(offset_);
  if (const std::uint32_t first = pieces_.front().part.begin; part.begin < first) {
    cover(Span{part.begin, std::min(part.end, first)}.shifted(offset_));
  }
  for (const Piece& piece : pieces_) {
    const std::uint32_t begin = std::max(part.begin, piece.part.begin);
    const std::uint32_t end = std::min(part.end, piece.part.end);
    if (begin > end || (begin == end && length_of(part) > 0)) continue;
    const Span inside{begin - piece.part.begin, end - piece.part.begin};
    const bool unchanged = length_of(piece.part) == length_of(piece.source);
    cover(unchanged ? inside.shifted(piece.source.begin) : piece.source);
  }
  return whole.value_or(pieces_.back().source);
}

void Origin::add(Span part, Span source) {
  if (pieces_.empty() && length_of(part) == length_of(source)) {
    if (part.begin == 0) offset_ = source.begin;
    if (part.shifted(offset_) == source) return;
  }
  pieces_.push_back({part, source});
}

void Excerpt::append(std::string_view spelling, Span source) {
  if (spelling.empty()) return;
  const std::uint32_t begin = size();
  text += spelling;
  origin.add({begin, size()}, source);
}

}  // namespace make24
