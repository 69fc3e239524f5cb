// The sub-multisets of one hand, as numbers.
#pragma once

#include <boost/container/small_vector.hpp>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "eval/rational.hpp"
#include "support/work/flow.hpp"

namespace make24 {

/// A part is a number in mixed radix, whose digits count the copies of each distinct card. So the
/// cards of one part that are not in another are just the difference of the two numbers.
class Parts {
 public:
  using Part = std::uint32_t;

  /// How many parts some sorted cards have, or some larger number if that is above `kMost`.
  static std::uint64_t count_of(std::span<const Rational> cards);
  /// No search of a hand with more parts could finish.
  static constexpr std::uint64_t kMost = 1U << 16U;

  /// `cards` are sorted, and have at most `kMost` parts.
  explicit Parts(std::span<const Rational> cards);

  [[nodiscard]] Part whole() const { return static_cast<Part>(sizes_.size() - 1); }
  [[nodiscard]] std::size_t size(Part part) const { return sizes_[part]; }
  /// Where the part's cards are among the hand's. Of equal cards it takes those after `skipped`'s.
  [[nodiscard]] std::vector<std::size_t> positions(Part part, Part skipped = 0) const;

  /// Visits each part of `outer`, the empty one and `outer` too.
  template <typename Visitor>
  Flow each_part(Part outer, Visitor visit) const {
    boost::container::small_vector<Part, 16> taken(runs_.size());
    for (Part part = 0;;) {
      if (stops(visit(part))) return Flow::stop;
      std::size_t digit = 0;
      for (; digit < runs_.size() && taken[digit] == copies(outer, digit); ++digit) {
        part -= std::exchange(taken[digit], 0) * runs_[digit].stride;
      }
      if (digit == runs_.size()) return Flow::go_on;
      ++taken[digit];
      part += runs_[digit].stride;
    }
  }

 private:
  struct Run {
    std::size_t first;
    Part length;
    Part stride;
  };

  [[nodiscard]] Part copies(Part part, std::size_t run) const {
    return part / runs_[run].stride % (runs_[run].length + 1);
  }

  std::vector<Run> runs_;
  std::vector<std::uint8_t> sizes_;
};

}  // namespace make24
