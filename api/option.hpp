// An option by name: a flag, a keyword in Python, a key in the C++ API, a rule at the prompt.
#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "api/wording/say.hpp"
#include "support/text/words.hpp"

namespace make24 {

struct Request;

/// The text that an option was given. Each reader throws InputError, naming the option.
struct OptionValue {
  std::string_view name;
  std::string_view text;

  /// Its place among `choices`, as an enumerator.
  template <typename Enum>
  [[nodiscard]] Enum choice(Choices choices) const {
    return static_cast<Enum>(place_among(choices));
  }
  /// `on` or `off`
  [[nodiscard]] bool on() const;
  [[nodiscard]] std::uint64_t count(std::uint64_t least, std::uint64_t most) const;
  /// As `count`, for things that are held in memory.
  [[nodiscard]] std::size_t size(std::size_t least, std::size_t most) const {
    return static_cast<std::size_t>(count(least, most));
  }
  /// `2.5` or `2.5s`
  [[nodiscard]] std::chrono::duration<double> seconds() const;
  /// `500M`, `2GiB` or `1000000`
  [[nodiscard]] std::size_t bytes() const;

 private:
  [[nodiscard]] std::size_t place_among(Choices choices) const;
};

/// A phrase of the help, with no full stop. One that lacks a language does not compile.
struct HelpText {
  constexpr HelpText(std::string_view in_english, std::string_view in_chinese)
      : english(in_english), chinese(in_chinese) {}

  [[nodiscard]] std::string_view in(Language language) const {
    return language == Language::chinese ? chinese : english;
  }

  std::string_view english;
  std::string_view chinese;
};

struct Option {
  std::string_view name;        ///< without its dashes
  std::string_view value_name;  ///< empty for a switch; `FILE` completes to file names
  HelpText help;
  Choices choices;
  /// Null for an option that a single front end has, and reads for itself.
  void (*set)(Request& request, OptionValue value) = nullptr;
  /// For a rule, its value as `set` would read it, or nothing where there is none to show.
  std::string (*get)(const Request& request) = nullptr;
  char letter = 0;  ///< the short form, if any
  bool shapes_dealt_hand = false;
  bool may_repeat = false;  ///< each of its values counts, and not only the last

  [[nodiscard]] bool is_switch() const { return value_name.empty(); }
  [[nodiscard]] Option with_help(HelpText other) const {
    Option copy = *this;
    copy.help = other;
    return copy;
  }
  [[nodiscard]] constexpr Option for_dealing() const {
    Option copy = *this;
    copy.shapes_dealt_hand = true;
    return copy;
  }
  [[nodiscard]] constexpr Option repeatable() const {
    Option copy = *this;
    copy.may_repeat = true;
    return copy;
  }
};

inline constexpr auto kSwitchNames = std::to_array<std::string_view>({"off", "on"});

}  // namespace make24
