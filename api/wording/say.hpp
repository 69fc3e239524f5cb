// Messages into words. This is the last step, and only front ends take it.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "support/text/message.hpp"
#include "support/text/text_writer.hpp"

namespace make24 {

enum class Language : std::uint8_t { english, chinese };
inline constexpr auto kLanguageNames = std::to_array<std::string_view>({"en", "zh"});

/// How the reader would write the option `keep-order`.
enum class OptionSpelling : std::uint8_t {
  flag,     ///< `--keep-order`
  keyword,  ///< `keep_order`
  bare,     ///< `keep-order`
};

/// An option or one of its values, spelt bare, and the label that the reader sees for it on a
/// screen: `size` and "Cards in a hand", or `allow sqrt` and "Square root".
using ControlLabel = std::pair<std::string, std::string>;

struct Voice {
  Language language = Language::english;
  OptionSpelling options = OptionSpelling::flag;
  /// An option that is listed here is called by its label, and is not spelt.
  std::span<const ControlLabel> controls;
};

/// One line, which is safe for a terminal whatever the values hold.
std::string say(const Message& message, Voice voice = {});
void write_message(TextWriter& out, const Message& message, Voice voice);
void append_message(std::string& out, const Message& message, Voice voice);

/// `1,820`
std::string with_commas(std::uint64_t number);

}  // namespace make24
