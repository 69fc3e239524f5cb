#include "rules/deck.hpp"

#include <algorithm>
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
  for (Run& run : runs_) run.copies = std::min(copies, kUnlimited);
}

std::uint64_t Deck::count_ranks() const {
  std::uint64_t count = 0;
  for (const Run& run : runs_) count += run.last - run.first + 1;
  return count;
}

Card Deck::rank(std::uint64_t index) const {
  for (const Run& run : runs_) {
    if (index <= run.last - run.first) return run.first + index;
    index -= run.last - run.first + 1;
  }
  throw std::out_of_range("no such rank in the deck");
}

std::size_t Deck::copies(Card rank) const {
  const auto run = std::ranges::lower_bound(runs_, rank, {}, &Run::last);
  return run != runs_.end() && run->first <= rank ? run->copies : 0;
}

std::string Deck::to_string() const {
  std::string text;
  for (const Run& run : runs_) {
    if (!text.empty()) text += ',';
    append_integer(text, run.first);
    if (run.last == run.first) continue;
    text += '-';
    append_integer(text, run.last);
  }
  return text;
}

}  // namespace make24
