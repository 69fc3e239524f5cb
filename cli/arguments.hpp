// The words of a command line, sorted into one command's options and operands.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "api/request.hpp"
#include "api/wording/command_remarks.hpp"
#include "cli/command.hpp"

namespace make24 {

/// Options are named without their dashes. Every method throws InputError on bad input.
class Arguments {
 public:
  /// `command` must outlive this.
  Arguments(const Command& command, std::span<const std::string> words, Voice voice);

  /// What the options of the table ask for. Its notes are said at once, so a command calls it once.
  [[nodiscard]] Request request() const;

  [[nodiscard]] bool has(std::string_view option) const { return value(option).has_value(); }
  /// The last value given.
  [[nodiscard]] std::optional<OptionValue> value(std::string_view option) const;
  [[nodiscard]] std::optional<std::string> text(std::string_view option) const;
  /// Every value of an option that may be repeated.
  [[nodiscard]] std::vector<std::string> all(std::string_view option) const;

  [[nodiscard]] const NamedOptions& given() const { return given_; }
  [[nodiscard]] const std::vector<std::string>& operands() const { return operands_; }
  /// The operands as one text, so that `3 3 8 8` needs no quotes.
  [[nodiscard]] std::string joined_operands() const;

  [[nodiscard]] Voice voice() const { return voice_; }
  void forbid_together(std::string_view option, std::string_view other) const;

  /// Says on standard error how the command line was read.
  void note(const Message& message) const;
  /// Says the request's notes, and forgets them.
  void say_notes(Request& request) const;

 private:
  [[nodiscard]] const Option* find_option(std::string_view word) const;
  [[noreturn]] void reject_option(std::string_view word) const;

  const Command& command_;
  Voice voice_;
  std::vector<Option> known_;
  NamedOptions given_;  ///< in their order
  std::vector<std::string> operands_;
};

/// One line for standard error: `make24: ...`
std::string as_remark(const Message& message, Voice voice);

}  // namespace make24
