#include "solver/large/residues.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace make24 {
namespace {

constexpr std::size_t kBlock = 256;
constexpr std::uint32_t kRow = 8;
/// For each result of a step in turn, a key for each value of a block; and room to fill up a row.
using Keys = std::array<std::uint32_t, 3 * kBlock + kRow>;

struct Block {
  Tie tie;
  std::uint32_t residue;
  std::uint32_t inverse;
  const std::uint32_t* residues;
  const std::uint32_t* inverses;
  std::size_t size;
};

/// Written so that the compiler vectorises it. Returns the number of keys.
[[gnu::always_inline]] inline std::size_t make_keys(Modulus modulus, Block block,
                                                    std::uint32_t* __restrict keys) {
  const auto put = [&](const std::uint32_t* others, auto step) {
    for (std::size_t i = 0; i < block.size; ++i) keys[i] = modulus.unsigned_key(step(others[i]));
    keys += block.size;
  };
  if (block.tie == Tie::sum) {
    for (const std::uint32_t term : {block.residue, modulus.negated(block.residue)}) {
      put(block.residues, [&](std::uint32_t other) { return modulus.plus(term, other); });
    }
    return 2 * block.size;
  }
  for (const auto& factors :
       {std::pair(block.residue, block.residues), std::pair(block.residue, block.inverses),
        std::pair(block.inverse, block.residues)}) {
    put(factors.second, [&](std::uint32_t other) { return modulus.times(factors.first, other); });
  }
  return 3 * block.size;
}

/// Sets `passed` to the places of the keys whose bit is set, and returns their number.
[[gnu::always_inline]] inline std::size_t sift(Modulus modulus, Block block,
                                               std::span<const std::uint32_t> bits, Keys& keys,
                                               Keys& passed) {
  const std::size_t count = make_keys(modulus, block, keys.data());
  const auto mask = static_cast<std::uint32_t>(bits.size() - 1);
  const auto bit_at = [&](std::size_t at) { return bits[keys[at] / 32 & mask] >> (keys[at] % 32); };
  std::fill_n(keys.begin() + static_cast<std::ptrdiff_t>(count), kRow, 0);

  // Few rows of keys have one that passes, and to find those needs no branch.
  std::array<std::uint32_t, 3 * kBlock / kRow + 1> rows;
  std::size_t row_count = 0;
  for (std::uint32_t first = 0; first < count; first += kRow) {
    std::uint32_t any = 0;
    for (std::size_t at = 0; at < kRow; ++at) any |= bit_at(first + at);
    rows[row_count] = first;
    row_count += any & 1U;
  }
  std::size_t found = 0;
  for (const std::uint32_t first : std::span(rows.data(), row_count)) {
    for (std::uint32_t at = first; at < std::min<std::size_t>(first + kRow, count); ++at) {
      passed[found] = at;
      found += bit_at(at) & 1U;
    }
  }
  return found;
}

#ifdef __x86_64__
[[gnu::target("avx2,bmi2")]] std::size_t sift_avx2(Modulus modulus, Block block,
                                                   std::span<const std::uint32_t> bits, Keys& keys,
                                                   Keys& passed) {
  return sift(modulus, block, bits, keys, passed);
}
#endif

std::size_t sift_here(Modulus modulus, Block block, std::span<const std::uint32_t> bits, Keys& keys,
                      Keys& passed) {
#ifdef __x86_64__
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi2"))
    return sift_avx2(modulus, block, bits, keys, passed);
#endif
  return sift(modulus, block, bits, keys, passed);
}

std::uint64_t hash_of_key(std::uint32_t key) { return key * std::uint64_t{0x9E3779B97F4A7C15}; }

bool is_odd_prime(std::uint32_t odd) {
  for (std::uint32_t divisor = 3; divisor * divisor <= odd; divisor += 2) {
    if (odd % divisor == 0) return false;
  }
  return true;
}

}  // namespace

Modulus::Modulus(std::uint32_t prime) : prime_(prime), negated_inverse_(0U - prime) {
  for (int correct_bits = 3; correct_bits < 32; correct_bits *= 2) {
    negated_inverse_ *= 2 + prime * negated_inverse_;
  }
}

Modulus Modulus::next() const {
  std::uint32_t odd = prime_ - 2;
  while (!is_odd_prime(odd)) odd -= 2;
  return Modulus(odd);
}

Modulus::Terms Modulus::terms_of(Fraction value) const {
  const auto residue = [&](std::int64_t term) {
    if (term < prime_) return static_cast<std::uint32_t>(term);
    if (term % prime_ == 0) throw UnluckyPrime{};
    return static_cast<std::uint32_t>(term % prime_);
  };
  return {residue(value.abs().top), residue(value.bottom)};
}

