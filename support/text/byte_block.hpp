// Testing sixteen bytes at once. The compiler turns these vectors into SSE2, NEON or WebAssembly
// SIMD, one of which every processor that we run on has.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace make24 {

using ByteBlock = unsigned char __attribute__((vector_size(16)));

inline ByteBlock load_block(const char* bytes) {
  ByteBlock block;
  std::memcpy(&block, bytes, sizeof block);
  return block;
}

/// Where a comparison of blocks first holds, or `sizeof(ByteBlock)` if it holds nowhere.
template <typename Comparison>
std::size_t first_hit(Comparison hits) {
#ifdef __SSE2__
  using Chars = char __attribute__((vector_size(16)));
  const int bits = __builtin_ia32_pmovmskb128(std::bit_cast<Chars>(hits));
  return bits == 0 ? sizeof(ByteBlock) : std::countr_zero(static_cast<unsigned>(bits));
#else
  const auto zero_bytes = [](std::uint64_t word) {
    return (std::endian::native == std::endian::little ? std::countr_zero(word)
                                                       : std::countl_zero(word)) /
           8;
  };
  const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2> >(hits);
  return low != 0 ? zero_bytes(low) : 8 + zero_bytes(high);
#endif
}

/// The place of the first byte that passes `test`, or the size of the text. `test` is written once,
/// with `|` and `&`, for a byte and for a block.
template <typename Test>
std::size_t find_byte(std::string_view text, Test test) {
  std::size_t at = 0;
  for (; at + sizeof(ByteBlock) <= text.size(); at += sizeof(ByteBlock)) {
    const std::size_t hit = first_hit(test(load_block(text.data() + at)));
    if (hit < sizeof(ByteBlock)) return at + hit;
  }
  while (at < text.size() && !test(static_cast<unsigned char>(text[at]))) ++at;
  return at;
}

inline std::size_t first_beyond_ascii(std::string_view text) {
  return find_byte(text, [](auto byte) { return byte >= 0x80; });
}

}  // namespace make24
