// The inner loop of the largest searches. Equal fractions are equal modulo a prime, however large
// their terms, so 32-bit residues rule out nearly every pair of values.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/classic/fraction.hpp"
#include "solver/function_ref.hpp"
#include "solver/hash_index.hpp"
#include "support/work/flow.hpp"

namespace make24 {

/// The prime divides a term of some value, which then has no residue or no inverse.
struct UnluckyPrime {};

/// Arithmetic modulo a prime below 2^31, in Montgomery's form.
class Modulus {
 public:
  static constexpr std::uint32_t kFirstPrime = 1'640'531'513;

  explicit Modulus(std::uint32_t prime = kFirstPrime);
  [[nodiscard]] Modulus next() const;

  struct Terms {
    std::uint32_t top;
    std::uint32_t bottom;
  };
  /// Of the value's magnitude. Throws UnluckyPrime.
  [[nodiscard]] Terms terms_of(Fraction value) const;
  [[nodiscard]] Terms terms_of(const Rational& value) const;

  [[nodiscard]] std::uint32_t times(std::uint32_t a, std::uint32_t b) const {
    const std::uint64_t product = std::uint64_t{a} * b;
    const std::uint32_t multiple = a * negated_inverse_ * b;
    return reduced(static_cast<std::uint32_t>((product + std::uint64_t{multiple} * prime_) >> 32U));
  }
  [[nodiscard]] std::uint32_t plus(std::uint32_t a, std::uint32_t b) const {
    return reduced(a + b);
  }
  [[nodiscard]] std::uint32_t negated(std::uint32_t a) const { return prime_ - a; }
  /// The same for a residue and its negation.
  [[nodiscard]] std::uint32_t unsigned_key(std::uint32_t a) const {
    return std::min(a, negated(a));
  }
  [[nodiscard]] std::uint32_t one() const { return (0U - prime_) % prime_; }
  [[nodiscard]] std::uint32_t inverse(std::uint32_t a) const;

 private:
  [[nodiscard]] std::uint32_t reduced(std::uint32_t a) const { return std::min(a, a - prime_); }

  std::uint32_t prime_;
  std::uint32_t negated_inverse_;  ///< of the prime, modulo 2^32
};

/// How three magnitudes can belong to one step: one is the sum of the others, or their product.
enum class Tie : std::uint8_t { sum, product };

/// For each value, a bit for each kind of step that can be its last.
constexpr std::uint8_t bit_of(Tie tie) { return 1U << static_cast<unsigned>(tie); }

/// The residues of a table's values, laid out for vector instructions.
class ResidueTable {
 public:
  static constexpr std::size_t kBytesPerValue = 12;

  ResidueTable() = default;
  ResidueTable(const Modulus& modulus, std::span<const Modulus::Terms> values,
               std::span<const std::uint8_t> last_steps);

  struct View {
    const std::uint32_t* residues;
    const std::uint32_t* inverses;   ///< zero for zero
    const std::uint32_t* positions;  ///< among the values
    std::size_t size;
  };
  [[nodiscard]] View all() const { return view(0, positions_.size()); }
  /// The values that no step of this kind gives.
  [[nodiscard]] View without(Tie tie) const;

 private:
  [[nodiscard]] View view(std::size_t first, std::size_t end) const;

  // Those that are only products, then neither, then only sums, then both.
  std::vector<std::uint32_t> residues_;
  std::vector<std::uint32_t> inverses_;
  std::vector<std::uint32_t> positions_;
  std::array<std::size_t, 4> ends_{};
};

/// Looks the results of pairs up in one table.
class ResidueFilter {
 public:
  ResidueFilter(const Modulus& modulus, ResidueTable::View sought, Meter& meter);

  using Visitor =
      FunctionRef<Flow(std::uint32_t first, std::uint32_t second, std::uint32_t sought)>;

  /// Visits the positions of every three values that are tied in this way, and of very few more.
  Flow each_tie(Tie tie, ResidueTable::View first, ResidueTable::View second, Visitor visit) const;

 private:
  Modulus modulus_;
  ResidueTable::View sought_;
  Meter& meter_;
  Reservation memory_;
  std::vector<std::uint32_t> bits_;
  HashIndex index_;
};

}  // namespace make24
