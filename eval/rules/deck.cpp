#include "eval/rules/deck.hpp"

#include <algorithm>
#include <map>
#include <stdexcept>

#include "ast/print.hpp"

namespace make24 {

Deck::Deck(std::vector<Run> runs) {
  std::ranges::sort(runs, {}, &Run::first);
  for (const Run& run : runs) {
    if (!runs_.empty() && run.first <= runs_.back().last) {
      runs_.back().last = std::max(runs_.back().last, run.last);
    } else {
      runs_.push_back(run);
    }
  }
}

void Deck::set_copies(std::size_t copies) {
  for (Run& run : runs_) {
    if (!run.own_copies) run.copies = std::min(copies, kUnlimited);
  }
}

Deck Deck::with_faces(Rank value) const {
  constexpr Rank kJack = 11;
  constexpr Rank kKing = 13;
  if (runs_.empty() || runs_.back().last < kJack || runs_.back().last > kKing) return *this;
  std::map<Rank, std::size_t> held;
  for (Rank each = 0; each <= kKing; ++each) held[each < kJack ? each : value] += copies(each);
  std::vector<Run> runs;
  for (const auto& [each, all] : held) {
    const std::size_t most = std::min(all, kUnlimited);
    if (!runs.empty() && runs.back().last + 1 == each && runs.back().copies == most) {
      runs.back().last = each;
    } else if (most > 0) {
      runs.push_back({each, each, most});
    }
  }
  return Deck(std::move(runs));
}

Deck Deck::between(Rank least, Rank most) const {
  std::vector<Run> runs;
  for (const Run& run : runs_) {
    const Run kept{std::max(run.first, least), std::min(run.last, most), run.copies};
    if (kept.first <= kept.last) runs.push_back(kept);
  }
  return Deck(std::move(runs));
}

std::size_t Deck::count_cards() const {
  std::size_t count = 0;
  for (const Run& run : runs_) {
    const auto ranks =
        static_cast<std::size_t>(std::min<Rank>(run.last - run.first + 1, kLargestHand));
    count = std::min(count + ranks * run.copies, kLargestHand);
  }
  return count;
}

std::uint64_t Deck::count_ranks() const {
  std::uint64_t count = 0;
  for (const Run& run : runs_) count += run.last - run.first + 1;
  return count;
}

Rank Deck::rank(std::uint64_t index) const {
  for (const Run& run : runs_) {
    if (index <= run.last - run.first) return run.first + index;
    index -= run.last - run.first + 1;
  }
  throw std::out_of_range("no such rank in the deck");
}

std::size_t Deck::copies(Rank rank) const {
  const auto run = std::ranges::lower_bound(runs_, rank, {}, &Run::last);
  return run != runs_.end() && run->first <= rank ? run->copies : 0;
}

std::string Deck::to_string() const {
  std::string text;
  for (const Run& run : runs_) {
    if (!text.empty()) text += ',';
    append_integer(text, run.first);
    if (run.last != run.first) append_integer(text += '-', run.last);
    if (run.own_copies) append_integer(text += 'x', run.copies);
  }
  return text;
}

}  // namespace make24
