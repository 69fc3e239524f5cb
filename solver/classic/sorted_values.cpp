#include "solver/classic/sorted_values.hpp"

namespace make24 {

SortedFractions::Runs::Runs(std::vector<Terms> unsorted) : terms(std::move(unsorted)) {
  terms.shrink_to_fit();
  std::ranges::sort(terms, {},
                    [](Terms value) { return std::uint64_t{value.bottom} << 32U | value.top; });
  for (std::uint32_t at = 0; at < terms.size(); ++at) {
    const std::uint32_t bottom = terms[at].bottom;
    if (runs.empty() || runs.back().bottom != bottom)
      runs.push_back({bottom, at, ExactDivisor(bottom)});
  }
  runs.shrink_to_fit();
}

std::span<const SortedFractions::Terms> SortedFractions::Runs::of(const Run& run) const {
  const std::size_t end = &run == &runs.back() ? terms.size() : (&run + 1)->first;
  return std::span(terms).subspan(run.first, end - run.first);
}

/// `a/b * c/d` is whole only if d divides a, and b divides c.
void SortedFractions::Runs::mark_products(Terms factor, std::uint64_t most,
                                          std::uint8_t* made) const {
  const ExactDivisor below(factor.bottom);
  const std::uint64_t most_above = most * factor.bottom;
  for (const Run& run : runs) {
    if (run.bottom > factor.top) break;
    const std::uint64_t rest = run.divisor.divide(factor.top);
    if (rest > UINT32_MAX) continue;
    for (const Terms value : of(run)) {
      if (rest * value.top > most_above) break;
      made[std::min(below.divide(rest * value.top), most + 1)] = 1;
    }
  }
}

SortedFractions::SortedFractions(std::span<const Terms> values, std::uint64_t most_term) {
  std::vector<Terms> kept;
  std::vector<Terms> turned;
  for (const Terms value : values) {
    if (value.bottom <= most_term) kept.push_back(value);
    if (value.top <= most_term && value.top != 0) turned.push_back({value.bottom, value.top});
  }
  values_ = Runs(std::move(kept));
  reciprocals_ = Runs(std::move(turned));
}

std::size_t SortedFractions::bytes() const {
  return (values_.terms.size() + reciprocals_.terms.size()) * sizeof(Terms) +
         (values_.runs.size() + reciprocals_.runs.size()) * sizeof(Runs::Run);
}

void SortedFractions::mark_whole_results(Terms known, OperatorSet operators, std::uint64_t most,
                                         std::uint8_t* made) const {
  using enum Operator;
  if (operators.contains(multiply)) values_.mark_products(known, most, made);
  if (operators.contains(divide) && known.top != 0) {
    values_.mark_products({known.bottom, known.top}, most, made);
    reciprocals_.mark_products(known, most, made);
  }

  // `a/b + c/d` is whole only if b is d.
  const auto run = std::ranges::lower_bound(values_.runs, known.bottom, {}, &Runs::Run::bottom);
  if (run == values_.runs.end() || run->bottom != known.bottom) return;
  const ExactDivisor below = run->divisor;
  const auto mark = [&](std::uint64_t top) { made[std::min(below.divide(top), most + 1)] = 1; };
  const bool adds = operators.contains(add);
  const bool subtracts = operators.contains(subtract);
  const std::uint64_t a = known.top;
  for (const Terms value : values_.of(*run)) {
    const std::uint64_t c = value.top;
    if (c > a + most * known.bottom) break;
    if (adds) mark(a + c);
    if (subtracts) mark(a > c ? a - c : c - a);
  }
}

}  // namespace make24
