// What the statistics have to say. As batch/messages.hpp, it needs no other header.
#pragma once

#include <cstdint>

namespace make24 {

/// Why no groups were compared. The first value is the field.
enum class CompareError : std::uint8_t { one_value, too_many, nothing_shared };

enum class LevelError : std::uint8_t { other_game };

}  // namespace make24
