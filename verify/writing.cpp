#include "verify/writing.hpp"

#include <algorithm>
#include <bitset>

#include "eval/rules/numerals.hpp"

namespace make24 {
namespace {

using Written = std::bitset<kLargestHand>;

/// The places whose digits may come next in `number`: the first free one for each text.
std::vector<std::size_t> next_places(const Writing& number, TableDigits table, const Written& taken,
                                     const Rules& rules) {
  const bool follows = rules.keep_order && !number.places.empty();
  const std::size_t first = follows ? number.places.back() + 1 : 0;
  const std::size_t end =
      follows && rules.use == Use::all ? std::min(first + 1, table.size()) : table.size();
  // Where the cards keep their order, it matters at which of two equal ones a number starts.
  const bool any_copy = rules.keep_order && !follows;
  std::vector<std::size_t> places;
  for (std::size_t at = first; at < end; ++at) {
    const auto is_copy = [&](std::size_t other) { return table[other] == table[at]; };
    if (taken[at] || table[at].empty() || std::ranges::count(number.places, at) > 0) continue;
    if (any_copy || std::ranges::none_of(places, is_copy)) places.push_back(at);
  }
  return places;
}

Writing followed_by(Writing number, std::size_t place, std::string_view point, TableDigits table) {
  number.places.push_back(place);
  number.digits.append(point).append(table[place]);
  return number;
}

void finish_writing(const Writing& start, std::string_view digits, TableDigits table,
                    const Rules& rules, std::vector<Writing>& ways) {
  if (start.digits == digits) {
    if (table[start.places[0]] != digits) ways.push_back(start);
    return;
  }
  for (const std::size_t place : next_places(start, table, {}, rules)) {
    for (const std::string_view point : {"", "."}) {
      const Writing longer = followed_by(start, place, point, table);
      if (digits.starts_with(longer.digits)) finish_writing(longer, digits, table, rules, ways);
    }
  }
}

class LayoutLister {
 public:
  LayoutLister(TableDigits table, const Rules& rules) : table_(table), rules_(rules) {}

  std::optional<std::vector<Layout>> run() && {
    lay_out({});
    return is_too_much() ? std::nullopt : std::optional(std::move(layouts_));
  }

 private:
  static constexpr std::size_t kMostLayouts = 20'000;
  static constexpr std::size_t kMostNumbersTried = 50 * kMostLayouts;

  [[nodiscard]] bool is_too_much() const {
    return layouts_.size() > kMostLayouts || tried_ > kMostNumbersTried;
  }

  /// The first value that is not laid out stays as it is, or is part of a new number.
  void lay_out(const Written& taken) {
    std::size_t first = 0;
    while (first < table_.size() && taken[first]) ++first;
    if (first == table_.size()) return layouts_.push_back(layout_);
    lay_out_with({{first}}, taken);
    if (!table_[first].empty()) grow({}, first, taken);
  }

  void lay_out_with(const Writing& number, Written taken) {
    for (const std::size_t place : number.places) taken[place] = true;
    // In order, the cards that it passes over are lost.
    for (std::size_t at = 0; rules_.keep_order && at < number.places.back(); ++at) taken[at] = true;
    layout_.push_back(number);
    lay_out(taken);
    layout_.pop_back();
  }

  void grow(const Writing& start, std::size_t first, const Written& taken) {
    for (const std::size_t place : next_places(start, table_, taken, rules_)) {
      if (rules_.keep_order && start.places.empty() && place != first) continue;
      for (const std::string_view point : {"", "."}) {
        const Writing number = followed_by(start, place, point, table_);
        ++tried_;
        if (is_too_much() || spellings_of(number.digits, rules_).empty()) continue;
        if (std::ranges::count(number.places, first) > 0 && number.digits != table_[first] &&
            number.digits != ".0")
          lay_out_with(number, taken);
        grow(number, first, taken);
      }
    }
  }

  TableDigits table_;
  const Rules& rules_;
  Layout layout_;
  std::vector<Layout> layouts_;
  std::size_t tried_ = 0;
};

}  // namespace

std::vector<Writing> ways_to_write(std::string_view digits, TableDigits table, const Rules& rules) {
  std::vector<Writing> ways;
  for (const std::string_view spelling : spellings_of(digits, rules))
    finish_writing({}, spelling, table, rules, ways);
  return ways;
}

std::optional<std::vector<Layout>> layouts_of(TableDigits table, const Rules& rules) {
  return LayoutLister(table, rules).run();
}

}  // namespace make24
