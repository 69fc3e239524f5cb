// Telling which rows are by the same pupil.
#pragma once

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace make24 {

/// What a row says of its writer.
struct Signature {
  std::string name;
  /// They tell apart two pupils of one name: a class, a number, an e-mail address, the code of
  /// their worksheet. Every row has as many, and any may be empty.
  std::vector<std::string> details;
};

class Roster {
 public:
  /// The pupil's place, from 0. `Ada` and ` ada` are one pupil, unless their details differ.
  std::uint32_t find_or_add(Signature signature);

  /// As each first wrote it, with enough details to tell apart those who share a name.
  [[nodiscard]] std::vector<std::string> names() const;
  /// Those that several pupils have.
  [[nodiscard]] std::vector<std::string> shared_names() const;

 private:
  std::vector<Signature> pupils_;
  std::unordered_map<std::string, std::uint32_t> by_signature_;
  std::unordered_map<std::string, std::vector<std::uint32_t>> by_name_;
};

}  // namespace make24
