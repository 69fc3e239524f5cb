#include "batch/statistics/failures.hpp"

#include <algorithm>

#include "support/text/character_places.hpp"
#include "support/text/utf8.hpp"

namespace make24 {
namespace {

using PieceKind = Failure::Piece::Kind;

/// Keeps `head` bytes of the text's start and `tail` of its end.
void add_piece(std::vector<Failure::Piece>& pieces, PieceKind kind, std::string_view text,
               std::size_t head, std::size_t tail) {
  constexpr std::size_t kShortestCut = 60;
  if (text.size() <= head + tail + kShortestCut) {
    if (!text.empty()) pieces.push_back({kind, std::string(text)});
    return;
  }
  const std::string_view start = first_bytes(text, head);
  const std::string_view end = last_bytes(text, tail);
  const std::string_view middle =
      text.substr(start.size(), text.size() - start.size() - end.size());
  pieces.push_back({kind, std::string(start)});
  pieces.push_back({PieceKind::left_out, "", CharacterPlaces(middle).of(middle).end});
  pieces.push_back({kind, std::string(end)});
}

}  // namespace

std::vector<Failure::Piece> mark_output(std::string_view output, std::string_view judged,
                                        const Judgement& judgement) {
  std::vector<Failure::Piece> pieces;
  if (judgement.answer.empty()) {
    add_piece(pieces, PieceKind::plain, output, 200, 400);
    return pieces;
  }
  const auto in_output = [&](Span part, Span within) {
    const Span place = judgement.origin.of(part).shifted(judged.data() - output.data());
    const std::uint32_t begin = std::clamp(place.begin, within.begin, within.end);
    return Span{begin, std::clamp(place.end, begin, within.end)};
  };
  const Span whole{0, static_cast<std::uint32_t>(output.size())};
  const Span answer = in_output({0, static_cast<std::uint32_t>(judgement.answer.size())}, whole);
  const Span fault =
      judgement.place ? in_output(*judgement.place, answer) : Span{answer.end, answer.end};
  add_piece(pieces, PieceKind::plain, output.substr(0, answer.begin), 0, 360);
  add_piece(pieces, PieceKind::judged, Span{answer.begin, fault.begin}.in(output), 150, 100);
  add_piece(pieces, PieceKind::fault, fault.in(output), 100, 50);
  add_piece(pieces, PieceKind::judged, Span{fault.end, answer.end}.in(output), 100, 50);
  add_piece(pieces, PieceKind::plain, output.substr(answer.end), 160, 0);
  return pieces;
}

void FailureSample::add(Failure&& failure) {
  const std::uint64_t lot = scramble(++seen_);
  ByLot& alike = by_verdict_[static_cast<std::size_t>(failure.judgement.verdict)];
  // Once a verdict has lost a failure, only a lower lot than that may enter.
  std::uint64_t& bar = highest_lots_[static_cast<std::size_t>(failure.judgement.verdict)];
  if (bar != 0 && lot > bar) return;
  alike.emplace(lot, Numbered{seen_, std::move(failure)});
  if (++kept_ <= kMost) return;
  const auto largest =
      std::ranges::max_element(by_verdict_, {}, [](const ByLot& each) { return each.size(); });
  const auto last = std::prev(largest->end());
  highest_lots_[largest - by_verdict_.begin()] = last->first;
  largest->erase(last);
  --kept_;
}

std::vector<const Failure*> FailureSample::chosen() const {
  std::map<std::uint64_t, const Failure*> by_number;
  for (const ByLot& alike : by_verdict_) {
    for (const auto& [lot, each] : alike) by_number.emplace(each.number, &each.failure);
  }
  std::vector<const Failure*> failures;
  failures.reserve(by_number.size());
  for (const auto& [number, failure] : by_number) failures.push_back(failure);
  return failures;
}

}  // namespace make24