Modulus::Terms Modulus::terms_of(const Rational& value) const {
  if (value.terms()) return terms_of(Fraction(value));
  const auto residue = [&](const Rational& term) {
    std::uint64_t rest = 0;
    for (const char digit : term.to_string()) rest = (10 * rest + (digit - '0')) % prime_;
    if (rest == 0) throw UnluckyPrime{};
    return static_cast<std::uint32_t>(rest);
  };
  return {residue(value.numerator().abs()), residue(value.denominator())};
}

std::uint32_t Modulus::inverse(std::uint32_t a) const {
  std::uint32_t power = one();
  for (std::uint32_t exponent = prime_ - 2; exponent != 0; exponent /= 2, a = times(a, a)) {
    if (exponent % 2 != 0) power = times(power, a);
  }
  return power;
}

ResidueTable::ResidueTable(const Modulus& modulus, std::span<const Modulus::Terms> values,
                           std::span<const std::uint8_t> last_steps)
    : residues_(values.size()), inverses_(values.size()), positions_(values.size()) {
  constexpr std::array<std::size_t, 4> kStretchOf{1, 2, 0, 3};
  for (const std::uint8_t steps : last_steps) ++ends_[kStretchOf[steps]];
  std::partial_sum(ends_.begin(), ends_.end(), ends_.begin());

  // One inversion serves all: that of the product of every term.
  const auto both_terms = [&](Modulus::Terms value) {
    return value.top == 0 ? value.bottom : modulus.times(value.top, value.bottom);
  };
  std::vector<std::uint32_t> product_before(values.size());
  std::uint32_t product = modulus.one();
  for (std::size_t at = 0; at < values.size(); ++at) {
    product_before[at] = std::exchange(product, modulus.times(product, both_terms(values[at])));
  }
  std::uint32_t inverse = modulus.inverse(product);
  std::array<std::size_t, 4> places = ends_;
  for (std::size_t at = values.size(); at-- > 0;) {
    const auto [top, bottom] = values[at];
    const std::uint32_t over_both = modulus.times(inverse, product_before[at]);
    inverse = modulus.times(inverse, both_terms(values[at]));
    const std::size_t place = --places[kStretchOf[last_steps[at]]];
    residues_[place] = modulus.times(modulus.times(top, top), over_both);
    inverses_[place] = top == 0 ? 0 : modulus.times(modulus.times(bottom, bottom), over_both);
    positions_[place] = static_cast<std::uint32_t>(at);
  }
}

ResidueTable::View ResidueTable::without(Tie tie) const {
  return tie == Tie::sum ? view(0, ends_[1]) : view(ends_[0], ends_[2]);
}

ResidueTable::View ResidueTable::view(std::size_t first, std::size_t end) const {
  return {residues_.data() + first, inverses_.data() + first, positions_.data() + first,
          end - first};
}

ResidueFilter::ResidueFilter(const Modulus& modulus, ResidueTable::View sought, Meter& meter)
    : modulus_(modulus), sought_(sought), meter_(meter), memory_(meter.budget()) {
  // Sparse enough for about one key in a hundred to pass, while it fits the cache.
  const std::size_t words =
      std::bit_ceil(sought.size + std::min<std::size_t>(6 * sought.size, 16384) + 1);
  memory_.add(words * sizeof(std::uint32_t));
  bits_.resize(words);
  index_.reserve(sought.size, memory_);
  for (const std::uint32_t residue : std::span(sought.residues, sought.size)) {
    const std::uint32_t key = modulus.unsigned_key(residue);
    bits_[key / 32 & (words - 1)] |= 1U << (key % 32);
    index_.add(hash_of_key(key), memory_);
  }
}

Flow ResidueFilter::each_tie(Tie tie, ResidueTable::View first, ResidueTable::View second,
                             Visitor visit) const {
  const bool swap = first.size > second.size;
  const ResidueTable::View outer = swap ? second : first;
  const ResidueTable::View inner = swap ? first : second;
  Keys keys;
  Keys passed;
  for (std::size_t start = 0; start < inner.size; start += kBlock) {
    const std::size_t size = std::min(kBlock, inner.size - start);
    for (std::size_t at = 0; at < outer.size; ++at) {
      meter_.spend(size);
      const Block block{tie,
                        outer.residues[at],
                        outer.inverses[at],
                        inner.residues + start,
                        inner.inverses + start,
                        size};
      for (const std::uint32_t place :
           std::span(passed.data(), sift_here(modulus_, block, bits_, keys, passed))) {
        const auto ends = [&](std::uint32_t found) {
          const std::uint32_t x = outer.positions[at];
          const std::uint32_t y = inner.positions[start + place % size];
          return modulus_.unsigned_key(sought_.residues[found]) == keys[place] &&
                 stops(visit(swap ? y : x, swap ? x : y, sought_.positions[found]));
        };
        if (index_.find(hash_of_key(keys[place]), ends)) return Flow::stop;
      }
    }
  }
  return Flow::go_on;
}

}  // namespace make24
