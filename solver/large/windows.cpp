#include "solver/large/windows.hpp"

#include "solver/hash_index.hpp"

namespace make24 {

double estimate(const Rational& value) {
  if (const auto terms = value.terms()) {
    return static_cast<double>(terms->numerator) / static_cast<double>(terms->denominator);
  }
  // Each of at most 302 digits rounds twice, by 2^-53 at most.
  const auto of_whole = [](const Rational& whole) {
    double size = 0;
    for (const char digit : whole.abs().to_string()) size = 10 * size + (digit - '0');
    return whole.sign() * size;
  };
  return of_whole(value.numerator()) / of_whole(value.denominator());
}

bool fits_windows(const Rational& height) {
  constexpr std::size_t kMostDigits = 120;  // below 2^400
  return height.to_string().size() <= kMostDigits;
}

void Windows::add(Window window, Values values, Reservation& memory) {
  window.low = std::max(window.low, allows_negatives(values) ? -Window::kEndless : 0);
  window.high = std::min(window.high, Window::kEndless);
  if (!allows_fractions(values)) window = {std::ceil(window.low), std::floor(window.high)};
  if (window.low > window.high) return;
  make_room(list_, 1, memory);
  list_.push_back(window);
}

void Windows::settle() {
  std::ranges::sort(list_, {}, &Window::low);
  std::size_t kept = 0;
  for (const Window window : list_) {
    if (kept > 0 && window.low <= list_[kept - 1].high) {
      list_[kept - 1].high = std::max(list_[kept - 1].high, window.high);
    } else {
      list_[kept++] = window;
    }
  }
  list_.resize(kept);
}

}  // namespace make24
