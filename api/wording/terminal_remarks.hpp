// What there is to say about the streams and the screen.
#pragma once

#include <cstdint>

namespace make24 {

enum class TerminalRemark : std::uint8_t { cannot_write, output_cut_short, seconds };

}  // namespace make24
