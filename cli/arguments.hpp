// The words of a command line, sorted into one command's options and operands.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "cli/command.hpp"

namespace make24 {

/// Options are named without their dashes. Every method throws InputError on bad input.
class Arguments {
 public:
  Arguments(const Command& command, std::span<const std::string> words);

  [[nodiscard]] bool has(std::string_view option) const { return values_.contains(option); }
  /// Every value of an option that may be repeated.
  [[nodiscard]] std::vector<std::string> all(std::string_view option) const;
  /// The last value given.
  [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
  [[nodiscard]] std::optional<std::uint64_t> count(std::string_view option, std::uint64_t least = 1,
                                                   std::uint64_t most = UINT64_MAX) const;

  template <typename Enum>
  [[nodiscard]] std::optional<Enum> choice(std::string_view option, Choices names) const {
    const std::optional<std::string> value = text(option);
    if (!value) return std::nullopt;
    return static_cast<Enum>(read_choice("--" + std::string(option), *value, names));
  }

  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  /// The operands as one text, so that `3 3 8 8` needs no quotes.
  [[nodiscard]] std::string joined_operands() const;

  void forbid_together(std::string_view option, std::string_view other) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
  std::vector<std::string> operands_;
};

}  // namespace make24
