// Testing many bytes at once. A comparison with a block gives one bit for each byte, so a test that
// is written with `|` and `&` serves for a block and for a single byte.
#pragma once

#include <array>
#include <bit>
#include <boost/endian/conversion.hpp>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace make24 {

/// Sixteen bytes. The compiler turns these vectors into SSE2, NEON or WebAssembly SIMD.
class NarrowBlock {
 public:
  static constexpr std::size_t kSize = 16;

  explicit NarrowBlock(const char* bytes) { std::memcpy(&bytes_, bytes, kSize); }

  std::uint32_t operator==(unsigned char byte) const { return bits_of(bytes_ == byte); }
  std::uint32_t operator<(unsigned char byte) const { return bits_of(bytes_ < byte); }
  std::uint32_t operator>=(unsigned char byte) const { return bits_of(bytes_ >= byte); }

 private:
  template <typename Hits>
  static std::uint32_t bits_of(Hits hits) {
#if defined(__SSE2__)
    using Chars = char __attribute__((vector_size(kSize)));
    return __builtin_ia32_pmovmskb128(std::bit_cast<Chars>(hits));
#elif defined(__wasm_simd128__)
    using Chars = signed char __attribute__((vector_size(kSize)));
    return __builtin_wasm_bitmask_i8x16(std::bit_cast<Chars>(hits));
#else
    // The product gathers the top bit of each byte in the top byte.
    const auto gather = [](std::uint64_t word) {
      return (boost::endian::native_to_little(word) & 0x8080808080808080) * 0x0002040810204081 >>
             56;
    };
    const auto [low, high] = std::bit_cast<std::array<std::uint64_t, 2> >(hits);
    return static_cast<std::uint32_t>(gather(low) | gather(high) << 8);
#endif
  }

  unsigned char bytes_ __attribute__((vector_size(kSize)));
};

#ifdef __x86_64__

/// Thirty-two bytes, for AVX2. It holds their address, since code that is compiled with AVX2 and
/// code that is not pass such a vector in different ways.
class WideBlock {
 public:
  static constexpr std::size_t kSize = 32;

  explicit WideBlock(const char* bytes) : at_(bytes) {}

  [[gnu::target("avx2")]] std::uint32_t operator==(unsigned char byte) const {
    return __builtin_ia32_pmovmskb256(reinterpret_cast<Chars>(bytes() == byte));
  }
  [[gnu::target("avx2")]] std::uint32_t operator<(unsigned char byte) const {
    return __builtin_ia32_pmovmskb256(reinterpret_cast<Chars>(bytes() < byte));
  }
  [[gnu::target("avx2")]] std::uint32_t operator>=(unsigned char byte) const {
    return __builtin_ia32_pmovmskb256(reinterpret_cast<Chars>(bytes() >= byte));
  }

  template <typename Work>
  [[gnu::target("avx2"), gnu::flatten]] static auto run(const Work& work) {
    return work.template operator()<WideBlock>();
  }

 private:
  using Bytes = unsigned char __attribute__((vector_size(kSize)));
  using Chars = char __attribute__((vector_size(kSize)));

  [[nodiscard, gnu::target("avx2")]] Bytes bytes() const {
    Bytes loaded;
    std::memcpy(&loaded, at_, kSize);
    return loaded;
  }

  const char* at_;
};

#endif

/// Calls `work<Block>()` with the widest block that this processor has and `size` bytes repay.
template <typename Work>
auto with_widest_block([[maybe_unused]] std::size_t size, const Work& work) {
#ifdef __x86_64__
  if (size >= 8 * WideBlock::kSize && __builtin_cpu_supports("avx2")) return WideBlock::run(work);
#endif
  return work.template operator()<NarrowBlock>();
}

/// The place of the first byte from `at` on that passes `test`, or the size of the text.
template <typename Block, typename Test>
std::size_t find_byte(std::string_view text, std::size_t at, Test test) {
  for (; at + Block::kSize <= text.size(); at += Block::kSize) {
    if (const std::uint32_t hits = test(Block(text.data() + at)))
      return at + std::countr_zero(hits);
  }
  while (at < text.size() && !test(static_cast<unsigned char>(text[at]))) ++at;
  return at;
}

inline std::size_t first_beyond_ascii(std::string_view text) {
  return with_widest_block(text.size(), [text]<typename Block> {
    return find_byte<Block>(text, 0, [](auto byte) { return byte >= 0x80; });
  });
}

}  // namespace make24
