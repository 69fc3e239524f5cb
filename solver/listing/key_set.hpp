#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "solver/hash_index.hpp"

namespace make24 {

/// Distinct strings of bytes, numbered as they first come. One array holds them all, so millions
/// take little memory and are freed at once.
class KeySet {
 public:
  static std::uint64_t hash_of(std::string_view key) {
    return std::uint64_t{std::hash<std::string_view>{}(key)} * 0x9E3779B97F4A7C15;
  }

  [[nodiscard]] std::size_t size() const { return ends_.size(); }
  void prefetch(std::uint64_t hash) const { index_.prefetch(hash); }

  /// The key's number, and whether it is new.
  std::pair<std::size_t, bool> insert(std::string_view key, std::uint64_t hash,
                                      Reservation& memory) {
    const auto matches = [&](std::size_t at) {
      const std::size_t begin = at == 0 ? 0 : ends_[at - 1];
      return key == std::string_view(bytes_.data() + begin, ends_[at] - begin);
    };
    if (const auto known = index_.find(hash, matches)) return {*known, false};
    constexpr std::size_t kFirstRoom = 256;
    make_room(bytes_, key.size() + (bytes_.empty() ? kFirstRoom : 0), memory);
    make_room(ends_, 1, memory);
    index_.add(hash, memory);
    bytes_.insert(bytes_.end(), key.begin(), key.end());
    ends_.push_back(bytes_.size());
    return {ends_.size() - 1, true};
  }

 private:
  std::vector<char> bytes_;
  std::vector<std::size_t> ends_;
  HashIndex index_;
};

}  // namespace make24
