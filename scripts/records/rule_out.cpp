// A second engine for the terms of docs/records.md. It shares no code with the solver, skips no
// cut, and compares modulo another prime. Exits with 0 only if the cards cannot make the target.
//   rule_out all|some rational|integer TARGET CARD...
#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace {

using Wide = __uint128_t;
/// In lowest terms. Any solution can be turned so that no step is negative.
using Value = std::pair<Wide, Wide>;
using Cards = std::vector<std::uint64_t>;

constexpr std::uint64_t kPrime = (std::uint64_t{1} << 61U) - 1;
constexpr std::size_t kFilterBits = 1U << 20U;

[[noreturn]] void give_up(const char* reason) {
  std::printf("not ruled out: %s\n", reason);
  std::exit(1);
}

std::uint64_t times(std::uint64_t a, std::uint64_t b) {
  const Wide product = Wide{a} * b;
  return static_cast<std::uint64_t>((product & kPrime) + (product >> 61U)) % kPrime;
}

/// The residue of a quotient.
std::uint64_t over(Wide top, Wide bottom) {
  std::uint64_t power = bottom % kPrime;
  if (power == 0) give_up("the prime divides a term");
  std::uint64_t result = top % kPrime;
  for (std::uint64_t exponent = kPrime - 2; exponent != 0; exponent /= 2) {
    if (exponent % 2 != 0) result = times(result, power);
    power = times(power, power);
  }
  return result;
}

std::uint64_t without_sign(std::uint64_t residue) { return std::min(residue, kPrime - residue); }

struct Table {
  std::vector<Value> values;
  std::vector<std::pair<std::uint64_t, std::uint64_t>> residues;  ///< and their inverses, or 0
  std::vector<std::uint64_t> keys;
  std::vector<bool> filter = std::vector<bool>(kFilterBits);

  [[nodiscard]] bool has(std::uint64_t residue) const {
    const std::uint64_t key = without_sign(residue);
    return filter[key % kFilterBits] && std::ranges::binary_search(keys, key);
  }
};

/// Each different way to take some of the sorted cards, with those that are left.
std::vector<std::pair<Cards, Cards>> splits_of(const Cards& cards) {
  std::vector<std::pair<Cards, Cards>> splits(1);
  for (const std::uint64_t card : cards) {
    for (std::size_t at = splits.size(); at-- > 0;) {
      auto taken = splits[at];
      taken.first.push_back(card);
      if (taken.second.empty() || taken.second.back() != card) splits.push_back(taken);
      splits[at].second.push_back(card);
    }
  }
  return splits;
}

struct Tables {
  std::uint64_t target;
  bool only_integers;
  std::map<std::pair<Cards, bool>, Table> known;

  /// What the cards make or, `with_target`, what they can turn into the target. Without signs, a
  /// step backward has the same results as one forward.
  const Table& of(const Cards& cards, bool with_target) {
    if (const auto found = known.find({cards, with_target}); found != known.end())
      return found->second;
    std::vector<Value> values;
    const auto keep = [&](Wide top, Wide bottom) {
      if (bottom == 0) return;
      Wide divisor = top;
      for (Wide rest = bottom; rest != 0;) divisor = std::exchange(rest, divisor % rest);
      if (!only_integers || divisor == bottom) values.emplace_back(top / divisor, bottom / divisor);
    };
    if (cards.size() == (with_target ? 0 : 1)) keep(with_target ? target : cards[0], 1);
    for (const auto& [some, rest] : splits_of(cards)) {
      if (some.empty() || (!with_target && rest < some)) continue;
      const Table& others = of(rest, with_target);
      for (const auto& [a, b] : of(some, false).values) {
        for (const auto& [c, d] : others.values) {
          keep(a * d + c * b, b * d);
          keep(std::max(a * d, c * b) - std::min(a * d, c * b), b * d);
          if (with_target && a == 0) continue;
          keep(a * c, b * d);
          keep(a * d, b * c);
          keep(b * c, a * d);
        }
      }
    }
    std::ranges::sort(values);
    Table& table = known[{cards, with_target}];
    table.values.assign(values.begin(), std::unique(values.begin(), values.end()));
    for (const auto& [top, bottom] : table.values) {
      // A goal of zero cannot be worked backward.
      if (with_target && top == 0) give_up("a few of the cards make the target");
      table.residues.emplace_back(over(top, bottom), top == 0 ? 0 : over(bottom, top));
      table.keys.push_back(without_sign(table.residues.back().first));
      table.filter[table.keys.back() % kFilterBits] = true;
    }
    std::ranges::sort(table.keys);
    return table;
  }
};

/// Whether one value of three is the sum of the others, or their product and not zero.
bool meet(std::array<const Table*, 3> tables) {
  std::ranges::sort(tables, {}, [](const Table* table) { return table->values.size(); });
  const Table& largest = *tables[2];
  for (const auto& [a, over_a] : tables[0]->residues) {
    for (const auto& [b, over_b] : tables[1]->residues) {
      if (largest.has((a + b) % kPrime) || largest.has(std::max(a, b) - std::min(a, b)))
        return true;
      if (a == 0 || b == 0) continue;
      for (const std::uint64_t product : {times(a, b), times(a, over_b), times(over_a, b)}) {
        if (largest.has(product)) return true;
      }
    }
  }
  return false;
}

}  // namespace

int main(int count, char** words) {
  if (count < 8) give_up("give the use, the values, a target and four or more cards");
  const bool uses_all = std::string(words[1]) == "all";
  Tables tables{std::stoull(words[3]), std::string(words[2]) == "integer", {}};
  Cards hand;
  Wide height = Wide{tables.target} + 1;
  for (int at = 4; at < count; ++at) {
    hand.push_back(std::stoull(words[at]));
    if (__builtin_mul_overflow(height, Wide{hand.back()} + 1, &height))
      give_up("a term might pass 128 bits");
  }
  std::ranges::sort(hand);

  // Some step of any solution has two operands of at most `half` cards each, and the cards outside
  // it are fewer than the other half.
  const std::size_t half = hand.size() / 2;
  for (const auto& [outside, inside] : splits_of(hand)) {
    if (outside.size() >= hand.size() - half) continue;
    const Table& goals = tables.of(outside, true);
    for (const auto& [left, rest] : splits_of(inside)) {
      if (left.empty() || left.size() > half) continue;
      for (const auto& [right, unused] : splits_of(rest)) {
        if (right < left || right.size() > half || (uses_all && !unused.empty())) continue;
        if (meet({&tables.of(left, false), &tables.of(right, false), &goals}))
          give_up("three branches meet");
      }
    }
  }
  std::puts("ruled out");
}
